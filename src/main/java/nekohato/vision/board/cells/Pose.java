package nekohato.vision.board.cells;

import nekohato.vision.board.grid.Homography;

/**
 * How a piece lies on a patch.
 *
 * @param x from the patch's centre, in its pixels
 * @param angle clockwise, in radians
 */
record Pose(double x, double y, double angle, double scale) {
  static final Pose CENTRED = new Pose(0, 0, 0, 1);

  /** The same place and tilt, after that many quarter turns from upright. */
  Pose turned(int quarters) {
    return new Pose(x, y, tilt() + quarters * Math.PI / 2, scale);
  }

  Pose tilted(double more) {
    return new Pose(x, y, angle + more, scale);
  }

  private double tilt() {
    return Math.IEEEremainder(angle, Math.PI / 2);
  }

  int quarters() {
    return Math.floorMod(Math.round(angle / (Math.PI / 2)), 4);
  }

  /** How the other piece lies on a cut of this one. */
  Pose relative(Pose other) {
    double cos = Math.cos(angle) / scale;
    double sin = Math.sin(angle) / scale;
    double across = other.x - x;
    double down = other.y - y;
    return new Pose(
        cos * across + sin * down,
        cos * down - sin * across,
        other.angle - angle,
        other.scale / scale);
  }

  /** From the piece's own cell, with its corners at 0 and 1, to the patch's. */
  Homography onCell() {

    return Homography.pose(tilt(), scale, 0.5 + x / Patch.CELL, 0.5 + y / Patch.CELL)
        .after(Homography.scaling(1, -0.5, -0.5));
  }
}
