package nekohato.vision.board.cells;

import java.util.List;
import java.util.stream.IntStream;
import nekohato.vision.board.grid.LeastSquares;
import nekohato.vision.board.image.Plane;

/** One taught cell: a piece, or the bare board. */
final class Example {
  private static final int CELL = Patch.CELL;
  private static final int STEPS = 10;
  private static final double MAX_SHIFT = 0.42 * CELL;
  private static final double MAX_TILT = Math.toRadians(22);
  private static final double MAX_SCALE = 1.12;

  /** Pieces keep their size, so a fit that needs another is less likely. */
  private static final double GROWTH_COST = 3;

  /** For lying a whole cell off its place, and less by the fourth power. */
  private static final double SHIFT_COST = 3;

  /** A pattern fainter than this share of the brightness counts as plain. */
  private static final double FAINT = 0.08;

  /** The board lies in the shadows of the pieces. */
  private static final double FAINT_ON_BOARD = 0.13;

  final String name;
  final Patch cell;
  final Window window;

  /** It is aligned in the one channel that shows its pattern best. */
  private final float[] mix;

  private final float[] pattern;

  /** After 0 to 3 clockwise quarter turns. */
  final List<Thumbnail> thumbnails;

  /** The same without the rim, where a frame may be. */
  final List<Thumbnail> middles;

  Example(String name, Patch cell, Window window) {
    this.window = window;
    this.name = name;
    this.cell = cell;
    mix = new Comparison(cell, cell, window, FAINT).principalColour();
    pattern = cell.mixed(mix);
    thumbnails = thumbnails(cell, 1);
    middles = thumbnails(cell, 0.8);
  }

  private static List<Thumbnail> thumbnails(Patch cell, double share) {
    return IntStream.range(0, 4)
        .mapToObj(quarters -> cell.cut(new Pose(0, 0, -quarters * Math.PI / 2, share)))
        .map(turned -> new Thumbnail(turned.shrunk(Thumbnail.BLOCK, 0, 0)))
        .toList();
  }

  /** Compares with a patch where it stands. */
  Fit at(Patch patch, Pose pose, Window part) {
    double shift = (pose.x() * pose.x() + pose.y() * pose.y()) / (CELL * CELL);
    double growth = Math.log(pose.scale());
    var comparison =
        new Comparison(patch.cut(pose), cell, part, name.isEmpty() ? FAINT_ON_BOARD : FAINT);
    return new Fit(
        this, pose, comparison, GROWTH_COST * growth * growth + SHIFT_COST * shift * shift);
  }

  /** Shifts, turns and scales it from a start until it fits best: Lucas and Kanade's method. */
  Fit fit(Patch patch, Pose start) {
    return at(patch, align(patch, start, pattern, patch.mixed(mix)), window);
  }

  /** The same by way of blurred pictures, since a fine pattern traps a fit that starts far off. */
  Fit fitFromAfar(Patch patch, Pose start) {
    return fit(
        patch, align(patch, start, blurred(pattern, CELL), blurred(patch.mixed(mix), patch.side)));
  }

  private static float[] blurred(float[] values, int side) {
    var plane = new Plane(side, side);
    System.arraycopy(values, 0, plane.values, 0, values.length);
    return plane.blurred(1).blurred(1).values;
  }

  private Pose align(Patch patch, Pose start, float[] taught, float[] channel) {
    Pose pose = start;
    for (int step = 0; step < STEPS; step++) {
      double[] d = step(patch.sample(channel, 1, pose), taught, window.weights);
      double cos = pose.scale() * Math.cos(pose.angle());
      double sin = pose.scale() * Math.sin(pose.angle());
      pose =
          new Pose(
              within(pose.x() + cos * d[0] - sin * d[1], MAX_SHIFT),
              within(pose.y() + sin * d[0] + cos * d[1], MAX_SHIFT),
              start.angle() + within(pose.angle() + d[2] / (CELL / 2.0) - start.angle(), MAX_TILT),
              Math.max(
                  1 / MAX_SCALE, Math.min(MAX_SCALE, pose.scale() * (1 + d[3] / (CELL / 2.0)))));
      if (Math.abs(d[0]) + Math.abs(d[1]) + Math.abs(d[2]) + Math.abs(d[3]) < 0.2) {
        break;
      }
    }
    return pose;
  }

  /** The largest difference over any small spot, in spreads of the pattern. */
  double worstSpot(Patch patch, Pose pose) {
    float[] seen = patch.sample(patch.mixed(mix), 1, pose);
    float[] weights = window.weights;
    float seenMean = mean(seen, weights);
    float taughtMean = mean(pattern, weights);
    float seenScale = 1 / spread(seen, seenMean, weights);
    float taughtScale = 1 / spread(pattern, taughtMean, weights);
    var difference = new Plane(CELL, CELL);
    float[] counted = window.face;
    for (int i = 0; i < seen.length; i++) {

      difference.values[i] =
          counted[i] * ((seen[i] - seenMean) * seenScale - (pattern[i] - taughtMean) * taughtScale);
    }
    double worst = 0;
    for (float value : difference.blurred(1).values) {
      worst = Math.max(worst, Math.abs(value));
    }
    return worst;
  }

  /** The shift, turn and growth to try next, each as pixels at the cell's edge. */
  private static double[] step(float[] seen, float[] taught, float[] weights) {
    float seenMean = mean(seen, weights);
    float taughtMean = mean(taught, weights);
    float seenScale = 1 / spread(seen, seenMean, weights);
    float taughtScale = 1 / spread(taught, taughtMean, weights);
    var problem = new LeastSquares(4);
    double[] slope = new double[4];
    for (int y = 1; y < CELL - 1; y++) {
      for (int x = 1 + y % 2; x < CELL - 1; x += 2) {
        int i = y * CELL + x;
        if (weights[i] > 0) {
          float dx =
              ((taught[i + 1] - taught[i - 1]) * taughtScale
                      + (seen[i + 1] - seen[i - 1]) * seenScale)
                  / 4;
          float dy =
              ((taught[i + CELL] - taught[i - CELL]) * taughtScale
                      + (seen[i + CELL] - seen[i - CELL]) * seenScale)
                  / 4;
          float u = (2 * x + 1f) / CELL - 1;
          float v = (2 * y + 1f) / CELL - 1;
          slope[0] = dx;
          slope[1] = dy;
          slope[2] = dy * u - dx * v;
          slope[3] = dx * u + dy * v;
          float error = (taught[i] - taughtMean) * taughtScale - (seen[i] - seenMean) * seenScale;
          problem.add(slope, error, weights[i]);
        }
      }
    }
    for (int unknown = 0; unknown < 4; unknown++) {
      problem.damp(unknown, 0.002);
    }
    return problem.solve();
  }

  private static float mean(float[] values, float[] weights) {
    float mean = 0;
    for (int i = 0; i < values.length; i++) {
      mean += weights[i] * values[i];
    }
    return mean;
  }

  private static float spread(float[] values, float mean, float[] weights) {
    float variance = 0.0009f * mean * mean + 2e-5f;
    for (int i = 0; i < values.length; i++) {
      variance += weights[i] * (values[i] - mean) * (values[i] - mean);
    }
    return (float) Math.sqrt(variance);
  }

  private static double within(double value, double limit) {
    return Math.max(-limit, Math.min(limit, value));
  }
}
