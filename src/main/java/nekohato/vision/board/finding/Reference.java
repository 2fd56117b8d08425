package nekohato.vision.board.finding;

import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.LeastSquares;
import nekohato.vision.board.image.Plane;
import nekohato.vision.board.image.Pyramid;

/**
 * The bare board and its margin from above, at one resolution. A picture is compared with it in
 * blocks, so that the blocks under pieces and hands can be left out.
 */
final class Reference {

  /** The correlation below which a block is no evidence. */
  private static final double CHANCE = 0.3;

  private final int cell;
  private final int block;
  private final int across;
  private final int down;
  private final Homography toGrid;
  private final Plane detail;

  /** At about that many pixels along the board. */
  Reference(Pyramid picture, Homography view, int rows, int columns, int pixels) {
    int side = Math.max(rows, columns) + 2;
    int blocksPerCell = side <= 10 ? 2 : 1;
    block = Math.max(4, pixels / side / blocksPerCell);
    cell = block * blocksPerCell;
    // Of two blocks a cell, one holds its print, which tells the sides apart, and one its lines.
    double margin = blocksPerCell == 2 ? 0.75 : 1;
    across = (int) ((columns + 2 * margin) * blocksPerCell);
    down = (int) ((rows + 2 * margin) * blocksPerCell);
    toGrid = Homography.scaling(1.0 / cell, -margin, -margin);
    detail = detail(picture, view);
  }

  /** For each block, from 0 to 1, how clearly the picture shows the board there. */
  double[] evidence(Pyramid picture, Homography view) {
    return evidence(detail(picture, view));
  }

  /** Improves a view by Gauss-Newton steps on the blocks that agree. */
  Homography align(Pyramid picture, Homography start, int steps) {
    Homography view = start;
    double half = Math.max(detail.width, detail.height) / 2.0;
    Homography fromUnit =
        toGrid.after(Homography.scaling(half, detail.width / 2.0, detail.height / 2.0));
    for (int step = 0; step < steps; step++) {
      double[] change = step(detail(picture, view), half);
      view = view.after(fromUnit).after(Homography.nearIdentity(change)).after(fromUnit.inverse());
      double moved = 0;
      for (double part : change) {
        moved += Math.abs(part) * half;
      }
      if (moved < 0.25) {
        break;
      }
    }
    return view;
  }

  private double[] step(Plane picture, double half) {
    double[] evidence = evidence(picture);
    float[] seen = picture.values;
    float[] taught = detail.values;
    int width = detail.width;
    var problem = new LeastSquares(8);
    double[] slope = new double[8];
    for (int y = 1; y < detail.height - 1; y++) {
      double v = (y + 0.5 - detail.height / 2.0) / half;
      for (int x = 1 + y % 2; x < width - 1; x += 2) {
        double weight = evidence[y / block * across + x / block];
        if (weight > 0) {
          int i = y * width + x;
          double u = (x + 0.5 - width / 2.0) / half;
          double dx = (taught[i + 1] - taught[i - 1] + seen[i + 1] - seen[i - 1]) * half / 4;
          double dy =
              (taught[i + width] - taught[i - width] + seen[i + width] - seen[i - width])
                  * half
                  / 4;
          slope[0] = dx * u;
          slope[1] = dx * v;
          slope[2] = dx;
          slope[3] = dy * u;
          slope[4] = dy * v;
          slope[5] = dy;
          slope[6] = -(dx * u + dy * v) * u;
          slope[7] = -(dx * u + dy * v) * v;
          problem.add(slope, taught[i] - seen[i], weight);
        }
      }
    }
    for (int unknown = 0; unknown < 8; unknown++) {
      problem.damp(unknown, 0.02 * half * half);
    }
    return problem.solve();
  }

  private double[] evidence(Plane picture) {
    double[] evidence = new double[across * down];
    for (int index = 0; index < evidence.length; index++) {
      float both = 0;
      float seen = 0.05f * block * block;
      float taught = seen;
      for (int y = index / across * block, last = y + block; y < last; y++) {
        for (int i = y * detail.width + index % across * block, end = i + block; i < end; i++) {
          both += picture.values[i] * detail.values[i];
          seen += picture.values[i] * picture.values[i];
          taught += detail.values[i] * detail.values[i];
        }
      }
      double excess = Math.max(0, both / Math.sqrt(seen * taught) - CHANCE) / (1 - CHANCE);
      evidence[index] = excess * excess;
    }
    return evidence;
  }

  private Plane detail(Pyramid picture, Homography view) {
    return picture
        .grey(view.after(toGrid), across * block, down * block)
        .blurred(1)
        .detail(Math.max(3, block / 3));
  }
}
