package nekohato.vision.board.cells;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import nekohato.vision.board.lesson.PieceNames;

/** The taught pieces, and the search among them. */
final class Examples {
  private static final int MAX_PER_NAME = 24;
  private static final int MAX_IN_ALL = 600;

  /** An example this near to one of its name adds nothing. */
  private static final float DUPLICATE = 0.03f;

  private static final double ALIKE = 0.04;

  private static final int FITS = 4;
  private static final int RIVALS = 3;
  private static final double TILT = Math.toRadians(8);
  private static final int SCOUTS = 3;
  private static final int FITS_PER_NAME = 2;

  /** An example whose thumbnail is this much farther off than the nearest is not fitted. */
  private static final float HOPELESS = 0.3f;

  /** It takes this many examples to tell that a name stands for many different pictures. */
  private static final int MANY = 6;

  private final List<Example> all = new ArrayList<>();
  private final Map<String, Float> varieties = new HashMap<>();

  private record Guess(Example example, Pose pose, float distance) {
    boolean wasTried(Fit fit) {
      return fit.example().equals(example)
          && fit.pose().quarters() == pose.quarters()
          && Math.abs(fit.pose().x() - pose.x()) + Math.abs(fit.pose().y() - pose.y()) < 1.5;
    }
  }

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
    if (same.size() >= MANY) {
      varieties.put(
          example.name,
          same.stream().map(old -> novelty(old, same)).sorted().toList().get(same.size() * 3 / 4));
    }
  }

  /**
   * How far the examples of a name usually are from the nearest other; the mean for a rare name.
   */
  double variety(Example example) {
    Float known = varieties.get(example.name);
    return known != null
        ? known
        : varieties.values().stream().mapToDouble(one -> one).average().orElse(0);
  }

  private static boolean samePiece(Example a, Example b) {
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
   * The fits of the examples that look most like a patch in this light. The first few find where
   * the piece lies, and the rest are chosen by a look at that place.
   */
  List<Fit> fits(Patch patch, Gain gain, boolean thorough) {
    int effort = thorough ? 3 : 1;
    Patch lit = patch.times(gain);
    List<Fit> fits = new ArrayList<>();
    fit(patch, thorough ? guesses(lit, 4, 2) : guesses(lit, 1, 3), SCOUTS * effort, 1, fits);
    if (!fits.isEmpty()) {
      Pose found =
          Collections.min(fits, Comparator.comparingDouble(fit -> fit.cost(gain))).pose().turned(0);
      List<Pose> poses =
          thorough
              ? List.of(found, found.tilted(-TILT), found.tilted(TILT))
              : List.of(found, Pose.CENTRED);
      fit(
          patch,
          guesses(poses.stream().map(pose -> thumbnail(lit.cut(pose))).toList(), poses),
          FITS * effort,
          FITS_PER_NAME,
          fits);
      Fit best = Collections.min(fits, Comparator.comparingDouble(fit -> fit.cost(gain)));
      fit(patch, rivals(best), RIVALS, 1, fits);
      for (int quarters = 0; thorough && quarters < 4; quarters++) {
        fits.add(best.example().fitFromAfar(patch, Pose.CENTRED.turned(quarters)));
      }
    }
    return fits;
  }

  /** The other pieces that are most like a fitted one in the middle, as they would lie there. */
  private List<Guess> rivals(Fit best) {
    List<Guess> rivals = new ArrayList<>();
    Thumbnail middle = best.example().middles.get(best.pose().quarters());
    for (Example other : all) {
      for (int quarters = 0; quarters < 4; quarters++) {
        float distance = middle.distance(other.middles.get(quarters), HOPELESS);
        if (distance < HOPELESS && !PieceNames.turned(other.name, quarters).equals(best.name())) {
          rivals.add(new Guess(other, best.pose().turned(quarters), distance));
        }
      }
    }
    rivals.sort(Comparator.comparingDouble(Guess::distance));
    return rivals;
  }

  /** Whether some piece looks much like the patch. */
  boolean resemble(Patch patch) {
    return distance(thumbnail(patch), HOPELESS) < HOPELESS;
  }

  private static Thumbnail thumbnail(Patch patch) {
    return new Thumbnail(patch.shrunk(Thumbnail.BLOCK, 0, 0));
  }

  /** The best of a few fits, whatever its name. */
  Optional<Fit> scout(Patch patch) {
    List<Fit> fits = new ArrayList<>();
    fit(patch, guesses(patch, 1, 3), SCOUTS, 1, fits);
    return fits.stream().min(Comparator.comparingDouble(fit -> fit.cost(Gain.NONE)));
  }

  float distance(Thumbnail seen, float enough) {
    float least = enough;
    for (Example example : all) {
      for (Thumbnail taught : example.thumbnails) {
        least = Math.min(least, seen.distance(taught, least));
      }
    }
    return least;
  }

  private static void fit(
      Patch patch, List<Guess> guesses, int count, int perName, List<Fit> fits) {
    Map<String, Integer> counts = new HashMap<>();
    int end = fits.size() + count;
    for (Guess guess : guesses) {
      if (fits.size() == end || guess.distance > guesses.get(0).distance + HOPELESS) {
        break;
      }
      String name = PieceNames.turned(guess.example.name, guess.pose.quarters());
      if (counts.merge(name, 1, Integer::sum) <= perName
          && fits.stream().noneMatch(guess::wasTried)) {
        fits.add(guess.example.fit(patch, guess.pose));
      }
    }
  }

  private List<Guess> guesses(Patch patch, int reach, int step) {
    List<Pose> poses = new ArrayList<>();
    for (int down = -reach; down <= reach; down++) {
      for (int across = -reach; across <= reach; across++) {
        poses.add(new Pose(across * step, down * step, 0, 1));
      }
    }
    poses.sort(Comparator.comparingDouble(pose -> Math.abs(pose.x()) + Math.abs(pose.y())));
    return guesses(
        poses.stream()
            .map(
                pose ->
                    new Thumbnail(patch.shrunk(Thumbnail.BLOCK, (int) pose.x(), (int) pose.y())))
            .toList(),
        poses);
  }

  private List<Guess> guesses(List<Thumbnail> seen, List<Pose> poses) {
    List<Guess> guesses = new ArrayList<>();
    float nearest = Float.MAX_VALUE;
    for (Example example : all) {
      for (int quarters = 0; quarters < 4; quarters++) {
        Thumbnail taught = example.thumbnails.get(quarters);
        float least = nearest + HOPELESS;
        int best = -1;
        for (int i = 0; i < seen.size(); i++) {
          float distance = seen.get(i).distance(taught, least);
          if (distance < least) {
            least = distance;
            best = i;
          }
        }
        if (best >= 0) {
          nearest = Math.min(nearest, least);
          Pose pose = poses.get(best).turned(quarters);
          guesses.add(new Guess(example, pose, least));
        }
      }
    }
    guesses.sort(Comparator.comparingDouble(Guess::distance));
    return guesses;
  }

  /** The pairs of names, as taught, that are closer than a picture's noise may bring them. */
  List<List<String>> lookAlikes() {
    Set<List<String>> pairs = new LinkedHashSet<>();
    for (int i = 0; i < all.size(); i++) {
      for (Example second : all.subList(i + 1, all.size())) {
        Example first = all.get(i);
        if (!samePiece(first, second)
            && !pairs.contains(List.of(second.name, first.name))
            && IntStream.range(0, 4).anyMatch(quarters -> alike(first, second, quarters))) {
          pairs.add(List.of(first.name, second.name));
        }
      }
    }
    return List.copyOf(pairs);
  }

  private static boolean alike(Example first, Example second, int quarters) {
    var start = new Pose(0, 0, quarters * Math.PI / 2, 1);
    return first.thumbnails.get(0).distance(second.thumbnails.get(quarters), HOPELESS) < HOPELESS
        && second.fit(first.cell, start).cost(Gain.NONE) < ALIKE;
  }
}
