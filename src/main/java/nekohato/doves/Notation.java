package nekohato.doves;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.Roll;
import nekohato.game.UnreadableException;

/** Reads moves. Letter case matters only in a dove's letter, where it is the colour. */
final class Notation {
  private static final Pattern ACTION =
      pattern("([+-]?)([baymth])(?:0|(?:([ns])(\\d{1,2}))?(?:([ew])(\\d{1,2}))?)");
  private static final Pattern ROLL = pattern("roll\\s++([1-6])[\\s,-]++([1-6])");
  private static final Pattern FORFEIT = pattern("(resign|leave|timeout)\\s++(red|green)");
  private static final Pattern NO_WINNER = pattern("draw|end");
  private static final Pattern ALLOW = pattern("allow\\s++(\\S++)");
  private static final Pattern CORRECT = pattern("correct\\s(.+)\\s(red|green)");

  /** A move with the words that belong to it, after its number if it has one. */
  private static final Pattern ONE_MOVE =
      pattern(
          "(?:\\d{1,5}\\.++\\s*+)?("
              + "roll(?:[\\s,-]++\\d++){1,2}(?!\\S)"
              + "|(?:resign|leave|timeout|allow)\\s++\\S++"
              + "|correct\\s.*?(?:\\s(?:red|green)(?!\\S)|$)"
              + "|\\S++)");

  private Notation() {}

  static Stream<String> split(String line) {
    return ONE_MOVE.matcher(line).results().map(found -> found.group(1));
  }

  static Entry read(String written) {
    String text = written.strip();
    Matcher words = ROLL.matcher(text);
    if (words.matches()) {
      return new Entry.Thrown(
          new Roll(Integer.parseInt(words.group(1)), Integer.parseInt(words.group(2))));
    }
    if (words.usePattern(FORFEIT).matches()) {
      return new Entry.Stopped(stop(words.group(1)), side(words.group(2)));
    }
    if (words.usePattern(NO_WINNER).matches()) {
      return new Entry.Stopped(stop(text), null);
    }
    if (words.usePattern(ALLOW).matches()) {
      return new Entry.Allowed(action(words.group(1)));
    }
    if (words.usePattern(CORRECT).matches()) {
      return new Entry.Corrected(Position.read(words.group(1)), side(words.group(2)));
    }
    return new Entry.Turn(action(text));
  }

  private static Action action(String text) {
    Matcher parts = ACTION.matcher(text);
    if (!parts.matches()) {
      throw unreadable(text);
    }
    Dove dove = Dove.lettered(parts.group(2).charAt(0)).orElseThrow();
    var cell = new Cell(distance(parts, 3, "N"), distance(parts, 5, "W"));
    return switch (parts.group(1)) {
      case "+" -> new Action.Put(dove, cell);
      case "-" -> {
        if (parts.end(2) < text.length()) {
          throw unreadable(text);
        }
        yield new Action.Return(dove);
      }
      default -> new Action.Step(dove, cell);
    };
  }

  private static int distance(Matcher parts, int directionGroup, String negative) {
    String direction = parts.group(directionGroup);
    if (direction == null) {
      return 0;
    }
    int distance = Integer.parseInt(parts.group(directionGroup + 1));
    return direction.equalsIgnoreCase(negative) ? -distance : distance;
  }

  private static UnreadableException unreadable(String text) {
    String usage =
        switch (text.split("\\s", 2)[0].toLowerCase(Locale.ROOT)) {
          case "roll" -> "roll";
          case "resign", "leave", "timeout" -> "forfeit";
          case "correct" -> "correct";
          default -> "action";
        };
    return new UnreadableException(Message.of("doves.unreadable-" + usage, Excerpt.of(text)));
  }

  private static Entry.Stop stop(String word) {
    return Entry.Stop.valueOf(word.toUpperCase(Locale.ROOT));
  }

  private static Side side(String word) {
    return Side.named(word).orElseThrow();
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, CASE_INSENSITIVE);
  }
}
