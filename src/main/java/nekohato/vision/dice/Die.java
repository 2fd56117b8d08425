package nekohato.vision.dice;

/**
 * A die in a picture, measured in the picture's pixels.
 *
 * @param x the middle of its top face, as is {@code y}
 * @param size roughly the length of its edge
 * @param face 1 to 6; only a guess unless the die is {@link #sure}
 * @param confidence 0 to 1
 */
public record Die(double x, double y, double size, int face, double confidence) {
  /** The least confidence at which a face is taken as read. */
  public static final double SURE = 0.75;

  public boolean sure() {
    return confidence >= SURE;
  }
}
