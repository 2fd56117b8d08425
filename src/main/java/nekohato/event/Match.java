package nekohato.event;

import java.util.List;
import nekohato.event.log.EventEntry.StoredMatch;
import org.jspecify.annotations.Nullable;

/**
 * One table of one round.
 *
 * @param id the table's
 * @param players starting numbers, in seat order
 * @param played how its game ended
 * @param decided a result from the referee or a confirmed report, which counts in place of that
 */
public record Match(
    String id,
    int round,
    int number,
    List<Integer> players,
    @Nullable Result played,
    @Nullable Result decided,
    @Nullable Report report,
    @Nullable Call call) {
  /** A player's word that waits to be confirmed. The id is the revision that made it. */
  public record Report(long id, int by, Result result) {}

  /** A call for the referee; {@code paused} if it stopped the clock. */
  public record Call(long id, int by, boolean paused) {}

  static Match of(StoredMatch stored, int round) {
    return new Match(stored.id(), round, stored.number(), stored.players(), null, null, null, null);
  }

  public @Nullable Result result() {
    return decided != null ? decided : played;
  }

  Match withPlayed(@Nullable Result result) {
    return new Match(id, round, number, players, result, decided, report, call);
  }

  Match withDecided(@Nullable Result result) {
    return new Match(id, round, number, players, played, result, null, call);
  }

  Match withReport(@Nullable Report word) {
    return new Match(id, round, number, players, played, decided, word, call);
  }

  Match withCall(@Nullable Call open) {
    return new Match(id, round, number, players, played, decided, report, open);
  }
}
