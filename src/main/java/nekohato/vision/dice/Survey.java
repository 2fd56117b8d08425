package nekohato.vision.dice;

import static java.util.Comparator.comparingInt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The face network's opinions of a picture's layouts.
 *
 * @param complete false when there were too many to look at
 */
record Survey(List<Opinion> opinions, boolean complete) {
  private static final int MOST_LOOKS = 480;

  /** A face this clear needs no second look, and its pips belong to no other layout. */
  private static final double CLEAR = 0.97;

  private static final double HOPELESS = 0.2;

  /** Starts with the fullest layouts, which spares looking at their many parts. */
  static Survey of(List<Layout> layouts, Pyramid pyramid, Network network) {
    Deque<Layout> waiting =
        new ArrayDeque<>(layouts.stream().sorted(comparingInt(Layout::face).reversed()).toList());
    List<Opinion> opinions = new ArrayList<>();
    for (int looks = 0; !waiting.isEmpty() && looks < MOST_LOOKS; ) {
      List<Layout> batch = nextBatch(waiting);
      looks += batch.size();
      for (Opinion opinion : look(batch, pyramid, network)) {
        opinions.add(opinion);
        if (opinion.confidence() > CLEAR && opinion.layout().face() > 1) {
          waiting.removeIf(other -> isSettledBy(opinion.layout(), other));
        }
      }
    }
    return new Survey(opinions, waiting.isEmpty());
  }

  /**
   * A clear face settles its own pips, and specks elsewhere. Far smaller pips within it still
   * count, since the face may be a tray and its pips dice.
   */
  private static boolean isSettledBy(Layout face, Layout layout) {
    boolean tiny = layout.pipRadius() < face.pipRadius() / 3;
    return face.holdsPipOf(layout)
        ? !tiny
        : layout.face() <= 2 && (tiny || layout.contrast() < face.contrast() / 5);
  }

  private static List<Layout> nextBatch(Deque<Layout> waiting) {
    List<Layout> batch = new ArrayList<>();
    int face = waiting.element().face();
    while (batch.size() < Network.BATCH && !waiting.isEmpty() && waiting.element().face() == face) {
      batch.add(waiting.remove());
    }
    return batch;
  }

  /** Leaves out what is plainly no die, and looks again, in a mirror, at what is unclear. */
  private static List<Opinion> look(List<Layout> batch, Pyramid pyramid, Network network) {
    List<Opinion> opinions = new ArrayList<>();
    List<Opinion> unclear = new ArrayList<>();
    List<float[]> answers = network.classify(pyramid, batch, /* mirrored= */ false);
    for (int i = 0; i < batch.size(); i++) {
      var opinion = new Opinion(batch.get(i), answers.get(i));
      if (opinion.onDie() > HOPELESS) {
        (opinion.confidence() > CLEAR ? opinions : unclear).add(opinion);
      }
    }
    List<Layout> again = unclear.stream().map(Opinion::layout).toList();
    List<float[]> mirrored = network.classify(pyramid, again, /* mirrored= */ true);
    for (int i = 0; i < unclear.size(); i++) {
      opinions.add(unclear.get(i).with(mirrored.get(i)));
    }
    opinions.replaceAll(
        opinion ->
            opinion.layout().face() == 1
                ? opinion.sized(Outline.edgeAround(opinion.layout().pips().get(0), pyramid))
                : opinion);
    return opinions;
  }
}
