package nekohato.vision.board.loose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.PointPair;

/**
 * The rows and columns that loose pieces form. Its cells may be negative.
 *
 * @param view from the grid to the picture
 */
record Lattice(Homography view, Map<Cell, Sighting> pieces) {
  /** In widths of a piece: how far apart two that lie side by side may be. */
  private static final double NEIGHBOUR = 1.75;

  /** In cells. A piece that is farther from all others is not in play. */
  private static final double REACH = 2.5;

  /** In cells. A piece that is this far off the grid has no say in it. */
  private static final double ASTRAY = 0.4;

  /** Loose pieces lie inexactly, so it takes several to bend the grid. */
  private static final double STIFFNESS = 20;

  /** The largest group among at least one sighting. */
  static Lattice of(List<Sighting> sightings) {
    List<Sighting> left = new ArrayList<>(sightings);
    Lattice largest = grow(left);
    while (left.size() > largest.pieces.size()) {
      Lattice other = grow(left);
      largest = other.pieces.size() > largest.pieces.size() ? other : largest;
    }
    return largest;
  }

  /** The same, counted from the top-most row and the left-most column. */
  Lattice fromCorner() {
    int above = pieces.keySet().stream().mapToInt(Cell::row).min().orElseThrow() - 1;
    int before = pieces.keySet().stream().mapToInt(Cell::column).min().orElseThrow() - 1;
    Map<Cell, Sighting> moved = new LinkedHashMap<>();
    pieces.forEach(
        (cell, piece) -> moved.put(new Cell(cell.row() - above, cell.column() - before), piece));
    return new Lattice(view.after(Homography.scaling(1, before, above)), moved);
  }

  int rows() {
    return pieces.keySet().stream().mapToInt(Cell::row).max().orElseThrow();
  }

  int columns() {
    return pieces.keySet().stream().mapToInt(Cell::column).max().orElseThrow();
  }

  /** Takes the nearest piece again and again, so that a field may drift and lie in perspective. */
  private static Lattice grow(List<Sighting> left) {
    Homography start = start(left);
    Homography view = start;
    Map<Cell, Sighting> placed = new LinkedHashMap<>(Map.of(new Cell(1, 1), left.remove(0)));
    while (!left.isEmpty()) {
      Homography back = view.inverse();
      List<Point> free = left.stream().map(piece -> back.apply(piece.centre())).toList();
      double least = Double.MAX_VALUE;
      int next = -1;
      Cell place = new Cell(1, 1);
      double astray = 0;
      for (Map.Entry<Cell, Sighting> known : placed.entrySet()) {
        Point from = back.apply(known.getValue().centre());
        for (int i = 0; i < free.size(); i++) {
          double across = free.get(i).x() - from.x();
          double down = free.get(i).y() - from.y();
          if (Math.max(Math.abs(across), Math.abs(down)) < REACH
              && from.distance(free.get(i)) < least) {
            least = from.distance(free.get(i));
            next = i;
            astray =
                Math.max(Math.abs(across - Math.rint(across)), Math.abs(down - Math.rint(down)));
            place =
                new Cell(
                    known.getKey().row() + (int) Math.round(down),
                    known.getKey().column() + (int) Math.round(across));
          }
        }
      }
      if (next < 0) {
        break;
      }
      Sighting piece = left.remove(next);
      if (astray < ASTRAY) {
        placed.putIfAbsent(place, piece);
      }
      view = PointPair.fit(pairs(placed), start, STIFFNESS);
    }
    return new Lattice(view, placed);
  }

  /** Cell 1-1 at the first piece, with the usual step between neighbours. */
  private static Homography start(List<Sighting> pieces) {
    Sighting first = pieces.get(0);
    double width = median(pieces.stream().map(Sighting::width).toList(), 1);
    List<Double> steps = new ArrayList<>();
    List<Double> angles = new ArrayList<>();
    for (Sighting a : pieces) {
      for (Sighting b : pieces) {
        double across = b.centre().x() - a.centre().x();
        double down = b.centre().y() - a.centre().y();
        double step = Math.max(Math.abs(across), Math.abs(down)) / width;
        if (step > 0.5 && step < NEIGHBOUR) {
          steps.add(step);
          angles.add(Math.IEEEremainder(Math.atan2(down, across), Math.PI / 4));
        }
      }
    }
    double pitch = width * median(steps, 1.1);
    return Homography.pose(median(angles, 0), pitch, first.centre().x(), first.centre().y())
        .after(Homography.scaling(1, -0.5, -0.5));
  }

  static List<PointPair> pairs(Map<Cell, Sighting> placed) {
    return placed.entrySet().stream()
        .map(
            piece ->
                new PointPair(
                    new Point(piece.getKey().column() - 0.5, piece.getKey().row() - 0.5),
                    piece.getValue().centre()))
        .toList();
  }

  static double median(List<Double> values, double otherwise) {
    return values.isEmpty()
        ? otherwise
        : values.stream().sorted(Comparator.naturalOrder()).toList().get(values.size() / 2);
  }
}
