package nekohato.vision.dice;

import java.util.List;

/**
 * Pips that lie as those of one face would.
 *
 * @param x their middle, as is {@code y}
 * @param angle of the face's edges, within an eighth of a turn of the picture's
 * @param size the edge of a usual die with such pips
 */
record Layout(List<Spot> pips, double x, double y, double angle, double size) {
  private static final double EDGE_IN_PIP_RADII = 9;
  private static final double EDGE_IN_DIAGONALS = 1.36;

  static Layout of(Spot pip) {
    return new Layout(List.of(pip), pip.x(), pip.y(), 0, EDGE_IN_PIP_RADII * pip.radius());
  }

  /** The first two pips are opposite corners; of four or more, so are the next two. */
  static Layout of(List<Spot> pips) {
    int diagonals = pips.size() < 4 ? 1 : 2;
    double x = 0;
    double y = 0;
    double length = 0;
    double cos = 0;
    double sin = 0;
    for (int i = 0; i < diagonals; i++) {
      Spot from = pips.get(2 * i);
      Spot to = pips.get(2 * i + 1);
      x += (from.x() + to.x()) / 2 / diagonals;
      y += (from.y() + to.y()) / 2 / diagonals;
      length += from.distance(to) / diagonals;
      // Four times the angle is the same for each diagonal of a square, so it can be averaged.
      double direction = Math.atan2(to.y() - from.y(), to.x() - from.x());
      cos -= Math.cos(4 * direction);
      sin -= Math.sin(4 * direction);
    }
    return new Layout(
        List.copyOf(pips), x, y, Math.atan2(sin, cos) / 4, EDGE_IN_DIAGONALS * length);
  }

  int face() {
    return pips.size();
  }

  boolean dark() {
    return pips.get(0).dark();
  }

  double quality() {
    return pips.stream().mapToDouble(Spot::quality).average().orElseThrow();
  }

  double pipRadius() {
    return pips.stream().mapToDouble(Spot::radius).average().orElseThrow();
  }

  /** The mean size of the pips' contrasts. */
  double contrast() {
    return pips.stream().mapToDouble(pip -> Math.abs(pip.contrast())).average().orElseThrow();
  }

  /** Whether one of the other's pips lies on this face. */
  boolean holdsPipOf(Layout other) {
    return other.pips.stream().anyMatch(pip -> pip.distance(x, y) < size / 2);
  }

  double distance(double toX, double toY) {
    return Math.sqrt((x - toX) * (x - toX) + (y - toY) * (y - toY));
  }
}
