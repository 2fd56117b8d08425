package nekohato.vision.board.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import nekohato.vision.board.lesson.PieceNames;

/** The taught pieces, and the search among them. */
final class Examples {
  private static final int MAX_PER_NAME = 24;
  private static final int MAX_IN_ALL = 600;

  /** An example this near to one of its name adds nothing. */
  private static final float DUPLICATE = 0.03f;

  private static final int FITS = 10;
  private static final int FITS_PER_NAME = 3;

  /** An example whose thumbnail is this much farther off than the nearest is not fitted. */
  private static final float HOPELESS = 0.3f;

  private final List<Example> all = new ArrayList<>();
  private final Map<Pair, Double> separations = new ConcurrentHashMap<>();

  private record Pair(Example first, Example second, int quarters) {}

  private record Guess(Example example, Pose pose, float distance) {}

  List<Example> all() {
    return all;
  }

  /** Adds an example. When there are too many, the one that adds least to its name goes. */
  void add(Example example) {
    List<Example> same = all.stream().filter(other -> samePiece(other, example)).toList();
    if (novelty(example, same) < DUPLICATE) {
      return;
    }
    if (same.size() >= MAX_PER_NAME || all.size() >= MAX_IN_ALL) {
      same.stream()
          .min(Comparator.comparingDouble(old -> novelty(old, same)))
          .ifPresent(all::remove);
    }
    all.add(example);
  }

  static boolean samePiece(Example a, Example b) {
    return PieceNames.unturned(a.name).equals(PieceNames.unturned(b.name));
  }

  private static float novelty(Example example, List<Example> others) {
    float least = Float.MAX_VALUE;
    for (Example other : others) {
      if (!other.equals(example)) {
        for (Thumbnail turned : other.thumbnails) {
          least = Math.min(least, example.thumbnails.get(0).distance(turned, least));
        }
      }
    }
    return least;
  }

  /**
   * The fits of the examples that look most like a patch in this light, within a reach in thumbnail
   * pixels.
   */
  List<Fit> fits(Patch patch, Gain gain, int reach) {
    Map<String, Integer> counts = new HashMap<>();
    List<Fit> fits = new ArrayList<>();
    List<Guess> guesses = guesses(patch.times(gain), reach);
    for (Guess guess : guesses) {
      if (fits.size() == FITS || guess.distance > guesses.get(0).distance + HOPELESS) {
        break;
      }
      String name = PieceNames.turned(guess.example.name, guess.pose.quarters());
      if (counts.merge(name, 1, Integer::sum) <= FITS_PER_NAME) {
        fits.add(guess.example.fit(patch, guess.pose));
      }
    }
    return fits;
  }

  private List<Guess> guesses(Patch patch, int reach) {
    int span = 2 * reach + 1;
    int[] shifts = new int[span];
    Arrays.setAll(shifts, i -> (i + 1) / 2 * (i % 2 == 0 ? Thumbnail.BLOCK : -Thumbnail.BLOCK));
    Thumbnail[] seen = new Thumbnail[span * span];
    for (int i = 0; i < seen.length; i++) {
      seen[i] = new Thumbnail(patch.shrunk(Thumbnail.BLOCK, shifts[i % span], shifts[i / span]));
    }
    List<Guess> guesses = new ArrayList<>();
    float nearest = Float.MAX_VALUE;
    for (Example example : all) {
      for (int quarters = 0; quarters < 4; quarters++) {
        Thumbnail taught = example.thumbnails.get(quarters);
        float least = nearest + HOPELESS;
        int best = -1;
        for (int i = 0; i < seen.length; i++) {
          float distance = seen[i].distance(taught, least);
          if (distance < least) {
            least = distance;
            best = i;
          }
        }
        if (best >= 0) {
          nearest = Math.min(nearest, least);
          var pose = new Pose(shifts[best % span], shifts[best / span], quarters * Math.PI / 2, 1);
          guesses.add(new Guess(example, pose, least));
        }
      }
    }
    guesses.sort(Comparator.comparingDouble(Guess::distance));
    return guesses;
  }

  /** What the rival would cost on a perfect picture of the best one, turned as they were fitted. */
  double separation(Fit best, Fit rival) {
    int quarters = Math.floorMod(rival.pose().quarters() - best.pose().quarters(), 4);
    if (best.isEmpty() || rival.isEmpty()) {
      return separation(best.example(), rival.example(), quarters);
    }
    return separations.computeIfAbsent(
        new Pair(best.example(), rival.example(), quarters),
        pair -> separation(pair.first, pair.second, pair.quarters));
  }

  static double separation(Example first, Example second, int quarters) {
    var start = new Pose(0, 0, quarters * Math.PI / 2, 1);
    return second.fit(first.cell, start).cost(Gain.NONE);
  }
}
