package nekohato.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nekohato.table.log.LogEntry.StoredOptions;

/**
 * How a table is run. None of it changes what is legal, so none of it is in the record.
 *
 * @param turnSeconds 0 for no turn timer
 * @param clockSeconds each seat's time on the chess clock; 0 for none
 * @param help whether players get warnings and hints
 * @param opponent the strength of the practice opponent, who has the second seat
 */
public record TableOptions(
    boolean hideScores,
    int turnSeconds,
    int clockSeconds,
    int incrementSeconds,
    boolean paused,
    boolean help,
    String opponent,
    ClockStart clockStart) {
  public static final TableOptions DEFAULT =
      new TableOptions(false, 0, 0, 0, false, false, "none", ClockStart.NOW);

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

  /**
   * These options with some changed, by name.
   *
   * @throws IllegalArgumentException for an unknown name or an impossible value
   */
  public TableOptions with(Map<String, ?> changes) {
    Map<String, ?> rest = new HashMap<>(changes);
    var changed =
        new TableOptions(
            take(rest, "hideScores", Boolean.class, hideScores),
            take(rest, "turnSeconds", Integer.class, turnSeconds),
            take(rest, "clockSeconds", Integer.class, clockSeconds),
            take(rest, "incrementSeconds", Integer.class, incrementSeconds),
            take(rest, "paused", Boolean.class, paused),
            take(rest, "help", Boolean.class, help),
            take(rest, "opponent", String.class, opponent),
            ClockStart.of(take(rest, "clockStart", String.class, clockStart.code())));
    if (!rest.isEmpty()) {
      throw new IllegalArgumentException("No such option");
    }
    return changed;
  }

  public TableOptions withClock(int seconds, int increment) {
    return with(Map.of("clockSeconds", seconds, "incrementSeconds", increment));
  }

  public TableOptions withTurnSeconds(int seconds) {
    return with(Map.of("turnSeconds", seconds));
  }

  public TableOptions withClockStart(ClockStart start) {
    return with(Map.of("clockStart", start.code()));
  }

  boolean hasTimer() {
    return turnSeconds > 0 || clockSeconds > 0;
  }

  boolean hasOpponent() {
    return !opponent.equals("none");
  }

  StoredOptions stored() {
    return new StoredOptions(
        hideScores,
        turnSeconds,
        clockSeconds,
        incrementSeconds,
        paused,
        help,
        opponent,
        clockStart.code());
  }

  static TableOptions of(StoredOptions stored) {
    return new TableOptions(
        stored.hideScores(),
        stored.turnSeconds(),
        stored.clockSeconds(),
        stored.incrementSeconds(),
        stored.paused(),
        stored.help(),
        stored.opponent(),
        ClockStart.of(stored.clockStart()));
  }

  private static <T> T take(Map<String, ?> changes, String name, Class<T> type, T otherwise) {
    Object value = changes.containsKey(name) ? changes.remove(name) : otherwise;
    if (value == null || !type.isInstance(value)) {
      throw new IllegalArgumentException("Not a value of " + name);
    }
    return type.cast(value);
  }
}
