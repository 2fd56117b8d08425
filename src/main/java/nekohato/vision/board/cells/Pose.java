package nekohato.vision.board.cells;

import nekohato.vision.board.grid.Homography;

/**
 * How a piece lies on a patch.
 *
 * @param x from the patch's centre, in its pixels
 * @param angle clockwise, in radians
 */
public record Pose(double x, double y, double angle, double scale) {
  static final Pose CENTRED = new Pose(0, 0, 0, 1);

  int quarters() {
    return Math.floorMod(Math.round(angle / (Math.PI / 2)), 4);
  }

  /** From the piece's own cell, with its corners at 0 and 1, to the patch's. */
  public Homography onCell() {
    double tilt = angle - Math.round(angle / (Math.PI / 2)) * Math.PI / 2;
    return Homography.pose(tilt, scale, 0.5 + x / Patch.CELL, 0.5 + y / Patch.CELL)
        .after(Homography.scaling(1, -0.5, -0.5));
  }
}
