package nekohato.vision.dice;

import static java.util.Comparator.comparingDouble;

import java.awt.image.BufferedImage;
import java.util.List;

/** Reads the dice in a picture. One reader may serve many threads. */
public final class DiceReader {
  private static final Network PIPS = Network.forPips().trained();
  private static final Network FACES = Network.forFaces().trained();

  /** In edges: nearer than this to the picture's border, a face may have pips beyond it. */
  private static final double MARGIN = 0.33;

  public Reading read(BufferedImage picture) {
    var pyramid = new Pyramid(picture);
    List<Spot> pips = Pips.among(Spots.in(pyramid), pyramid, PIPS);
    Survey survey = Survey.of(Layouts.among(pips), pyramid, FACES);
    List<Die> dice =
        Selection.among(survey.opinions()).stream()
            .map(opinion -> die(opinion, pyramid))
            .sorted(comparingDouble(Die::x))
            .toList();
    // With this many dice, the pips left off a full list may have been those of one more.
    boolean crowded =
        pips.size() == Pips.MOST && dice.stream().mapToInt(Die::face).sum() > Pips.MOST / 2;
    return new Reading(dice, !crowded && survey.complete() && dice.stream().allMatch(Die::sure));
  }

  private static Die die(Opinion opinion, Pyramid pyramid) {
    Layout layout = opinion.layout();
    double toBorder =
        Math.min(
            Math.min(layout.x(), pyramid.width() - layout.x()),
            Math.min(layout.y(), pyramid.height() - layout.y()));
    double confidence =
        (toBorder < MARGIN * layout.size() ? opinion.doubted() : opinion).confidence();
    int scale = pyramid.shrinkage();
    return new Die(
        layout.x() * scale, layout.y() * scale, layout.size() * scale, opinion.face(), confidence);
  }
}
