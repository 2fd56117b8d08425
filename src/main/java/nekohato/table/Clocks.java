package nekohato.table;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table's timers at its latest change. They add up the log's elapsed times, so neither a jump of
 * the wall clock nor time with the power off counts.
 *
 * @param spentMillis by seat, since the chess clock was set, less the increments earned
 * @param waiting whether the timers have yet to be started
 * @param setting counts the times that the chess clock has been set
 */
record Clocks(
    long durationMillis,
    long turnMillis,
    Map<String, Long> spentMillis,
    boolean waiting,
    int setting) {

  static Clocks start(long playedMillis, TableOptions options) {
    return new Clocks(playedMillis, 0, Map.of(), options.clockStart() != ClockStart.NOW, 0);
  }

  Clocks running(long millis, @Nullable String onTurn, TableOptions options) {
    long timed = waiting ? 0 : millis;
    return new Clocks(
        durationMillis + millis,
        turnMillis + timed,
        charged(onTurn, timed, options),
        waiting,
        setting);
  }

  /** Only a turn taken on a running clock, and in time, earns the increment. */
  Clocks moved(@Nullable String seat, TableOptions options) {
    boolean earns = seat != null && !waiting && !options.paused() && leftMillis(seat, options) > 0;
    boolean starts = seat != null && options.clockStart() == ClockStart.FIRST_MOVE;
    return new Clocks(
        durationMillis,
        0,
        charged(seat, earns ? -1000L * options.incrementSeconds() : 0, options),
        waiting && !starts,
        setting);
  }

  /**
   * Puts the chess clock back to the instant of a move that no longer stands.
   *
   * @param then null if the move is older than the timers
   * @param sameTurn whether the turn timer goes back too, or starts afresh
   */
  Clocks rewound(@Nullable Clocks then, boolean sameTurn, TableOptions options) {
    if (then == null || then.setting != setting) {
      return new Clocks(durationMillis, 0, Map.of(), waiting, setting);
    }
    boolean waits = waiting || (then.waiting && options.clockStart() == ClockStart.FIRST_MOVE);
    return new Clocks(
        durationMillis, sameTurn ? then.turnMillis : 0, then.spentMillis, waits, setting);
  }

  /** As release 1.0.0 counted a move, or with a negative {@code turns} an undo. */
  Clocks movedInVersionOne(@Nullable String seat, int turns, TableOptions options) {
    long increment = 1000L * turns * options.incrementSeconds();
    return new Clocks(durationMillis, 0, charged(seat, -increment, options), waiting, setting);
  }

  Clocks configured(TableOptions before, TableOptions after) {
    boolean reset = before.clockSeconds() != after.clockSeconds();
    boolean setAnew =
        reset
            || before.clockStart() != after.clockStart()
            || (after.hasTimer() && !before.hasTimer());
    return new Clocks(
        durationMillis,
        before.turnSeconds() == after.turnSeconds() ? turnMillis : 0,
        reset ? Map.of() : spentMillis,
        after.clockStart() != ClockStart.NOW && (waiting || setAnew),
        reset ? setting + 1 : setting);
  }

  long leftMillis(String seat, TableOptions options) {
    return options.clockSeconds() * 1000L - spentMillis.getOrDefault(seat, 0L);
  }

  private Map<String, Long> charged(@Nullable String seat, long millis, TableOptions options) {
    if (seat == null || millis == 0 || options.clockSeconds() == 0) {
      return spentMillis;
    }
    var spent = new HashMap<>(spentMillis);
    spent.merge(seat, millis, Long::sum);
    return Map.copyOf(spent);
  }
}
