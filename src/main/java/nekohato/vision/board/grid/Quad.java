package nekohato.vision.board.grid;

import java.util.List;
import java.util.stream.IntStream;

/** The four corners of a grid or a cell, clockwise from the one at cell {@code 1-1}. */
public record Quad(List<Point> points) {
  public Quad {
    points = List.copyOf(points);
    if (points.size() != 4) {
      throw new IllegalArgumentException(points.size() + " corners");
    }
  }

  /** From x and y of each corner in turn. */
  public static Quad of(double... coordinates) {
    return new Quad(
        IntStream.range(0, coordinates.length / 2)
            .mapToObj(i -> new Point(coordinates[2 * i], coordinates[2 * i + 1]))
            .toList());
  }

  public static Quad rectangle(double x, double y, double width, double height) {
    return of(x, y, x + width, y, x + width, y + height, x, y + height);
  }

  public Point corner(int index) {
    return points.get(Math.floorMod(index, 4));
  }

  public Quad scaled(double factor) {
    return new Quad(points.stream().map(p -> new Point(p.x() * factor, p.y() * factor)).toList());
  }

  /** The same outline, starting that many corners later. */
  public Quad turned(int quarters) {
    return new Quad(IntStream.range(0, 4).mapToObj(i -> corner(i + quarters)).toList());
  }

  /** The same outline, the other way round. */
  public Quad reversed() {
    return new Quad(IntStream.range(0, 4).mapToObj(i -> corner(-i)).toList());
  }

  /** Whether a camera could see a rectangle so: convex, and not mirrored. */
  public boolean isClockwise() {
    return IntStream.range(0, 4).allMatch(i -> bend(i) > 0 && Double.isFinite(bend(i)));
  }

  public double area() {
    return Math.abs(bend(0) + bend(2)) / 2;
  }

  /** The length of the side that starts at this corner. */
  public double side(int index) {
    return corner(index).distance(corner(index + 1));
  }

  /** How far apart the farthest pair of corresponding corners is. */
  public double distance(Quad other) {
    return IntStream.range(0, 4)
        .mapToDouble(i -> corner(i).distance(other.corner(i)))
        .max()
        .orElseThrow();
  }

  private double bend(int index) {
    Point a = corner(index - 1);
    Point b = corner(index);
    Point c = corner(index + 1);
    return (b.x() - a.x()) * (c.y() - b.y()) - (b.y() - a.y()) * (c.x() - b.x());
  }
}
