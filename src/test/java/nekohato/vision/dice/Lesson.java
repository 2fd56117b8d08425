package nekohato.vision.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import nekohato.dice.camera.scene.Cube;
import nekohato.dice.camera.scene.RandomScene;

/** Labels what the reader's own first steps find in a drawn scene. */
record Lesson(Pyramid pyramid, List<Spot> spots, List<Cube> dice) {
  private static final int OTHER_SPOTS = 12;
  private static final Set<Integer> NO_FACE = Set.of(Opinion.NO_DIE, Opinion.PART, Opinion.SIDE);

  static Lesson draw(Random random) {
    RandomScene scene = RandomScene.draw(random);
    var pyramid = new Pyramid(scene.picture());
    return new Lesson(pyramid, Spots.in(pyramid), scene.dice());
  }

  /** Pips on the sides are left out: the network may call them either. */
  List<Example> pipExamples(Random random) {
    List<Example> examples = new ArrayList<>();
    for (int rank = 0; rank < spots.size(); rank++) {
      Spot spot = spots.get(rank);
      if (owner(spot, true) != null) {
        examples.add(new Example(pyramid, Layout.of(spot), Set.of(1)));
      } else if (owner(spot, false) == null && random.nextInt(rank + 1) < OTHER_SPOTS) {
        examples.add(new Example(pyramid, Layout.of(spot), Set.of(0)));
      }
    }
    return examples;
  }

  List<Example> faceExamples(Network pipNetwork, Random random) {
    List<Spot> pips = Pips.among(spots, pyramid, pipNetwork);
    List<Layout> layouts =
        new ArrayList<>(Layouts.among(pips.subList(0, Math.min(40, pips.size()))));
    spots.stream()
        .filter(spot -> !pips.contains(spot))
        .limit(2)
        .map(Layout::of)
        .forEach(layouts::add);
    double crowding = Math.min(1, 120.0 / layouts.size());
    List<Example> examples = new ArrayList<>();
    for (Layout layout : layouts) {
      Set<Integer> classes = classes(layout);
      if (classes.equals(Set.of(layout.face()))
          || random.nextDouble() < crowding * share(layout, classes)) {
        examples.add(new Example(pyramid, layout, classes));
      }
    }
    return examples;
  }

  /** Pairs and parts of faces far outnumber the rest, and are mostly easy. */
  private static double share(Layout layout, Set<Integer> classes) {
    boolean pair = layout.face() == 2;
    if (classes.equals(Set.of(Opinion.PART))) {
      return pair ? 0.04 : 0.12;
    }
    if (classes.equals(Set.of(Opinion.SIDE))) {
      return pair ? 0.5 : layout.face() == 1 ? 0.6 : 1;
    }
    return pair ? 0.15 : 0.6;
  }

  private Set<Integer> classes(Layout layout) {
    List<Cube> tops = owners(layout, true);
    List<Cube> sides = owners(layout, false);
    Cube centred =
        dice.stream()
            .filter(die -> layout.distance(die.x(), die.y()) < 0.06 * die.size())
            .findAny()
            .orElse(null);
    if (ofOneDie(tops, layout)) {
      return Set.of(centred == null ? Opinion.PART : centred.face());
    }
    if (ofOneDie(sides, layout)) {
      return Set.of(Opinion.SIDE);
    }
    // A network cannot see which spots were fitted, so a mixture has no single right answer.
    if (centred != null) {
      return Set.of(Opinion.NO_DIE, Opinion.PART, centred.face());
    }
    boolean onDie = dice.stream().anyMatch(die -> die.covers(layout.x(), layout.y()));
    return onDie || !tops.isEmpty() || !sides.isEmpty() ? NO_FACE : Set.of(Opinion.NO_DIE);
  }

  private static boolean ofOneDie(List<Cube> owners, Layout layout) {
    return owners.size() == layout.face() && owners.stream().distinct().count() == 1;
  }

  private List<Cube> owners(Layout layout, boolean onTop) {
    return layout.pips().stream().map(pip -> owner(pip, onTop)).filter(Objects::nonNull).toList();
  }

  /** The die that has this spot as a pip on its top, or on a side; or null. */
  private Cube owner(Spot spot, boolean onTop) {
    for (Cube die : dice) {
      if (spot.distance(die.x(), die.y()) < 1.5 * die.size()) {
        for (Cube.Pip pip : die.pips()) {
          double ratio = spot.radius() / Math.max(1.6, pip.radius());
          if (pip.onTop() == onTop
              && spot.distance(pip.x(), pip.y()) < 0.6 * pip.radius() + 0.3
              && ratio > (onTop ? 0.62 : 0.4)
              && ratio < 1.6) {
            return die;
          }
        }
      }
    }
    return null;
  }
}
