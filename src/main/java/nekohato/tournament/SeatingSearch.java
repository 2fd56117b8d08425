package nekohato.tournament;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Improves a plan by simulated annealing, swapping two people within a round. A plan gives, for
 * each round, each person's table. Its effort is counted in steps, so equal input gives equal
 * plans.
 */
final class SeatingSearch {
  static final int KEPT_APART = 1000;

  /** Each meeting after the second costs so much more than the one before it. */
  private static final int STEEPNESS = 3;

  private static final long WORK = 25_000_000;
  private static final int STEPS_PER_SEAT = 25_000;
  private static final double HOT = 0.45;
  private static final double COLD = 0.08;

  private final int[][] plan;
  private final int[][][] seated;
  private final int[][] met;

  private SeatingSearch(int[][] start, int tables, int[][] before) {
    plan = copy(start);
    met = copy(before);
    seated = new int[plan.length][tables][];
    for (int round = 0; round < plan.length; round++) {
      int[] tableOf = plan[round];
      Arrays.setAll(
          seated[round],
          table ->
              IntStream.range(0, tableOf.length)
                  .filter(person -> tableOf[person] == table)
                  .toArray());
      for (int person = 0; person < tableOf.length; person++) {
        for (int other : seated[round][tableOf[person]]) {
          met[person][other] += person == other ? 0 : 1;
        }
      }
    }
  }

  /** {@code before} holds how often each two people have met already. */
  static int[][] improve(int[][] start, int tables, int[][] before) {
    return tables < 2 ? start : new SeatingSearch(start, tables, before).run(cost(start, before));
  }

  static long cost(int[][] plan, int[][] before) {
    long cost = 0;
    for (int one = 0; one < before.length; one++) {
      for (int other = 0; other < one; other++) {
        int meetings = before[one][other];
        for (int[] tableOf : plan) {
          cost += tableOf[one] == tableOf[other] ? meetingAgain(meetings++) : 0;
        }
      }
    }
    return cost;
  }

  private static int meetingAgain(int meetings) {
    return meetings == 0 ? 0 : 1 + STEEPNESS * (meetings - 1);
  }

  private int[][] run(long startCost) {
    var random = new SplittableRandom(1);
    int people = met.length;
    long steps = Math.min(WORK / seated[0][0].length, (long) STEPS_PER_SEAT * people * plan.length);
    int[][] best = copy(plan);
    long lowest = startCost;
    long cost = startCost;
    for (long step = 0; step < steps && lowest > 0; step++) {
      int round = random.nextInt(plan.length);
      int one = random.nextInt(people);
      int other = random.nextInt(people);
      if (plan[round][one] == plan[round][other]) {
        continue;
      }
      int change = change(round, one, other) + change(round, other, one);
      double temperature = HOT + (COLD - HOT) * step / steps;
      if (change <= 0
          || (change < 12 * temperature
              && random.nextDouble() < StrictMath.exp(-change / temperature))) {
        swap(round, one, other);
        cost += change;
        if (cost < lowest) {
          lowest = cost;
          best = copy(plan);
        }
      }
    }
    return best;
  }

  /** What it costs the rest of a table when one person leaves it and another comes. */
  private int change(int round, int leaving, int coming) {
    int change = 0;
    for (int staying : seated[round][plan[round][leaving]]) {
      if (staying != leaving) {
        change += meetingAgain(met[coming][staying]) - meetingAgain(met[leaving][staying] - 1);
      }
    }
    return change;
  }

  private void swap(int round, int one, int other) {
    int table = plan[round][one];
    replace(seated[round][table], one, other);
    replace(seated[round][plan[round][other]], other, one);
    plan[round][one] = plan[round][other];
    plan[round][other] = table;
  }

  private void replace(int[] table, int leaving, int coming) {
    for (int seat = 0; seat < table.length; seat++) {
      int person = table[seat];
      if (person == leaving) {
        table[seat] = coming;
      } else {
        met[person][leaving] = --met[leaving][person];
        met[person][coming] = ++met[coming][person];
      }
    }
  }

  private static int[][] copy(int[][] rows) {
    return Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
  }
}
