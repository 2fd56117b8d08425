package nekohato.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.tournament.RoundResult.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A TRF file's 001 line.
 *
 * @param points as the file states them
 * @param filled the rounds, counted from 0, that are not blank
 * @param sideless the rounds that have an opponent but no colour
 */
record TrfPlayerLine(
    int line, Card card, OptionalDouble points, Set<Integer> filled, Set<Integer> sideless) {
  private static final int NAME_COLUMN = 14;
  private static final int POINTS_COLUMN = 80;
  private static final int POINTS_TO_ROUNDS = 9;
  private static final int ROUND_WIDTH = 10;
  private static final int MOST_ROUNDS = 200;
  private static final Pattern NUMBER = Pattern.compile("001 +0*([1-9]\\d{0,3})(?!\\d)");
  private static final Pattern POINTS =
      Pattern.compile("(?<= )([ \\d]\\d[.,]\\d)(?= [ \\d]{4}(?: |$)| *$)");
  private static final Pattern ROUND =
      Pattern.compile("  ([ \\d]{4}) ([wb\\- ]) (.)", Pattern.CASE_INSENSITIVE);

  static TrfPlayerLine read(int line, String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.lookingAt()) {
      throw fault(line, Message.of("tournament.no-number"));
    }
    // Programs pad a name by its letters, its bytes or its width, which moves the later columns.
    var points =
        POINTS
            .matcher(text)
            .results()
            .filter(found -> Math.abs(found.start() - POINTS_COLUMN) < Trf.NAME_WIDTH)
            .min(Comparator.comparingInt(found -> Math.abs(found.start() - POINTS_COLUMN)));
    int start = points.map(found -> found.start()).orElse(POINTS_COLUMN);
    if (points.isEmpty()
        && (text.length() <= POINTS_COLUMN
            ? text.matches("(?i).* \\d+ [wb-] \\S.*")
            : !columns(text, start, 4).matches("[ \\d]*"))) {
      throw fault(line, Message.of("tournament.columns"));
    }
    var rounds = new ArrayList<RoundResult>();
    var filled = new HashSet<Integer>();
    var sideless = new HashSet<Integer>();
    for (int column = start + POINTS_TO_ROUNDS; column < text.length(); column += ROUND_WIDTH) {
      String cell = columns(text, column, ROUND_WIDTH);
      Matcher round = ROUND.matcher(cell);
      RoundResult result = round.matches() ? result(round) : null;
      if (result == null || rounds.size() == MOST_ROUNDS) {
        throw fault(
            line, Message.of("tournament.bad-round", rounds.size() + 1, Excerpt.of(cell.strip())));
      }
      if (!cell.isBlank()) {
        filled.add(rounds.size());
      }
      if (result.opponent() != 0 && "- ".contains(round.group(2))) {
        sideless.add(rounds.size());
      }
      rounds.add(result);
    }
    String name = columns(text, NAME_COLUMN, Trf.NAME_WIDTH + start - POINTS_COLUMN).strip();
    return new TrfPlayerLine(
        line,
        new Card(Integer.parseInt(number.group(1)), name, rounds),
        points.stream()
            .mapToDouble(found -> Double.parseDouble(found.group(1).replace(',', '.')))
            .findFirst(),
        filled,
        sideless);
  }

  static UnreadableException fault(int line, Message cause) {
    return new UnreadableException(cause).onLine(line);
  }

  private static String columns(String text, int from, int width) {
    return (text + " ".repeat(from + width)).substring(from, from + width);
  }

  private static @Nullable RoundResult result(Matcher round) {
    String digits = round.group(1).strip();
    if (digits.contains(" ")) {
      return null;
    }
    int opponent = digits.isEmpty() ? 0 : Integer.parseInt(digits);
    String code = round.group(3).toUpperCase(Locale.ROOT);
    // With no opponent, a game's result stands for the bye that is worth as much.
    Kind kind =
        opponent == 0
            ? switch (code) {
              case "U", "+" -> Kind.BYE;
              case "F", "1", "W" -> Kind.FULL_BYE;
              case "H", "=", "D", "½" -> Kind.HALF_BYE;
              case "Z", "-", "0", "L", " " -> Kind.ABSENT;
              default -> null;
            }
            : switch (code) {
              case "1", "W" -> Kind.WIN;
              case "=", "D", "½" -> Kind.DRAW;
              case "0", "L" -> Kind.LOSS;
              case "+" -> Kind.FORFEIT_WIN;
              case "-" -> Kind.FORFEIT_LOSS;
              case " ", "*" -> Kind.PENDING;
              default -> null;
            };
    return kind == null
        ? null
        : new RoundResult(opponent, opponent != 0 && round.group(2).equalsIgnoreCase("w"), kind);
  }
}
