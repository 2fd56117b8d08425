package nekohato.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Plans for a whole event. Search alone misses the tightest ones, so two constructions of design
 * theory are tried first.
 */
final class SeatingPlans {
  private SeatingPlans() {}

  static int[][] best(int people, int tables, int rounds) {
    int[][] strangers = new int[people][people];
    Comparator<int[][]> cheapest =
        Comparator.comparingLong(plan -> SeatingSearch.cost(plan, strangers));
    int[][] lines = lines(people, tables, rounds);
    if (SeatingSearch.cost(lines, strangers) == 0) {
      return lines;
    }
    return CyclicPlan.find(people, tables, rounds)
        .orElseGet(
            () ->
                Collections.min(
                    List.of(
                        lines,
                        SeatingSearch.improve(shuffled(people, tables, rounds), tables, strangers)),
                    cheapest));
  }

  static int[][] shuffled(int people, int tables, int rounds) {
    var random = new Random(1);
    var seats =
        new ArrayList<>(IntStream.range(0, people).map(person -> person % tables).boxed().toList());
    int[][] plan = new int[rounds][];
    for (int round = 0; round < rounds; round++) {
      Collections.shuffle(seats, random);
      plan[round] = seats.stream().mapToInt(Integer::intValue).toArray();
    }
    return plan;
  }

  /**
   * People stand in a grid with a column for each table, and a round's tables are the lines of one
   * slope. Over a finite field, two people share only one line.
   */
  private static int[][] lines(int people, int tables, int rounds) {
    var field = new FiniteField(tables);
    int slopes = people == tables * tables ? tables + 1 : tables;
    int[][] plan = new int[rounds][people];
    for (int round = 0; round < rounds; round++) {
      int slope = round % slopes;
      Arrays.setAll(
          plan[round],
          person ->
              slope == tables
                  ? person / tables
                  : field.plus(person % tables, field.times(slope, person / tables % tables)));
    }
    return plan;
  }
}
