package nekohato.vision.board.grid;

/** A perspective map of one plane onto another, most often of a grid onto a picture. */
public final class Homography {
  private final double[] m;

  /** From the nine entries of its matrix, row by row. */
  public Homography(double... matrix) {
    m = matrix.clone();
  }

  /**
   * From a grid, on which a cell is one unit wide, to the picture in which it has these corners.
   */
  public static Homography ofGrid(int rows, int columns, Quad corners) {
    return ofUnitSquare(corners).after(stretching(1.0 / columns, 1.0 / rows, 0, 0));
  }

  public static Homography between(Quad from, Quad to) {
    return ofUnitSquare(to).after(ofUnitSquare(from).inverse());
  }

  /** Scales, and then shifts. */
  public static Homography scaling(double factor, double x, double y) {
    return stretching(factor, factor, x, y);
  }

  /** Turns clockwise by an angle in radians, scales, and then shifts. */
  public static Homography pose(double angle, double factor, double x, double y) {
    double cos = factor * Math.cos(angle);
    double sin = factor * Math.sin(angle);
    return new Homography(cos, -sin, x, sin, cos, y, 0, 0, 1);
  }

  /** The identity, with these added to its first eight entries. */
  public static Homography nearIdentity(double[] d) {
    return new Homography(1 + d[0], d[1], d[2], d[3], 1 + d[4], d[5], d[6], d[7], 1);
  }

  private static Homography stretching(double across, double down, double x, double y) {
    return new Homography(across, 0, x, 0, down, y, 0, 0, 1);
  }

  private static Homography ofUnitSquare(Quad quad) {
    Point a = quad.corner(0);
    Point b = quad.corner(1);
    Point c = quad.corner(2);
    Point d = quad.corner(3);
    double skewX = a.x() - b.x() + c.x() - d.x();
    double skewY = a.y() - b.y() + c.y() - d.y();
    double det = (b.x() - c.x()) * (d.y() - c.y()) - (d.x() - c.x()) * (b.y() - c.y());
    double g = (skewX * (d.y() - c.y()) - (d.x() - c.x()) * skewY) / det;
    double h = ((b.x() - c.x()) * skewY - skewX * (b.y() - c.y())) / det;
    return new Homography(
        b.x() * (1 + g) - a.x(),
        d.x() * (1 + h) - a.x(),
        a.x(),
        b.y() * (1 + g) - a.y(),
        d.y() * (1 + h) - a.y(),
        a.y(),
        g,
        h,
        1);
  }

  public double[] matrix() {
    return m.clone();
  }

  public Point apply(double x, double y) {
    double w = m[6] * x + m[7] * y + m[8];
    return new Point((m[0] * x + m[1] * y + m[2]) / w, (m[3] * x + m[4] * y + m[5]) / w);
  }

  public Point apply(Point point) {
    return apply(point.x(), point.y());
  }

  public Quad apply(Quad quad) {
    return new Quad(quad.points().stream().map(this::apply).toList());
  }

  /** Where a cell of the grid lands. */
  public Quad outline(Cell cell) {
    return apply(Quad.rectangle(cell.column() - 1, cell.row() - 1, 1, 1));
  }

  public Quad corners(int rows, int columns) {
    return apply(Quad.rectangle(0, 0, columns, rows));
  }

  /** The map that applies the other one first. */
  public Homography after(Homography first) {
    double[] product = new double[9];
    for (int i = 0; i < 9; i++) {
      for (int k = 0; k < 3; k++) {
        product[i] += m[i / 3 * 3 + k] * first.m[k * 3 + i % 3];
      }
    }
    return new Homography(product);
  }

  public Homography inverse() {
    double[] inverse = new double[9];
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        inverse[column * 3 + row] =
            at(row + 1, column + 1) * at(row + 2, column + 2)
                - at(row + 1, column + 2) * at(row + 2, column + 1);
      }
    }
    double det = m[0] * inverse[0] + m[1] * inverse[3] + m[2] * inverse[6];
    for (int i = 0; i < 9; i++) {
      inverse[i] /= det;
    }
    return new Homography(inverse);
  }

  private double at(int row, int column) {
    return m[row % 3 * 3 + column % 3];
  }
}
