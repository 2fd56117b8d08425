package nekohato.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for a plan with no repeat in which each round is the one before it, turned by a step.
 * People stand on circles of equal length, and those left over stay put. Only the first round is
 * searched, which is how Kirkman's fifteen schoolgirls are solved in a moment.
 */
final class CyclicPlan {
  private static final int LONGER_CIRCLES = 2;
  private static final int RESTARTS = 30;
  private static final int STEPS = 20_000;

  private final int people;
  private final int tables;
  private final int circle;
  private final int turning;
  private final int[] tableOf;
  private final int[] order;
  private final Set<Integer> used = new HashSet<>();
  private int steps;

  private CyclicPlan(int people, int tables, int circle, int seed) {
    this.people = people;
    this.tables = tables;
    this.circle = circle;
    turning = people - people % circle;
    tableOf = new int[people];
    Arrays.fill(tableOf, -1);
    var shuffled = new ArrayList<>(IntStream.range(0, people).boxed().toList());
    Collections.shuffle(shuffled.subList(0, turning), new Random(seed));
    Collections.reverse(shuffled);
    order = shuffled.stream().mapToInt(Integer::intValue).toArray();
  }

  static Optional<int[][]> find(int people, int tables, int rounds) {
    int companions = (people + tables - 1) / tables - 1;
    for (int circle = rounds;
        circle <= rounds + LONGER_CIRCLES && circle * companions < people;
        circle++) {
      for (int seed = 0; seed < RESTARTS && people % circle <= tables; seed++) {
        var search = new CyclicPlan(people, tables, circle, seed);
        if (search.fill(0, List.of(), 0)) {
          return Optional.of(search.turned(rounds));
        }
      }
    }
    return Optional.empty();
  }

  private boolean fill(int table, List<Integer> seated, int from) {
    if (seated.size() == (people + tables - 1 - table) / tables) {
      return table + 1 == tables || fill(table + 1, List.of(), 0);
    }
    for (int i = from; i < people && steps < STEPS; i++) {
      int person = order[i];
      if (tableOf[person] >= 0) {
        continue;
      }
      steps++;
      var taken = new ArrayList<Integer>();
      if (seated.stream()
          .map(other -> orbit(person, other))
          .allMatch(orbit -> orbit >= 0 && used.add(orbit) && taken.add(orbit))) {
        tableOf[person] = table;
        if (fill(table, Stream.concat(seated.stream(), Stream.of(person)).toList(), i + 1)) {
          return true;
        }
        tableOf[person] = -1;
      }
      taken.forEach(used::remove);
      if (seated.isEmpty()) {
        return false;
      }
    }
    return false;
  }

  /** The same number for all pairs that turn into each other; -1 if one pair would meet twice. */
  private int orbit(int one, int other) {
    int low = Math.min(one, other);
    int high = Math.max(one, other);
    if (low >= turning) {
      return -1;
    }
    int distance = (high - low) % circle;
    if (high >= turning) {
      return low / circle * people + high;
    }
    if (low / circle == high / circle) {
      if (2 * distance == circle) {
        return -1;
      }
      distance = Math.min(distance, circle - distance);
    }
    return low / circle * people + high / circle * circle + distance;
  }

  private int[][] turned(int rounds) {
    int[][] plan = new int[rounds][people];
    for (int round = 0; round < rounds; round++) {
      int turn = round;
      Arrays.setAll(
          plan[round],
          person ->
              tableOf[
                  person >= turning
                      ? person
                      : person / circle * circle + (person + turn) % circle]);
    }
    return plan;
  }
}
