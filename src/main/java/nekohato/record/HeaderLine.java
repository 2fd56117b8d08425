package nekohato.record;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of the form {@code name: value}.
 *
 * @param written the name as it was typed
 * @param rest all that follows the colon
 */
record HeaderLine(int number, String written, String rest) {
  private static final String COLONS = ":：";
  private static final Pattern SPACED_ROWS = Pattern.compile("  [A-Za-z ]*+;[A-Za-z ;]*+");

  /** What a header says: a list of names for {@code players}, and otherwise text. */
  record Value(String text, List<String> names, @Nullable String comment) {}

  /** A line that starts with a digit is a move, perhaps a numbered one. */
  static Optional<HeaderLine> of(int number, String line) {
    var cursor = new Cursor(line);
    String before = cursor.until(COLONS);
    String name = Typing.plain(before).strip();
    return cursor.take(COLONS) && !name.isEmpty() && Character.isLetter(name.codePointAt(0))
        ? Optional.of(new HeaderLine(number, name, line.substring(before.length() + 1)))
        : Optional.empty();
  }

  static String write(String name, String value) {
    return name + ": " + Quoting.ifNeeded(value, "") + "\n";
  }

  String name() {
    return written.toLowerCase(Locale.ROOT).replaceAll("[ _-]++", "-");
  }

  Value value() {
    var cursor = new Cursor(rest);
    if (name().equals("players")) {
      return new Value("", Names.read(cursor), cursor.comment());
    }
    boolean quoted = cursor.atQuote();
    String typed = quoted ? cursor.quoted() : cursor.until(isName() ? "" : "＃");
    String text = isName() ? typed : Typing.plain(typed);
    return new Value(quoted ? text : bare(text), List.of(), cursor.comment());
  }

  /** Names keep their width. */
  private boolean isName() {
    return name().endsWith("-name");
  }

  /** In a position drawn with spaces, those after the colon may be the first row's empty cells. */
  private String bare(String text) {
    if (!name().equals("position") || !SPACED_ROWS.matcher(text).matches()) {
      return Typing.trim(text);
    }
    String indented = text.substring(1);
    if (isRectangle(indented) || isRectangle(text.strip())) {
      return isRectangle(indented) ? indented : text.strip();
    }
    String[] rows = indented.split(";", -1);
    if (Arrays.stream(rows).skip(1).anyMatch(row -> row.length() == rows[0].length())) {
      return indented;
    }
    throw Unreadable.of("indented-rows");
  }

  private static boolean isRectangle(String rows) {
    return Arrays.stream(rows.split(";", -1)).mapToInt(String::length).distinct().count() == 1;
  }
}
