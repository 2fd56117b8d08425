package nekohato.vision.dice;

/** What the face network makes of a layout. Classes 1 to 6 are a top face with that many pips. */
final class Opinion {
  static final int NO_DIE = 0;

  /** Some pips of a top face, off its middle. */
  static final int PART = 7;

  static final int SIDE = 8;
  static final int CLASSES = 9;

  /** What remains of the network's confidence when it sees pips that were not found as spots. */
  private static final double UNCONFIRMED = 0.83;

  private static final double UNDENIABLE = 0.93;

  private final Layout layout;
  private final float[] probabilities;

  Opinion(Layout layout, float[] probabilities) {
    this.layout = layout;
    this.probabilities = probabilities;
  }

  Layout layout() {
    return layout;
  }

  /** The mean of this look and another. */
  Opinion with(float[] other) {
    float[] mean = new float[CLASSES];
    for (int kind = 0; kind < CLASSES; kind++) {
      mean[kind] = (probabilities[kind] + other[kind]) / 2;
    }
    return new Opinion(layout, mean);
  }

  /** With half the confidence. */
  Opinion doubted() {
    return with(new float[CLASSES]);
  }

  Opinion sized(double size) {
    return new Opinion(
        new Layout(layout.pips(), layout.x(), layout.y(), layout.angle(), size), probabilities);
  }

  int face() {
    int best = 1;
    for (int face = 2; face <= 6; face++) {
      best = probabilities[face] > probabilities[best] ? face : best;
    }
    return best;
  }

  /** That the layout is the middle of a top face which shows {@link #face}. */
  double confidence() {
    int face = face();
    return probabilities[face] * (face == layout.face() ? 1 : UNCONFIRMED);
  }

  /** A face this clear is a die, however near another or unlike it. */
  boolean undeniable() {
    return confidence() > UNDENIABLE;
  }

  /** That the layout lies on a top face at all. */
  double onTop() {
    return onDie() - probabilities[SIDE];
  }

  double onDie() {
    return 1 - probabilities[NO_DIE];
  }
}
