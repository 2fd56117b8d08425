package nekohato.vision.board.cells;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Where a taught piece lies on its patch, so that its example holds the piece and no more. Pieces
 * of one box share their edges and the spread of their print, so each is moved to match their mean.
 */
final class Outline {
  private static final int CELL = Patch.CELL;
  private static final int SMALLEST = 21;
  private static final int MAX_SHIFT = 6;
  private static final int ROUNDS = 4;

  /** Keeps a piece with unusual print from being moved much farther than the others. */
  private static final double STRAY_COST = 0.07;

  private static final double[] TILTS = {0, -0.05, 0.05, -0.1, 0.1};

  private final double tilt;

  /** How strong the edges are at each distance along x, and along y. */
  private final double[][] profiles;

  /** Where in each profile the cell-wide span around the piece starts. */
  private final int[] starts = {MAX_SHIFT, MAX_SHIFT};

  Outline(Patch patch) {
    tilt = TILTS[best(0, TILTS.length - 1, i -> sharpness(patch, TILTS[i]))];
    profiles = new double[][] {profile(patch, tilt), profile(patch, tilt + Math.PI / 2)};
  }

  /** Centres each outline, and returns the pieces' width in pixels. */
  static int align(Collection<Outline> outlines) {
    for (int round = 0; round < ROUNDS; round++) {
      double[] mean = mean(outlines);
      double spread = round == 0 ? 3 : spread(outlines);
      for (Outline outline : outlines) {
        for (int axis = 0; axis < 2; axis++) {
          double[] profile = outline.profiles[axis];
          outline.starts[axis] =
              best(
                  0,
                  2 * MAX_SHIFT,
                  start ->
                      correlation(profile, start, mean)
                          - STRAY_COST * Math.pow((start - MAX_SHIFT) / spread, 2));
        }
      }
    }
    double[] mean = mean(outlines);
    return best(SMALLEST, CELL, width -> mean[(CELL - width) / 2] + mean[(CELL - width + 1) / 2]);
  }

  Pose pose() {
    double x = starts[0] - MAX_SHIFT;
    double y = starts[1] - MAX_SHIFT;
    return new Pose(
        Math.cos(tilt) * x - Math.sin(tilt) * y, Math.sin(tilt) * x + Math.cos(tilt) * y, tilt, 1);
  }

  /** Symmetric, and with a mean of zero. */
  private static double[] mean(Collection<Outline> outlines) {
    double[] mean = new double[CELL + 1];
    double total = 0;
    for (Outline outline : outlines) {
      for (int axis = 0; axis < 2; axis++) {
        for (int i = 0; i <= CELL; i++) {
          double value = outline.profiles[axis][outline.starts[axis] + i];
          mean[i] += value;
          mean[CELL - i] += value;
          total += 2 * value;
        }
      }
    }
    for (int i = 0; i <= CELL; i++) {
      mean[i] -= total / mean.length;
    }
    return mean;
  }

  private static double correlation(double[] profile, int start, double[] mean) {
    double level = Arrays.stream(profile, start, start + CELL + 1).average().orElseThrow();
    double both = 0;
    double own = 1e-9;
    double common = 1e-9;
    for (int i = 0; i <= CELL; i++) {
      both += profile[start + i] * mean[i];
      own += Math.pow(profile[start + i] - level, 2);
      common += mean[i] * mean[i];
    }
    return both / Math.sqrt(own * common);
  }

  /** How far off their cells' middles these pieces tend to lie, in pixels. */
  private static double spread(Collection<Outline> outlines) {
    int[] shifts =
        outlines.stream()
            .flatMapToInt(one -> Arrays.stream(one.starts))
            .map(start -> Math.abs(start - MAX_SHIFT))
            .sorted()
            .toArray();
    return shifts.length == 0 ? 1 : Math.max(1, shifts[shifts.length * 2 / 3]);
  }

  private static double sharpness(Patch patch, double tilt) {
    double sum = 0;
    for (double angle : new double[] {tilt, tilt + Math.PI / 2}) {
      double[] profile = profile(patch, angle);
      for (int i = 2; i < profile.length; i++) {
        sum += Math.pow(profile[i] - profile[i - 2], 2);
      }
    }
    return sum * (1 - Math.abs(tilt));
  }

  /** The square root favours a faint long edge over a strong short one. */
  private static double[] profile(Patch patch, double angle) {
    double[] profile = new double[CELL + 2 * MAX_SHIFT + 1];
    for (int shift : new int[] {-MAX_SHIFT - 1, MAX_SHIFT + 1}) {
      float[] colour =
          patch.cut(new Pose(shift * Math.cos(angle), shift * Math.sin(angle), angle, 1)).colour;
      for (int x = 1; x < CELL; x++) {
        double sum = 0;
        for (int y = 3; y < CELL - 3; y++) {
          int i = 3 * (y * CELL + x);
          sum +=
              Math.sqrt(
                  Math.abs(colour[i] - colour[i - 3])
                      + Math.abs(colour[i + 1] - colour[i - 2])
                      + Math.abs(colour[i + 2] - colour[i - 1]));
        }
        profile[x + MAX_SHIFT + shift] = sum;
      }
    }
    return profile;
  }

  private static int best(int first, int last, IntToDoubleFunction score) {
    double[] scores = IntStream.rangeClosed(first, last).mapToDouble(score).toArray();
    return IntStream.rangeClosed(first, last)
        .boxed()
        .max(Comparator.comparingDouble(i -> scores[i - first]))
        .orElseThrow();
  }
}
