package nekohato.tournament;

import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Who is to be paired or seated, by starting number.
 *
 * @param now those who play the next round
 * @param later those who are expected in the rounds after it
 * @param apart groups whose members do not meet while that can be helped
 */
public record Attendance(Set<Integer> now, Set<Integer> later, List<Set<Integer>> apart) {
  public Attendance {
    now = Set.copyOf(now);
    later = Set.copyOf(later);
    apart = List.copyOf(apart);
  }

  /** The same people in every round, and nobody kept apart. */
  public static Attendance of(Collection<Integer> players) {
    return new Attendance(Set.copyOf(players), Set.copyOf(players), List.of());
  }

  boolean keepsApart(int one, int other) {
    for (Set<Integer> group : apart) {
      if (group.contains(one) && group.contains(other)) {
        return true;
      }
    }
    return false;
  }
}
