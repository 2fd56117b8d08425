package nekohato.vision.board;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.image.Plane;
import nekohato.vision.board.image.Pyramid;

/** Finds what a person could do better about a picture. */
final class PictureCheck {
  private static final int SIDE = 32;
  private static final int CELLS_SAMPLED = 24;

  /** In pixels: a smaller cell has less detail than the reader uses. */
  private static final int MIN_CELL = 24;

  /** A cell's shortest side against the longest of any, as at a tilt of about 50 degrees. */
  private static final double MIN_SQUARENESS = 0.5;

  private static final double MIN_SHARPNESS = 0.55;

  /** The sharpness of an edge that is spread over an eighth of a cell. */
  private static final double SOFT_EDGE = 0.12;

  private static final double BURNT = 0.93;

  private PictureCheck() {}

  static Set<PictureFault> faults(
      Pyramid picture, Collection<CellReading> cells, double taughtSharpness) {
    List<Quad> outlines = cells.stream().map(CellReading::outline).toList();
    double shortest = Double.MAX_VALUE;
    double longest = 0;
    for (Quad outline : outlines) {
      for (int side = 0; side < 4; side++) {
        shortest = Math.min(shortest, outline.side(side));
        longest = Math.max(longest, outline.side(side));
      }
    }
    Set<PictureFault> faults = EnumSet.noneOf(PictureFault.class);
    if (shortest < MIN_SQUARENESS * longest) {
      faults.add(PictureFault.TOO_SLANTED);
    }
    if (shortest + longest < 2 * MIN_CELL) {
      faults.add(PictureFault.TOO_FAR);
    } else if (sharpness(picture, outlines)
        < Math.min(SOFT_EDGE, MIN_SHARPNESS * taughtSharpness)) {
      faults.add(PictureFault.BLUR);
    }
    if (cells.stream().anyMatch(cell -> !cell.sure() && isBurnt(above(picture, cell.outline())))) {
      faults.add(PictureFault.GLARE);
    }
    return faults;
  }

  /** Fine detail against coarse detail, which depends little on the light or on what is shown. */
  static double sharpness(Pyramid picture, List<Quad> outlines) {
    double fine = 0;
    double coarse = 1e-9;
    for (int index = 0; index < outlines.size(); index += outlines.size() / CELLS_SAMPLED + 1) {
      float[] grey = above(picture, outlines.get(index)).values;
      for (int y = 0; y < SIDE - 4; y++) {
        for (int i = y * SIDE, end = i + SIDE - 4; i < end; i++) {
          fine += Math.pow(grey[i + 1] - grey[i], 2) + Math.pow(grey[i + SIDE] - grey[i], 2);
          coarse += Math.pow(grey[i + 4] - grey[i], 2) + Math.pow(grey[i + 4 * SIDE] - grey[i], 2);
        }
      }
    }
    return fine / coarse;
  }

  private static boolean isBurnt(Plane cell) {
    int burnt = 0;
    for (float value : cell.values) {
      burnt += value > BURNT ? 1 : 0;
    }
    return burnt > cell.values.length / 16;
  }

  private static Plane above(Pyramid picture, Quad outline) {
    return picture.grey(Homography.ofGrid(SIDE, SIDE, outline), SIDE, SIDE);
  }
}
