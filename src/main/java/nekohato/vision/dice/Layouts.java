package nekohato.vision.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Fits the six layouts to pips in every way that a slanted view allows. */
final class Layouts {
  /** The distance between opposite corner pips, in pip radii. */
  private static final double SHORTEST_DIAGONAL = 2.3;

  private static final double LONGEST_DIAGONAL = 14;

  /** How far a pip may lie from its place, as a share of the diagonal. */
  private static final double TOLERANCE = 0.11;

  /** How much longer than wide the pips may lie. Some sixes are narrow even from above. */
  private static final double MOST_SQUASHED = 2.7;

  private final List<Spot> pips;

  private Layouts(List<Spot> pips) {
    this.pips = pips;
  }

  /** Those of the earlier pips come first. */
  static List<Layout> among(List<Spot> pips) {
    return new Layouts(pips).all();
  }

  private List<Layout> all() {
    List<Layout> layouts = new ArrayList<>();
    List<Diagonal> diagonals = new ArrayList<>();
    for (int i = 0; i < pips.size(); i++) {
      layouts.add(Layout.of(pips.get(i)));
      for (Spot earlier : pips.subList(0, i)) {
        var diagonal = new Diagonal(earlier, pips.get(i));
        if (diagonal.plausible()) {
          addTwoAndThree(diagonal, layouts);
          diagonals.stream()
              .filter(diagonal::crosses)
              .forEach(other -> addFourToSix(diagonal, other, layouts));
          diagonals.add(diagonal);
        }
      }
    }
    return layouts;
  }

  private void addTwoAndThree(Diagonal diagonal, List<Layout> layouts) {
    List<Spot> ends = List.of(diagonal.from, diagonal.to);
    layouts.add(Layout.of(ends));
    between(diagonal.from, diagonal.to, diagonal.length)
        .ifPresent(middle -> layouts.add(with(ends, middle)));
  }

  private void addFourToSix(Diagonal one, Diagonal other, List<Layout> layouts) {
    List<Spot> corners = List.of(one.from, one.to, other.from, other.to);
    double length = (one.length + other.length) / 2;
    layouts.add(Layout.of(corners));
    between(one.from, one.to, length).ifPresent(middle -> layouts.add(with(corners, middle)));
    for (Diagonal way : List.of(other, new Diagonal(other.to, other.from))) {
      Optional<Spot> left = between(one.from, way.from, length);
      Optional<Spot> right = between(one.to, way.to, length);
      if (left.isPresent() && right.isPresent()) {
        layouts.add(with(corners, left.get(), right.get()));
      }
    }
  }

  private static Layout with(List<Spot> corners, Spot... others) {
    return Layout.of(Stream.concat(corners.stream(), Stream.of(others)).toList());
  }

  /** The pip halfway between two others. */
  private Optional<Spot> between(Spot from, Spot to, double diagonal) {
    double x = (from.x() + to.x()) / 2;
    double y = (from.y() + to.y()) / 2;
    for (Spot pip : pips) {
      if (pip.distance(x, y) < TOLERANCE * diagonal && pip.resembles(from) && pip.resembles(to)) {
        return Optional.of(pip);
      }
    }
    return Optional.empty();
  }

  private record Diagonal(Spot from, Spot to, double length) {
    Diagonal(Spot from, Spot to) {
      this(from, to, from.distance(to));
    }

    boolean plausible() {
      double radii = 2 * length / (from.radius() + to.radius());
      return from.resembles(to) && radii > SHORTEST_DIAGONAL && radii < LONGEST_DIAGONAL;
    }

    /** Whether the four ends make a parallelogram that could be a square seen aslant. */
    boolean crosses(Diagonal other) {
      double offX = (from.x() + to.x() - other.from.x() - other.to.x()) / 2;
      double offY = (from.y() + to.y() - other.from.y() - other.to.y()) / 2;
      double tolerance = TOLERANCE * (length + other.length) / 2;
      if (offX * offX + offY * offY > tolerance * tolerance || !from.resembles(other.from)) {
        return false;
      }
      double area =
          Math.abs(
              (to.x() - from.x()) * (other.to.y() - other.from.y())
                  - (to.y() - from.y()) * (other.to.x() - other.from.x()));
      // For a squash of s this ratio is s + 1/s, in whichever direction it acts.
      return (length * length + other.length * other.length) / area
          < MOST_SQUASHED + 1 / MOST_SQUASHED;
    }
  }
}
