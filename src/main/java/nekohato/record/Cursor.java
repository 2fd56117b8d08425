package nekohato.record;

import nekohato.game.Excerpt;
import org.jspecify.annotations.Nullable;

/** Walks along one line of a record: bare text, quoted text, and last the comment. */
final class Cursor {
  private final String text;
  private int at;

  Cursor(String text) {
    this.text = text;
  }

  /** Takes the next character after any gap, if it is one of these. */
  boolean take(String characters) {
    int next = afterGap();
    boolean found = next < text.length() && characters.indexOf(text.charAt(next)) >= 0;
    at = found ? next + 1 : at;
    return found;
  }

  /** Whether nothing but a comment is left. */
  boolean atEnd() {
    int next = afterGap();
    return next == text.length() || text.charAt(next) == '#' || text.charAt(next) == '＃';
  }

  boolean atQuote() {
    int next = afterGap();
    return next < text.length() && Quoting.OPENERS.indexOf(text.charAt(next)) >= 0;
  }

  /** The text up to a comment or one of these characters, gaps included. */
  String until(String stops) {
    int start = at;
    while (at < text.length() && text.charAt(at) != '#' && stops.indexOf(text.charAt(at)) < 0) {
      // A full-width sign within a word belongs to it, since names keep their width.
      if (text.charAt(at) == '＃' && (at == start || Typing.isGap(text.charAt(at - 1)))) {
        break;
      }
      at++;
    }
    return text.substring(start, at);
  }

  /** Reads a JSON string, or one between the curly quotes that phones put in their place. */
  String quoted() {
    int open = afterGap();
    String closers = text.charAt(open) == '"' ? "\"" : Quoting.OPENERS;
    for (at = open + 1; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
      if (closers.indexOf(text.charAt(at)) >= 0) {
        return Quoting.unescape(text.substring(open + 1, at++));
      }
    }
    throw Unreadable.of("open-quote", Excerpt.of(text.substring(open)));
  }

  /** The comment that ends the line, where it has one with any words in it. */
  @Nullable String comment() {
    if (!atEnd()) {
      throw Unreadable.of("after-quote", Excerpt.of(text.substring(at).strip()));
    }
    return take("#＃") ? Typing.note(text.substring(at)).orElse(null) : null;
  }

  private int afterGap() {
    int next = at;
    while (next < text.length() && Typing.isGap(text.charAt(next))) {
      next++;
    }
    return next;
  }
}
