package nekohato.dice.camera;

import java.awt.image.BufferedImage;
import java.util.List;
import nekohato.vision.dice.Reading;

/**
 * A reading as a page draws it over its picture, whatever size that is shown at.
 *
 * @param dice from left to right
 */
public record Sighting(boolean sure, List<Mark> dice) {
  static final Reading NOTHING = new Reading(List.of(), false);

  /** {@code x} and {@code size} are shares of the picture's width, and {@code y} of its height. */
  public record Mark(double x, double y, double size, int face, boolean sure) {}

  public static Sighting of(BufferedImage picture, Reading reading) {
    int width = picture.getWidth();
    int height = picture.getHeight();
    return new Sighting(
        reading.sure(),
        reading.dice().stream()
            .map(
                it ->
                    new Mark(
                        it.x() / width, it.y() / height, it.size() / width, it.face(), it.sure()))
            .toList());
  }
}
