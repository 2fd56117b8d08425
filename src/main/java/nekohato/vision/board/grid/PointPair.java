package nekohato.vision.board.grid;

import java.util.List;

/** A place on a grid, and where it is seen in a picture. */
public record PointPair(Point onGrid, Point seen) {
  /** How hard a fit is drawn to its start, and towards no more perspective, against one pair. */
  private static final double AFFINE_DAMPING = 0.05;

  private static final double PERSPECTIVE_DAMPING = 30;

  /** The view near the start that best fits the pairs. A few pairs change it only a little. */
  public static Homography fit(List<PointPair> pairs, Homography start, double stiffness) {
    double middleX = pairs.stream().mapToDouble(pair -> pair.onGrid.x()).average().orElse(0);
    double middleY = pairs.stream().mapToDouble(pair -> pair.onGrid.y()).average().orElse(0);
    Homography centred = start.after(Homography.scaling(1, middleX, middleY));
    Homography back = centred.inverse();
    var problem = new LeastSquares(8);
    for (PointPair pair : pairs) {
      double x = pair.onGrid.x() - middleX;
      double y = pair.onGrid.y() - middleY;
      Point to = back.apply(pair.seen);
      problem.add(new double[] {x, y, 1, 0, 0, 0, -x * to.x(), -y * to.x()}, to.x() - x, 1);
      problem.add(new double[] {0, 0, 0, x, y, 1, -x * to.y(), -y * to.y()}, to.y() - y, 1);
    }
    for (int unknown : new int[] {0, 1, 3, 4}) {
      problem.damp(unknown, stiffness * AFFINE_DAMPING);
    }
    problem.damp(6, stiffness * PERSPECTIVE_DAMPING);
    problem.damp(7, stiffness * PERSPECTIVE_DAMPING);
    return centred
        .after(Homography.nearIdentity(problem.solve()))
        .after(Homography.scaling(1, -middleX, -middleY));
  }
}
