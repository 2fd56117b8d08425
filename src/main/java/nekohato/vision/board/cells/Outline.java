package nekohato.vision.board.cells;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds a piece's square edge on its patch, so that an example holds the piece and no more. */
final class Outline {
  private static final int CELL = Patch.CELL;

  /** A piece's width, in pixels. */
  private static final int SMALLEST = 20;

  private static final int MAX_SHIFT = 6;
  private static final double[] TILTS = {0, -0.06, 0.06, -0.12, 0.12};

  /** For each tilt, how clear an edge is at each distance along x, and along y. */
  private final double[][] upright = new double[TILTS.length][];

  private final double[][] level = new double[TILTS.length][];

  private record Edges(double middle, double strength) {}

  Outline(Patch patch) {
    for (int i = 0; i < TILTS.length; i++) {
      upright[i] = profile(patch, TILTS[i]);
      level[i] = profile(patch, TILTS[i] + Math.PI / 2);
    }
  }

  /** The width in pixels that suits most pieces. */
  static int commonWidth(Collection<Outline> outlines) {
    return IntStream.rangeClosed(SMALLEST, CELL)
        .boxed()
        .max(
            Comparator.comparingDouble(
                width ->
                    outlines.stream()
                        .mapToDouble(one -> one.strength(one.tilt(width), width))
                        .sum()))
        .orElseThrow();
  }

  Pose pose(int width) {
    int tilt = tilt(width);
    double x = edges(upright[tilt], width).middle;
    double y = edges(level[tilt], width).middle;
    double cos = Math.cos(TILTS[tilt]);
    double sin = Math.sin(TILTS[tilt]);
    return new Pose(cos * x - sin * y, sin * x + cos * y, TILTS[tilt], 1);
  }

  private int tilt(int width) {
    return IntStream.range(0, TILTS.length)
        .boxed()
        .max(Comparator.comparingDouble(tilt -> strength(tilt, width)))
        .orElseThrow();
  }

  private double strength(int tilt, int width) {
    return (edges(upright[tilt], width).strength + edges(level[tilt], width).strength)
        * (1 - Math.abs(TILTS[tilt]) / 2);
  }

  /** The clearest pair of edges that far apart, where one near the cell's middle is preferred. */
  private static Edges edges(double[] profile, int width) {
    var best = new Edges(0, 0);
    for (int first = 0; first + width < profile.length; first++) {
      double middle = first + width / 2.0 - CELL / 2.0 - MAX_SHIFT;
      double strength = (profile[first] + profile[first + width]) / (1 + middle * middle / 100);
      best = strength > best.strength ? new Edges(middle, strength) : best;
    }
    return best;
  }

  /** The geometric mean along a line favours a faint long edge over a strong short one. */
  private static double[] profile(Patch patch, double angle) {
    double[] profile = new double[CELL + 2 * MAX_SHIFT + 1];
    for (int side = -1; side <= 1; side += 2) {
      double shift = side * (MAX_SHIFT + 1);
      float[] colour =
          patch.cut(new Pose(shift * Math.cos(angle), shift * Math.sin(angle), angle, 1)).colour;
      for (int x = 1; x < CELL; x++) {
        double product = 1;
        for (int y = 3; y < CELL - 3; y++) {
          int i = 3 * (y * CELL + x);
          product *=
              0.02
                  + Math.abs(colour[i] - colour[i - 3])
                  + Math.abs(colour[i + 1] - colour[i - 2])
                  + Math.abs(colour[i + 2] - colour[i - 1]);
        }
        profile[x + MAX_SHIFT + (int) shift] = Math.sqrt(Math.pow(product, 1.0 / (CELL - 6)));
      }
    }
    return profile;
  }
}
