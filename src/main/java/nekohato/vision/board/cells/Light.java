package nekohato.vision.board.cells;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nekohato.vision.board.grid.Cell;
import org.jspecify.annotations.Nullable;

/** How the light on a board differs from the lesson's, as told by the cells that are known. */
final class Light {
  /** Taught colours within this distance count as alike. */
  private static final double ALIKE = 0.1;

  private final List<Cell> cells;
  private final List<String> names;
  private final List<Comparison> known;
  private final Values level;
  private final Values red;
  private final Values green;
  private final Values blue;

  private static final class Values {
    private final double[] values;
    private final int[] order;

    Values(double[] values) {
      this.values = values;
      order =
          IntStream.range(0, values.length)
              .boxed()
              .sorted(Comparator.comparingDouble(i -> values[i]))
              .mapToInt(i -> i)
              .toArray();
    }

    double median(double[] weights) {
      double rest = 0;
      for (double weight : weights) {
        rest += weight / 2;
      }
      for (int i : order) {
        rest -= weights[i];
        if (rest < 0) {
          return values[i];
        }
      }
      return 1;
    }
  }

  Light(Map<Cell, Fit> fits) {
    cells = List.copyOf(fits.keySet());
    names = fits.values().stream().map(fit -> fit.example().name).toList();
    known = fits.values().stream().map(Fit::comparison).toList();

    level = new Values(known.stream().mapToDouble(Comparison::level).toArray());
    red = tint(0);
    green = tint(1);
    blue = tint(2);
  }

  /** As told by the cells whose pattern is the bare board's. */
  static Light ofBareBoard(Map<Cell, Fit> fits) {
    Map<Cell, Fit> alike = new TreeMap<>(fits);
    alike.values().removeIf(fit -> fit.comparison().correlation() < 0.7);
    // A few cells correlate by chance, on another board too.
    return new Light(alike.size() * 12 < fits.size() ? Map.of() : alike);
  }

  private Values tint(int channel) {
    return new Values(
        known.stream().mapToDouble(one -> one.ratio(channel) / one.level()).toArray());
  }

  /**
   * A cell has no say in its own light, nor has a piece in that of its kind, or a wrong colour
   * would excuse itself. Cameras do not scale all colours alike, so for a fit the cells of a like
   * colour have most say.
   */
  Gain at(Cell cell, @Nullable Fit fit) {
    double[] near = new double[cells.size()];
    double[] wide = new double[cells.size()];
    for (int i = 0; i < near.length; i++) {
      int down = cells.get(i).row() - cell.row();
      int across = cells.get(i).column() - cell.column();
      double far = down * down + across * across;
      if (far > 0 && (fit == null || fit.isEmpty() || !fit.example().name.equals(names.get(i)))) {
        double unlike =
            fit == null ? 1 : 1 + fit.comparison().taughtDistance(known.get(i)) / (ALIKE * ALIKE);
        // A shadow is local, while the colour of the light changes slowly.
        near[i] = 1 / ((1 + far) * (1 + far) * unlike);
        wide[i] = fit == null ? known.get(i).paleness() : 1 / ((9 + far) * unlike * unlike);
      }
    }
    double all = level.median(near);
    return new Gain(all * red.median(wide), all * green.median(wide), all * blue.median(wide));
  }
}
