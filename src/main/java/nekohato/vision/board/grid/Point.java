package nekohato.vision.board.grid;

/** A place in a picture or on a grid. Pixel 0, 0 covers the square from 0, 0 to 1, 1. */
public record Point(double x, double y) {
  public double distance(Point other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }
}
