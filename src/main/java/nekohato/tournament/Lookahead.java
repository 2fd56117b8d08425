package nekohato.tournament;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Looks for a schedule of several rounds with no rematch: that many disjoint perfect matchings. */
final class Lookahead {
  /** A player's open opponents are the bits of a long. */
  static final int MOST_PLAYERS = Long.SIZE;

  private static final int RESTARTS = 12;
  private static final int STEPS = 30_000;

  private final long[] open;
  private final long everybody;
  private final int pivot;
  private final Random random;
  private final int[] firstRound;
  private final int length;
  private int steps;

  private Lookahead(long[] open, int rounds, int seed) {
    this.open = open.clone();
    everybody = -1L >>> (Long.SIZE - open.length);
    pivot =
        IntStream.range(0, open.length)
            .boxed()
            .min(Comparator.comparingInt(player -> Long.bitCount(open[player])))
            .orElseThrow();
    random = new Random(seed);
    firstRound = new int[open.length];
    length = rounds;
  }

  /** By Dirac's theorem, a round can be paired while everybody may still meet half of the field. */
  static boolean isCertain(int players, int fewestOpen, int rounds) {
    return rounds <= 0 || players == 0 || fewestOpen - (rounds - 1) >= players / 2;
  }

  /** Each player's opponent in the first round of a schedule, if a bounded search finds one. */
  static Optional<int[]> schedule(long[] open, int rounds) {
    for (int seed = 0; seed < RESTARTS; seed++) {
      var search = new Lookahead(open, rounds, seed);
      if (search.rounds(rounds, -1)) {
        return Optional.of(search.firstRound);
      }
      if (search.steps < STEPS) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Rounds can be played in any order, so the pivot meets its opponents in rising order. */
  private boolean rounds(int left, int after) {
    if (left == 0) {
      return true;
    }
    if (Arrays.stream(open).anyMatch(opponents -> Long.bitCount(opponents) < left)
        || hasOddPart()) {
      return false;
    }
    long later = after < 0 ? open[pivot] : open[pivot] & (-2L << after);
    for (; Long.bitCount(later) >= left; later &= later - 1) {
      int opponent = Long.numberOfTrailingZeros(later);
      if (pair(pivot, opponent, everybody, left, opponent)) {
        return true;
      }
    }
    return false;
  }

  private boolean pair(int one, int other, long unpaired, int left, int after) {
    if (++steps >= STEPS) {
      return false;
    }
    toggle(one, other);
    boolean found = finishRound(unpaired & ~(1L << one | 1L << other), left, after);
    toggle(one, other);
    if (found && left == length) {
      firstRound[one] = other;
      firstRound[other] = one;
    }
    return found;
  }

  private boolean finishRound(long unpaired, int left, int after) {
    if (unpaired == 0) {
      return rounds(left - 1, after);
    }
    int player = hardestToPair(unpaired);
    int turn = random.nextInt(open.length);
    for (long choices = Long.rotateRight(open[player] & unpaired, turn);
        choices != 0;
        choices &= choices - 1) {
      if (pair(
          player,
          (Long.numberOfTrailingZeros(choices) + turn) % Long.SIZE,
          unpaired,
          left,
          after)) {
        return true;
      }
    }
    return false;
  }

  private int hardestToPair(long unpaired) {
    int hardest = Long.numberOfTrailingZeros(unpaired);
    for (long rest = unpaired; rest != 0; rest &= rest - 1) {
      int player = Long.numberOfTrailingZeros(rest);
      if (Long.bitCount(open[player] & unpaired) < Long.bitCount(open[hardest] & unpaired)) {
        hardest = player;
      }
    }
    return hardest;
  }

  /** Whether an odd number of players can meet only each other. */
  private boolean hasOddPart() {
    for (long unseen = everybody; unseen != 0; ) {
      long part = 0;
      for (long edge = Long.lowestOneBit(unseen); edge != 0; ) {
        part |= Long.lowestOneBit(edge);
        edge = (edge | open[Long.numberOfTrailingZeros(edge)]) & ~part;
      }
      if (Long.bitCount(part) % 2 == 1) {
        return true;
      }
      unseen &= ~part;
    }
    return false;
  }

  private void toggle(int one, int other) {
    open[one] ^= 1L << other;
    open[other] ^= 1L << one;
  }
}
