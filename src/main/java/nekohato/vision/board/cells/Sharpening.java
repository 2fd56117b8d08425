package nekohato.vision.board.cells;

import java.util.Arrays;
import java.util.Map;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.LeastSquares;

/**
 * The filter that best turns a picture's known pieces back into their examples. It undoes shake in
 * any direction, as far as the noise allows.
 */
final class Sharpening {
  private static final int CELL = Patch.CELL;
  private static final int RADIUS = 3;
  private static final int SPAN = 2 * RADIUS + 1;

  /** One weight serves each two opposite pixels. */
  private static final int TAPS = SPAN * SPAN / 2;

  private static final float[] GREY = {1 / 3f, 1 / 3f, 1 / 3f};

  private final double[] weights;

  Sharpening(Map<Cell, Patch> patches, Map<Cell, Fit> pieces) {
    var problem = new LeastSquares(TAPS);
    double[] differences = new double[TAPS];
    pieces.forEach(
        (cell, fit) -> {
          Patch patch = patches.get(cell);
          if (patch == null) {
            return;
          }
          float[] seen = patch.cut(fit.pose().turned(0)).mixed(GREY);
          float[] taught =
              fit.example().cell.cut(Pose.CENTRED.turned(-fit.pose().quarters())).mixed(GREY);
          double level = fit.comparison().level();
          for (int y = RADIUS + 1; y < CELL - RADIUS - 1; y++) {
            for (int i = y * CELL + RADIUS + 1; i < (y + 1) * CELL - RADIUS - 1; i++) {
              for (int tap = 0; tap < TAPS; tap++) {
                int step = step(tap, CELL);
                differences[tap] = level * (seen[i + step] + seen[i - step] - 2 * seen[i]);
              }
              problem.add(differences, taught[i] - level * seen[i], 1);
            }
          }
        });
    for (int tap = 0; tap < TAPS; tap++) {
      problem.damp(tap, 0.002 * pieces.size());
    }
    weights = problem.solve();
  }

  /** Whether it does enough to be worth a second look. */
  boolean isStrong() {
    return Arrays.stream(weights).map(Math::abs).sum() > 1;
  }

  Patch apply(Patch patch) {
    float[] colour = patch.colour;
    float[] sharp = colour.clone();
    int margin = 3 * RADIUS * (patch.side + 1);
    for (int tap = 0; tap < TAPS; tap++) {
      int step = 3 * step(tap, patch.side);
      float weight = (float) weights[tap];
      for (int i = margin; i < colour.length - margin; i++) {
        sharp[i] += weight * (colour[i + step] + colour[i - step] - 2 * colour[i]);
      }
    }
    for (int i = 0; i < sharp.length; i++) {
      sharp[i] = Math.max(0, sharp[i]);
    }
    return new Patch(patch.side, sharp);
  }

  private static int step(int tap, int width) {
    return (tap / SPAN - RADIUS) * width + tap % SPAN - RADIUS;
  }
}
