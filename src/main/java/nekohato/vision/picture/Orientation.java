package nekohato.vision.picture;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.lang.ByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** How a camera was held, as EXIF numbers it from 1 to 8. */
record Orientation(int code) {
  private static final Orientation UPRIGHT = new Orientation(1);
  private static final int EXIF_CHUNK = 0x65584966; // "eXIf"

  static Orientation of(byte[] file, boolean jpeg) {
    try {
      Metadata metadata =
          jpeg
              ? JpegMetadataReader.readMetadata(
                  new ByteArrayInputStream(file), List.of(new ExifReader()))
              : ofPng(file);
      var exif = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
      Integer code = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
      return code == null || code < 1 || code > 8 ? UPRIGHT : new Orientation(code);
    } catch (JpegProcessingException | IOException | RuntimeException | StackOverflowError e) {
      // Broken or endlessly nested metadata does not spoil the pixels.
      return UPRIGHT;
    }
  }

  /** Only the EXIF chunk: the library's PNG reader would inflate text chunks of any size. */
  private static Metadata ofPng(byte[] png) {
    var metadata = new Metadata();
    ByteBuffer chunks = ByteBuffer.wrap(png);
    for (int at = 8;
        at + 12 <= png.length && chunks.getInt(at) >= 0;
        at += 12 + chunks.getInt(at)) {
      if (chunks.getInt(at + 4) == EXIF_CHUNK) {
        new ExifReader().extract(new ByteArrayReader(png, at + 8), metadata);
        break;
      }
    }
    return metadata;
  }

  /** The picture the right way up, and opaque. */
  BufferedImage correct(BufferedImage stored) {
    if (code == 1 && stored.getType() == BufferedImage.TYPE_3BYTE_BGR) {
      return stored;
    }
    int width = stored.getWidth();
    int height = stored.getHeight();
    boolean sideways = code >= 5;
    var upright =
        new BufferedImage(
            sideways ? height : width, sideways ? width : height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = upright.createGraphics();
    graphics.drawImage(stored, turn(width, height), null);
    graphics.dispose();
    return upright;
  }

  private AffineTransform turn(float width, float height) {
    return switch (code) {
      case 2 -> new AffineTransform(-1, 0, 0, 1, width, 0);
      case 3 -> new AffineTransform(-1, 0, 0, -1, width, height);
      case 4 -> new AffineTransform(1, 0, 0, -1, 0, height);
      case 5 -> new AffineTransform(0, 1, 1, 0, 0f, 0);
      case 6 -> new AffineTransform(0, 1, -1, 0, height, 0);
      case 7 -> new AffineTransform(0, -1, -1, 0, height, width);
      case 8 -> new AffineTransform(0, -1, 1, 0, 0, width);
      default -> new AffineTransform();
    };
  }
}
