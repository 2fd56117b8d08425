package nekohato.vision.board.image;

import java.awt.image.BufferedImage;

/** Turns numbers back into pictures. */
public final class Images {
  private Images() {}

  /** A square picture, from red, green and blue of each pixel in turn. */
  public static BufferedImage of(float[] colour, int side) {
    var image = new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR);
    for (int i = 0; i < side * side; i++) {
      int rgb = 0;
      for (int channel = 0; channel < 3; channel++) {
        rgb = (rgb << 8) | Math.min(255, Math.round(255 * colour[3 * i + channel]));
      }
      image.setRGB(i % side, i / side, rgb);
    }
    return image;
  }
}
