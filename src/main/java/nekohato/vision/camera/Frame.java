package nekohato.vision.camera;

import java.awt.image.BufferedImage;
import nekohato.vision.picture.Pictures;
import org.jspecify.annotations.Nullable;

/** One picture from the camera. It is decoded whole only if somebody asks, and then once. */
public final class Frame {
  private final byte[] jpeg;
  private final BufferedImage thumbnail;
  private @Nullable BufferedImage pixels;

  /** Throws an {@code UnreadableException} for a damaged one, which webcams send now and then. */
  public Frame(byte[] jpeg) {
    this.jpeg = jpeg;
    this.thumbnail = Pictures.thumbnail(jpeg);
  }

  public BufferedImage thumbnail() {
    return thumbnail;
  }

  public BufferedImage pixels() {
    if (pixels == null) {
      pixels = Pictures.decode(jpeg);
    }
    return pixels;
  }
}
