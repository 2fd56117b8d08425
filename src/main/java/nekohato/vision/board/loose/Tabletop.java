package nekohato.vision.board.loose;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.image.Pyramid;

/**
 * What the bare table looks like, judged by the free cells of this picture: most of them show it.
 */
final class Tabletop {
  private static final int SIDE = 6;

  /** The share of a cell that is looked at, so that a crooked neighbour stays out. */
  private static final double MIDDLE = 0.4;

  /** A cell is covered if it differs by this many times the usual difference. */
  private static final double UNUSUAL = 7;

  private record Look(double light, double red, double blue, double contrast) {}

  private final Map<Cell, Look> looks = new TreeMap<>();

  Tabletop(Pyramid picture, Homography view, Collection<Cell> free) {
    for (Cell cell : free) {
      if (picture.shows(view.apply(cell.column() - 0.5, cell.row() - 0.5), 0)) {
        double inset = (1 + MIDDLE) / 2;
        Homography middle =
            view.after(
                Homography.scaling(MIDDLE / SIDE, cell.column() - inset, cell.row() - inset));
        looks.put(cell, look(picture.colour(middle, SIDE, SIDE)));
      }
    }
  }

  /** A shadow darkens the table, but changes neither its hue nor its grain. */
  boolean isCovered(Cell cell) {
    Look look = looks.get(cell);
    if (look == null) {
      return false;
    }
    boolean recoloured =
        differs(look, Look::light, 0.6)
            || differs(look, Look::red, 0.07)
            || differs(look, Look::blue, 0.07);
    // A pale card has the colour of a sheen, but a sheen is smooth.
    return (recoloured && !isSheen(look))
        || differs(look, Look::contrast, recoloured ? 0.06 : 0.15);
  }

  /** Whether this is the table's colour, mixed with some white. */
  private boolean isSheen(Look look) {
    double table = Math.exp(usual(Look::light));
    double light = Math.exp(look.light);
    double white = (light - table) / (1.03 - table);
    double red = usual(Look::red);
    double blue = usual(Look::blue);
    // The table may be in shadow here, so its share is read from the hue and not the brightness.
    double left =
        Math.max(
            0.3,
            Math.min(1, (look.red * red + look.blue * blue) / (red * red + blue * blue + 1e-9)));
    return white > -0.1
        && white < 0.5
        && Math.abs(look.red - left * red) < 0.06
        && Math.abs(look.blue - left * blue) < 0.06;
  }

  private double usual(ToDoubleFunction<Look> measure) {
    return Lattice.median(looks.values().stream().map(measure::applyAsDouble).toList(), 0);
  }

  private boolean differs(Look look, ToDoubleFunction<Look> measure, double least) {
    double usual = usual(measure);
    double scatter = usual(other -> Math.abs(measure.applyAsDouble(other) - usual));
    return Math.abs(measure.applyAsDouble(look) - usual) > Math.max(least, UNUSUAL * scatter);
  }

  private static Look look(float[] colour) {
    double[] mean = new double[3];
    for (int i = 0; i < colour.length; i++) {
      mean[i % 3] += colour[i] / (SIDE * SIDE);
    }
    double variance = 0;
    for (int i = 0; i < colour.length; i++) {
      variance += Math.pow(colour[i] - mean[i % 3], 2) / colour.length;
    }
    double light = (mean[0] + mean[1] + mean[2]) / 3 + 0.03;
    return new Look(
        Math.log(light),
        (mean[0] - mean[1]) / light,
        (mean[2] - mean[1]) / light,
        Math.sqrt(variance) / light);
  }
}
