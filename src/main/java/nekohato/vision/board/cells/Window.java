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

  static final int ALL_SIDES = 15;
  static final Window WHOLE = without(0);
  static final Window MIDDLE = ofWidth(17);

  /** They add up to 1. */
  final float[] weights = new float[Patch.CELL * Patch.CELL];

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
