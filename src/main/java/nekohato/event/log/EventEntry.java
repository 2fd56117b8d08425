package nekohato.event.log;

import java.util.List;
import java.util.Map;

/** One entry of an event's log. Players are starting numbers, and tables are ids. */
public sealed interface EventEntry {
  /** The first entry. Times are milliseconds since 1970. */
  record Opened(String secret, long at, StoredSettings settings, List<StoredPlayer> players)
      implements EventEntry {}

  /** New settings. */
  record Configured(StoredSettings settings) implements EventEntry {}

  /** More players, who take the next starting numbers. */
  record Entered(List<StoredPlayer> players) implements EventEntry {}

  /** A drop-out or a return. */
  record PresenceSet(int player, boolean present) implements EventEntry {}

  /** A round off, or its withdrawal. */
  record RoundOffSet(int player, int round, boolean off, boolean halfPoint) implements EventEntry {}

  /** All the groups that are kept apart. */
  record ApartSet(List<List<Integer>> groups) implements EventEntry {}

  /** A name bound to a phone; {@code key} is a digest. */
  record Claimed(int player, String key) implements EventEntry {}

  /** A name freed from its phone. */
  record Freed(int player) implements EventEntry {}

  /** A new token for the invited referees. */
  record RefereesRevoked() implements EventEntry {}

  /** The next round. */
  record RoundStarted(long at, List<StoredMatch> tables, List<Integer> byes)
      implements EventEntry {}

  /** Tables that replace those of the same number in the latest round, and all its byes. */
  record Reseated(List<StoredMatch> tables, List<Integer> byes) implements EventEntry {}

  /** The latest round is dropped. */
  record RoundUndone() implements EventEntry {}

  /** An early end, or its withdrawal. */
  record Ended(boolean ended) implements EventEntry {}

  /** A player's report, which does not count yet. */
  record Reported(String table, int by, StoredResult result) implements EventEntry {}

  /** The report is dropped. */
  record ReportRejected(String table) implements EventEntry {}

  /** A result that counts in place of the game's. */
  record Decided(String table, StoredResult result) implements EventEntry {}

  /** That result is dropped. */
  record Reopened(String table) implements EventEntry {}

  /** A copy of how games ended, which counts once they are deleted from the history. */
  record GamesCopied(Map<String, StoredResult> finished, List<String> resumed)
      implements EventEntry {}

  /** A call for the referee; {@code paused} if it stopped the clock. */
  record Called(String table, int by, boolean paused) implements EventEntry {}

  /** The end of a call. */
  record Answered(String table) implements EventEntry {}

  /** A person's id, and their name at the time. */
  record StoredPlayer(String person, String name) {}

  /** One table of a round. */
  record StoredMatch(String id, int number, List<Integer> players) {}

  /** Places and scores go by seat. */
  record StoredResult(
      List<Integer> places, List<Integer> scores, List<Integer> forfeits, String source) {}

  /** The organiser's choices. */
  record StoredSettings(
      String title,
      String game,
      String format,
      int rounds,
      int roundMinutes,
      int boxes,
      boolean lastRoundByStanding,
      Map<String, String> rules,
      int clockSeconds,
      int incrementSeconds,
      int turnSeconds,
      boolean hideScores,
      boolean shutAnalysis) {}
}
