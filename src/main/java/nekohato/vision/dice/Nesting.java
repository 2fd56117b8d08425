package nekohato.vision.dice;

import java.util.List;

/** Spots faces whose pips are themselves dice: two white dice in a dark tray look like a two. */
final class Nesting {
  private static final double CERTAIN = 0.99;

  /** A die that passes for a pip is at most this many of that pip's radii wide. */
  private static final double WIDEST = 3.5;

  private final List<Layout> dice;

  Nesting(List<Opinion> opinions) {
    dice = opinions.stream().filter(Opinion::undeniable).map(Opinion::layout).toList();
  }

  boolean isMadeOfDice(Opinion outer) {
    return holdsSeveralPips(outer) || isTwoOfDice(outer);
  }

  /** Two ones in a tray cannot be told from a clear two with a glint in each pip. */
  boolean isAmbiguous(Opinion outer) {
    return outer.confidence() > CERTAIN && isTwoOfDice(outer) && !holdsSeveralPips(outer);
  }

  private boolean holdsSeveralPips(Opinion outer) {
    return outer.layout().pips().stream().anyMatch(pip -> isDie(pip, 2));
  }

  private boolean isTwoOfDice(Opinion outer) {
    return outer.layout().face() == 2
        && outer.layout().pips().stream().allMatch(pip -> isDie(pip, 1));
  }

  private boolean isDie(Spot pip, int leastFace) {
    return dice.stream()
        .anyMatch(
            die ->
                die.face() >= leastFace
                    && die.size() < WIDEST * pip.radius()
                    && die.pipRadius() < pip.radius() / 2
                    && pip.distance(die.x(), die.y()) < pip.radius());
  }
}
