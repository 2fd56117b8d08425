package nekohato.table;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table's timers at its latest change. They add up the log's elapsed times, so neither a jump of
 * the wall clock nor time with the power off counts.
 *
 * @param spentMillis by seat, since the chess clock was set, less the increments earned
 */
record Clocks(long durationMillis, long turnMillis, Map<String, Long> spentMillis) {
  static final Clocks START = new Clocks(0, 0, Map.of());

  Clocks after(Change change, TableOptions before) {
    Clocks now = running(change.elapsedMillis(), change.onTurn());
    long increment = before.incrementSeconds() * 1000L;
    TableOptions after = change.options();
    return switch (change.kind()) {
      case MOVE, RULING, REDO -> now.newTurn(change.seat(), -increment);
      case UNDO, TAKEBACK -> now.newTurn(change.seat(), increment);
      case OPTIONS -> after == null ? now : now.reset(before, after);
      case REVOKE, RECOVER -> now;
    };
  }

  Clocks running(long millis, @Nullable String onTurn) {
    return new Clocks(durationMillis + millis, turnMillis + millis, charged(onTurn, millis));
  }

  private Clocks newTurn(@Nullable String seat, long charge) {
    return new Clocks(durationMillis, 0, charged(seat, charge));
  }

  private Clocks reset(TableOptions before, TableOptions after) {
    return new Clocks(
        durationMillis,
        before.turnSeconds() == after.turnSeconds() ? turnMillis : 0,
        before.clockSeconds() == after.clockSeconds() ? spentMillis : Map.of());
  }

  private Map<String, Long> charged(@Nullable String seat, long millis) {
    if (seat == null) {
      return spentMillis;
    }
    var spent = new HashMap<>(spentMillis);
    spent.merge(seat, millis, Long::sum);
    return Map.copyOf(spent);
  }
}
