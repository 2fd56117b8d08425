package nekohato.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Seats people at tables of any size, as even as can be, with the fewest repeat meetings. A round
 * is a list of tables, and a table its starting numbers in seat order.
 */
public final class Seating {
  private Seating() {}

  /** A whole event for players 1 to N. */
  public static List<List<List<Integer>>> plan(int players, int tables, int rounds) {
    List<Integer> numbers = IntStream.rangeClosed(1, players).boxed().toList();
    var plan = new ArrayList<List<List<Integer>>>();
    for (int[] round : SeatingPlans.best(players, tables, rounds)) {
      plan.add(SeatOrder.rotated(plan, grouped(round, numbers, tables)));
    }
    return List.copyOf(plan);
  }

  /**
   * The next round of an event that has {@code length} rounds in all. It follows the plan for the
   * whole event until somebody comes, goes or is swapped, and then plans the remaining rounds anew.
   */
  public static List<List<Integer>> next(
      List<List<List<Integer>>> past, Attendance attendance, int tables, int length) {
    List<Integer> numbers = attendance.now().stream().sorted().toList();
    int rounds = Math.max(length, past.size() + 1);
    int[][] met = meetings(past, numbers, attendance);
    boolean sameFaces =
        past.stream()
            .allMatch(
                round ->
                    round.size() == tables
                        && attendance
                            .now()
                            .equals(
                                round.stream().flatMap(List::stream).collect(Collectors.toSet())));
    if (sameFaces && attendance.apart().isEmpty()) {
      int[][] plan = SeatingPlans.best(numbers.size(), tables, rounds);
      if (IntStream.range(0, past.size())
          .allMatch(
              round ->
                  unordered(past.get(round))
                      .equals(unordered(grouped(plan[round], numbers, tables))))) {
        return SeatOrder.rotated(past, grouped(plan[past.size()], numbers, tables));
      }
    }
    int[][] rest =
        SeatingSearch.improve(
            SeatingPlans.shuffled(numbers.size(), tables, rounds - past.size()), tables, met);
    // The best round comes first, since the people may change again before the others are played.
    int[] first =
        Arrays.stream(rest)
            .min(Comparator.comparingLong(round -> SeatingSearch.cost(new int[][] {round}, met)))
            .orElseThrow();
    return SeatOrder.rotated(past, grouped(first, numbers, tables));
  }

  /** The leaders at table 1, the next at table 2, and so on; the larger tables come last. */
  public static List<List<Integer>> byStanding(
      List<List<List<Integer>>> past, List<Integer> bestFirst, int tables) {
    var round = new ArrayList<List<Integer>>();
    int from = 0;
    for (int left = tables; left > 0; left--) {
      int size = (bestFirst.size() - from) / left;
      round.add(bestFirst.subList(from, from + size));
      from += size;
    }
    return SeatOrder.rotated(past, round);
  }

  /** People who are kept apart count as having met very often. */
  private static int[][] meetings(
      List<List<List<Integer>>> past, List<Integer> numbers, Attendance attendance) {
    int[][] met = new int[numbers.size()][numbers.size()];
    past.stream().flatMap(List::stream).forEach(table -> count(table, 1, numbers, met));
    attendance.apart().forEach(group -> count(group, SeatingSearch.KEPT_APART, numbers, met));
    return met;
  }

  private static void count(
      Collection<Integer> group, int times, List<Integer> numbers, int[][] met) {
    int[] present =
        group.stream()
            .mapToInt(number -> Collections.binarySearch(numbers, number))
            .filter(index -> index >= 0)
            .toArray();
    for (int one : present) {
      for (int other : present) {
        met[one][other] += one == other ? 0 : times;
      }
    }
  }

  private static List<List<Integer>> grouped(int[] tableOf, List<Integer> numbers, int tables) {
    return IntStream.range(0, tables)
        .mapToObj(
            table ->
                IntStream.range(0, tableOf.length)
                    .filter(i -> tableOf[i] == table)
                    .mapToObj(numbers::get)
                    .toList())
        .toList();
  }

  private static Set<Set<Integer>> unordered(List<List<Integer>> round) {
    return round.stream().map(Set::copyOf).collect(Collectors.toSet());
  }
}
