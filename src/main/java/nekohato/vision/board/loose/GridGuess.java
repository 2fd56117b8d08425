package nekohato.vision.board.loose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.PointPair;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.image.Plane;
import nekohato.vision.board.image.Pyramid;

/** Finds an untaught grid: its cells are smooth squares of one size, in rows and columns. */
public final class GridGuess {
  private static final int LONG_SIDE = 640;

  /** The steps of brightness that are tried as a cell's edge, as shares of the brightness. */
  private static final double[] EDGES = {0.05, 0.09, 0.03, 0.16};

  private GridGuess() {}

  public static Optional<Quad> corners(Pyramid picture, int rows, int columns) {
    double step = Math.max(1, Math.max(picture.width(), picture.height()) / (double) LONG_SIDE);
    Plane grey =
        picture.grey(
            Homography.scaling(step, 0, 0),
            (int) (picture.width() / step),
            (int) (picture.height() / step));
    for (double edge : EDGES) {
      List<Sighting> squares = squares(grey, edge, rows * columns);
      if (2 * squares.size() > rows * columns) {
        Lattice lattice = Lattice.of(squares).fromCorner();
        if (lattice.rows() == rows && lattice.columns() == columns) {
          Homography view = PointPair.fit(Lattice.pairs(lattice.pieces()), lattice.view(), 0.1);
          return Optional.of(view.corners(rows, columns).scaled(step)).filter(Quad::isClockwise);
        }
      }
    }
    return Optional.empty();
  }

  /** The smooth regions of the most common size, the most central first. */
  private static List<Sighting> squares(Plane grey, double edge, int cells) {
    float[] values = grey.values;
    int width = grey.width;
    boolean[] open = new boolean[values.length];
    for (int y = 1; y < grey.height - 1; y++) {
      for (int i = y * width + 1; i < (y + 1) * width - 1; i++) {
        float across = Math.abs(values[i + 1] - values[i]) + Math.abs(values[i - 1] - values[i]);
        float down =
            Math.abs(values[i + width] - values[i]) + Math.abs(values[i - width] - values[i]);
        open[i] = Math.max(across, down) < edge * (values[i] + 0.2);
      }
    }
    List<Sighting> squares = new ArrayList<>();
    int[] queue = new int[values.length];
    for (int i = 0; i < open.length; i++) {
      if (open[i]) {
        int size = fill(open, width, i, queue);
        if (size * cells > values.length / 40 && size * cells < 1.5 * values.length) {
          square(queue, size, width).ifPresent(squares::add);
        }
      }
    }
    double usual = Lattice.median(squares.stream().map(Sighting::width).toList(), 1);
    squares.removeIf(square -> Math.abs(Math.log(square.width() / usual)) > 0.3);
    var middle = new Point(width / 2.0, grey.height / 2.0);
    squares.sort(Comparator.comparingDouble(square -> square.centre().distance(middle)));
    return squares;
  }

  private static int fill(boolean[] open, int width, int start, int[] queue) {
    int[] steps = {1, -1, width, -width};
    int size = 0;
    queue[size++] = start;
    open[start] = false;
    for (int next = 0; next < size; next++) {
      for (int step : steps) {
        if (open[queue[next] + step]) {
          open[queue[next] + step] = false;
          queue[size++] = queue[next] + step;
        }
      }
    }
    return size;
  }

  /** The square with a region's centre and spread, if the region fills most of it. */
  private static Optional<Sighting> square(int[] pixels, int size, int width) {
    double sumX = 0;
    double sumY = 0;
    double squares = 0;
    for (int i = 0; i < size; i++) {
      int x = pixels[i] % width;
      int y = pixels[i] / width;
      sumX += x;
      sumY += y;
      squares += x * x + y * y;
    }
    double x = sumX / size;
    double y = sumY / size;
    double side = Math.sqrt(6 * (squares / size - x * x - y * y));
    return size < 0.6 * side * side
        ? Optional.empty()
        : Optional.of(
            new Sighting(Homography.scaling(side, x + 0.5 - side / 2, y + 0.5 - side / 2), 0));
  }
}
