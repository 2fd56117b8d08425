package nekohato.vision.dice;

/**
 * A round mark that may be a pip.
 *
 * @param contrast how much brighter its surroundings are; negative for a light spot
 * @param quality higher for a cleaner and stronger rim
 */
record Spot(double x, double y, double radius, double contrast, double quality) {
  boolean dark() {
    return contrast > 0;
  }

  double distance(double toX, double toY) {
    return Math.sqrt((x - toX) * (x - toX) + (y - toY) * (y - toY));
  }

  double distance(Spot other) {
    return distance(other.x, other.y);
  }

  /** Whether both could be pips of one face. */
  boolean resembles(Spot other) {
    return dark() == other.dark() && radius < 1.6 * other.radius && other.radius < 1.6 * radius;
  }
}
