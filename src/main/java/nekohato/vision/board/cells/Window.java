package nekohato.vision.board.cells;

import java.util.List;
import java.util.stream.IntStream;

/** How much each pixel of a cell counts. It fades at the edge, where the neighbours intrude. */
final class Window {
  /** How far a neighbour may hang over a cell, in pixels. */
  private static final double OVERHANG = 6.5;

  private static final double FADE = 3;

  private static final List<Window> WITHOUT_SIDES =
      IntStream.range(0, 16).mapToObj(sides -> new Window(sides, OVERHANG)).toList();

  private static final int ALL_SIDES = 15;
  static final Window WHOLE = without(0);
  static final Window CENTRE = without(ALL_SIDES);
  static final Window MIDDLE = ofWidth(17);

  /** They add up to 1. */
  final float[] weights = new float[Patch.CELL * Patch.CELL];

  /** The same for a piece's outermost band, where only the hue counts; all 0 for other windows. */
  final float[] rim = new float[Patch.CELL * Patch.CELL];

  /** From 0 to 1, how surely each pixel is on a piece's face; all 0 for other windows. */
  final float[] face = new float[Patch.CELL * Patch.CELL];

  private Window(int sides, double cut) {
    float sum = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] =
          fade(i % Patch.CELL, (sides >> 3 & 1) * cut, (sides >> 1 & 1) * cut)
              * fade(i / Patch.CELL, (sides & 1) * cut, (sides >> 2 & 1) * cut);
      sum += weights[i];
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= sum;
    }
  }

  /** For a piece of that many pixels. Its edge is left to the rim, as shadows fall there. */
  static Window ofPiece(int width) {
    Window window = ofWidth(width - 1.5);
    float sum = 0;
    for (int i = 0; i < window.rim.length; i++) {
      int row = i / Patch.CELL;
      double middle = (Patch.CELL - 1) / 2.0;
      double out = Math.max(Math.abs(i % Patch.CELL - middle), Math.abs(row - middle));
      window.rim[i] = (float) Math.max(0, 1 - Math.abs(width / 2.0 - 1.2 - out) / 1.2);
      sum += window.rim[i];
      window.face[i] =
          (float) Math.max(0, Math.min(1, (Math.min(width, 22) / 2.0 - 0.7 - out) / 1.5));
    }
    for (int i = 0; i < window.rim.length; i++) {
      window.rim[i] /= sum;
    }
    return window;
  }

  /** A square of that many pixels. */
  static Window ofWidth(double width) {
    return new Window(ALL_SIDES, (Patch.CELL - width) / 2);
  }

  /** Leaves out what a neighbour may hang over. The bits are north, east, south and west. */
  static Window without(int sides) {
    return WITHOUT_SIDES.get(sides);
  }

  private static float fade(int pixel, double cutStart, double cutEnd) {
    double inside = Math.min(pixel + 0.5 - cutStart, Patch.CELL - pixel - 0.5 - cutEnd);
    return (float) Math.max(0, Math.min(1, inside / FADE));
  }
}
