package nekohato.vision.dice;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.IntStream;

/** Sifts spots by their near surroundings, so that few layouts have to be tried. */
final class Pips {
  private static final double LEAST_LIKELY = 0.06;
  static final int MOST = 150;

  private Pips() {}

  /** The likeliest first. */
  static List<Spot> among(List<Spot> spots, Pyramid pyramid, Network network) {
    List<float[]> answers =
        network.classify(pyramid, spots.stream().map(Layout::of).toList(), /* mirrored= */ false);
    return IntStream.range(0, spots.size())
        .boxed()
        .filter(i -> answers.get(i)[1] > LEAST_LIKELY)
        .sorted(comparingDouble(i -> answers.get(i)[0]))
        .limit(MOST)
        .map(spots::get)
        .toList();
  }
}
