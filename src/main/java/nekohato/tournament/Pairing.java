package nekohato.tournament;

import java.util.List;
import java.util.Optional;

/**
 * One round of two-player games.
 *
 * @param tables from table 1 on
 * @param unpaired a Swiss round's bye, or those who rest in a round robin
 */
public record Pairing(List<Pair> tables, List<Integer> unpaired) {
  /** Two starting numbers; {@code first} moves first. */
  public record Pair(int first, int second) {
    Pair swapped() {
      return new Pair(/* first= */ second, /* second= */ first);
    }
  }

  /**
   * The next round, with no rematch and no second bye, chosen so that the event's later rounds can
   * be paired too. It is empty when no such round exists, or a round robin is complete.
   */
  public static Optional<Pairing> next(Crosstable table, Attendance attendance) {
    if (attendance.now().size() < 2) {
      return Optional.empty();
    }
    return table.roundRobin() ? RoundRobin.next(table, attendance) : Swiss.next(table, attendance);
  }
}
