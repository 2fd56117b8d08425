package nekohato.table.log;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One revision of a table, as it is stored. A log is an opening, and then changes. */
public sealed interface LogEntry {
  /**
   * The first entry.
   *
   * @param record the game as it was handed in, as the rules write it
   * @param secret what the table's tokens are derived from
   * @param startedAt milliseconds since 1970; only ever shown, since a Pi's clock jumps
   * @param identity the id that an imported game had
   * @param playedMillis how long an imported game had lasted
   */
  record Opened(
      String record,
      String secret,
      long startedAt,
      @Nullable String identity,
      long playedMillis,
      @Nullable StoredOptions options,
      @Nullable StoredEvent event)
      implements LogEntry {}

  /** Every later entry. */
  sealed interface Change extends LogEntry {
    Stamp stamp();
  }

  /** One move as it was entered, or several that were inferred together. */
  record Played(Stamp stamp, List<StoredMove> moves, boolean inferred) implements Change {}

  /** A referee's move. */
  record Ruled(Stamp stamp, StoredMove move) implements Change {}

  /**
   * The last {@code count} moves are no longer in effect.
   *
   * @param move the earliest of them
   * @param takenBack by a player's right, and not by the referee's
   * @param drawn by seat, the draws that had been made at the table by then
   */
  record Undone(
      Stamp stamp, StoredMove move, int count, boolean takenBack, Map<String, Integer> drawn)
      implements Change {}

  record Redone(Stamp stamp, StoredMove move) implements Change {}

  record OptionsSet(Stamp stamp, StoredOptions options) implements Change {}

  /** The tokens that can play were replaced. */
  record Revoked(Stamp stamp) implements Change {}

  /** The referee's token was replaced. */
  record Recovered(Stamp stamp) implements Change {}

  record TakeBackAsked(Stamp stamp) implements Change {}

  record TakeBackDeclined(Stamp stamp) implements Change {}

  /**
   * Who made a change, and when.
   *
   * @param digest of the request, to tell a retry from another use of its key
   * @param elapsedMillis running time since the entry before, by the monotonic clock
   * @param onTurn the seat that spent that time
   * @param version of the format that it is stored in
   */
  record Stamp(
      String role,
      @Nullable String by,
      @Nullable String note,
      @Nullable String key,
      @Nullable String digest,
      long elapsedMillis,
      @Nullable String onTurn,
      int version) {}

  /** The seat is null for a move that is nobody's turn. */
  record StoredMove(String text, @Nullable String seat) {}

  record StoredOptions(
      boolean hideScores,
      int turnSeconds,
      int clockSeconds,
      int incrementSeconds,
      boolean paused,
      boolean help,
      String opponent,
      String clockStart) {}

  record StoredEvent(String id, int round, int number) {}
}
