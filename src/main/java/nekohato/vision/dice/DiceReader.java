package nekohato.vision.dice;

import static java.util.Comparator.comparingDouble;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** Reads the dice in a picture. One reader may serve many threads. */
public final class DiceReader {
  private static final Network PIPS = Network.forPips().trained();
  private static final Network FACES = Network.forFaces().trained();

  /** In edges: nearer than this to the picture's border, a face may have pips beyond it. */
  private static final double MARGIN = 0.33;

  /** In edges: a face nearer than this to a die's top is that top again, or one of its sides. */
  private static final double APART = 0.85;

  private static final double LIKELY = 0.4;

  public Reading read(BufferedImage picture) {
    var pyramid = new Pyramid(picture);
    Reading byBrightness = read(pyramid);
    if (!byBrightness.sure()) {
      return byBrightness;
    }
    // Pips may differ from their die in hue alone, as green ones on purple do under a flash.
    var dice = new ArrayList<>(byBrightness.dice());
    for (Pyramid hue : List.of(pyramid.hue(0.7f, -0.7f, 0), pyramid.hue(-0.35f, -0.35f, 0.7f))) {
      for (Die die : read(hue).dice()) {
        if (isMissed(die, dice)) {
          dice.add(die);
        }
      }
    }
    dice.sort(comparingDouble(Die::x));
    return new Reading(dice, dice.stream().allMatch(Die::sure));
  }

  /** Coloured specks are common, so a die that shows in hue alone must be like the others. */
  private static boolean isMissed(Die die, List<Die> others) {
    return die.confidence() > LIKELY
        && others.stream()
            .allMatch(
                other ->
                    Math.hypot(die.x() - other.x(), die.y() - other.y()) > APART * other.size()
                        && Math.abs(Math.log(die.size() / other.size())) < Math.log(2));
  }

  private static Reading read(Pyramid pyramid) {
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
