package nekohato.vision.dice;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Settles overlapping opinions into dice, and keeps what they leave unexplained as doubts. */
final class Selection {
  /** In edges. A side's middle is within 0.71 of its top's, and a neighbour's top about 1 away. */
  private static final double SIDE_REACH = 0.85;

  /** In edges: no pip of a die's sides lies further from the middle of its top. */
  private static final double DIE_REACH = 1.5;

  private static final double LIKELY_TOP = 0.55;
  private static final double LIKELY_SIDE = 0.85;

  /** Below this an opinion speaks only of loose pips, which must then be well formed. */
  private static final double FRAGMENT = 0.1;

  private Selection() {}

  static List<Opinion> among(List<Opinion> all) {
    var nesting = new Nesting(all);
    List<Opinion> opinions =
        all.stream().filter(opinion -> !nesting.isMadeOfDice(opinion)).toList();
    Optional<Layout> model =
        opinions.stream()
            .filter(opinion -> opinion.confidence() >= Die.SURE)
            .map(Opinion::layout)
            .max(comparingDouble(layout -> layout.face() * layout.pipRadius() * layout.contrast()));
    List<Opinion> ranked =
        opinions.stream()
            .filter(opinion -> model.isEmpty() || couldLieBeside(model.get(), opinion))
            .sorted(comparingDouble(Opinion::confidence).reversed())
            .toList();
    List<Opinion> dice = new ArrayList<>();
    for (Opinion opinion : ranked) {
      double reach = opinion.undeniable() ? 0 : SIDE_REACH;
      if (opinion.onTop() > LIKELY_TOP && clearOf(dice, opinion.layout(), reach)) {
        dice.add(opinion);
      }
    }
    // A side like those of the other dice, with no top beside it, belongs to a die that was missed.
    for (Opinion opinion : ranked) {
      boolean alike = model.isEmpty() || model.get().dark() == opinion.layout().dark();
      if (alike && opinion.onDie() > LIKELY_SIDE && clearOf(dice, opinion.layout(), DIE_REACH)) {
        dice.add(opinion);
      }
    }
    all.stream().filter(nesting::isAmbiguous).map(Opinion::doubted).forEach(dice::add);
    return dice;
  }

  /** Once one die is sure, specks and glints far smaller or fainter than its pips are no dice. */
  private static boolean couldLieBeside(Layout model, Opinion opinion) {
    Layout layout = opinion.layout();
    if (opinion.undeniable()) {
      return layout.face() > 2 || layout.size() > model.size() / 3;
    }
    if (opinion.confidence() < FRAGMENT && layout.quality() < model.quality() / 4) {
      return false;
    }
    // A big one would overstate the pips of the other faces.
    double ratio = layout.pipRadius() / Math.min(model.pipRadius(), model.size() / 7);
    return ratio > 0.55 && ratio < 3.5 && layout.contrast() > model.contrast() / 5;
  }

  private static boolean clearOf(List<Opinion> dice, Layout layout, double reach) {
    return dice.stream()
        .map(Opinion::layout)
        .noneMatch(
            die ->
                die.holdsPipOf(layout)
                    || die.distance(layout.x(), layout.y()) < reach * die.size());
  }
}
