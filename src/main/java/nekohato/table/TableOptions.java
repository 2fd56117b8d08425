package nekohato.table;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How a table is run. None of it changes what is legal, so none of it is in the record.
 *
 * @param turnSeconds 0 for no turn timer
 * @param clockSeconds each seat's time on the chess clock; 0 for none
 * @param help whether Doves players get warnings and hints
 * @param opponent the strength of the practice opponent
 */
public record TableOptions(
    boolean hideScores,
    int turnSeconds,
    int clockSeconds,
    int incrementSeconds,
    boolean paused,
    boolean help,
    String opponent) {
  static final TableOptions DEFAULT = new TableOptions(false, 0, 0, 0, false, false, "none");

  private static final int DAY_SECONDS = 86_400;

  public TableOptions {
    if (IntStream.of(turnSeconds, clockSeconds, incrementSeconds)
        .anyMatch(seconds -> seconds < 0 || seconds > DAY_SECONDS)) {
      throw new IllegalArgumentException("A time is out of range");
    }
    if (!List.of("none", "gentle", "steady", "sharp").contains(opponent)) {
      throw new IllegalArgumentException("No such opponent");
    }
  }
}
