package nekohato.vision.dice;

import java.util.Random;
import java.util.Set;

/** A layout in a drawn scene, and the classes that a network may rightly give it. */
record Example(Pyramid pyramid, Layout layout, Set<Integer> classes) {
  /** The layout a little off, so that no patch is seen twice. */
  Layout shaken(Random random) {
    double shift = 0.015 * layout.size();
    boolean lone = layout.face() == 1;
    return new Layout(
        layout.pips(),
        layout.x() + shift * random.nextGaussian(),
        layout.y() + shift * random.nextGaussian(),
        layout.angle() + (lone ? 0.2 : 0.06) * random.nextGaussian(),
        layout.size() * Math.exp(0.07 * random.nextGaussian()));
  }
}
