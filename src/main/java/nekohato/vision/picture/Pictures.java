package nekohato.vision.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import nekohato.game.Message;
import nekohato.game.UnreadableException;

/** Turns an untrusted file into pixels, in little memory. */
public final class Pictures {
  private static final int MAX_MEGABYTES = 20;
  public static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private static final int MAX_MEGAPIXELS = 64;

  /** JPEG's own limit. A PNG could be one row that fills the heap. */
  private static final int MAX_SIDE = 65_535;

  private static final int DECODED_SIDE = 2048;

  /** The largest picture at three bytes a pixel. A PNG may have eight. */
  private static final int DECODED_BYTES = 3 * DECODED_SIDE * DECODED_SIDE;

  /** Each scan of a progressive JPEG costs a whole decoding. Encoders write about ten. */
  private static final int MAX_SCANS = 24;

  private static final Pattern HEIC = Pattern.compile("(?s).{4}ftyp(hei.|hev.|mif1|msf1)");
  private static final Pattern CUT_SHORT = Pattern.compile("(?i)premature end|truncated");

  static {
    // Java2D would otherwise look for a display whenever DISPLAY is set.
    System.setProperty("java.awt.headless", "true");
  }

  private Pictures() {}

  /**
   * A JPEG or PNG the right way up, subsampled to at most 2048 pixels a side.
   *
   * @throws UnreadableException if it is too large, damaged, or in another format
   */
  public static BufferedImage decode(byte[] file) {
    if (file.length > MAX_BYTES) {
      throw refusal("picture.too-many-bytes", MAX_MEGABYTES);
    }
    String start = new String(file, 0, Math.min(file.length, 12), ISO_8859_1);
    if (start.startsWith("\377\330\377")) {
      BufferedImage stored = pixels(file, "jpeg");
      return Orientation.of(file).correct(stored);
    }
    if (start.startsWith("\211PNG")) {
      return Orientation.UPRIGHT.correct(pixels(file, "png"));
    }
    throw refusal(HEIC.matcher(start).matches() ? "picture.heic" : "picture.other-format");
  }

  private static BufferedImage pixels(byte[] file, String format) {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    // The JPEG decoder only warns of missing data, and paints grey where a die may have been.
    var cutShort = new AtomicBoolean();
    reader.addIIOReadWarningListener(
        (source, warning) -> cutShort.compareAndSet(false, CUT_SHORT.matcher(warning).find()));
    try (var input = new BytesInput(file)) {
      reader.setInput(input, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
      BufferedImage picture = reader.read(0, subsampling(reader));
      if (cutShort.get()) {
        throw refusal("picture.damaged");
      }
      return picture;
    } catch (UnreadableException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw refusal("picture.damaged");
    } finally {
      reader.dispose();
    }
  }

  private static ImageReadParam subsampling(ImageReader reader) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    int side = Math.max(width, height);
    if ((long) width * height > MAX_MEGAPIXELS * 1_000_000L || side > MAX_SIDE) {
      throw refusal("picture.too-many-pixels", MAX_MEGAPIXELS);
    }
    int step = (side + DECODED_SIDE - 1) / DECODED_SIDE;
    long bytes =
        (long) width * height * reader.getImageTypes(0).next().getColorModel().getPixelSize() / 8;
    while (bytes / step / step > DECODED_BYTES) {
      step++;
    }
    ImageReadParam param = reader.getDefaultReadParam();
    param.setSourceSubsampling(step, step, 0, 0);
    param.setSourceProgressivePasses(0, MAX_SCANS);
    return param;
  }

  private static UnreadableException refusal(String key, Object... arguments) {
    return new UnreadableException(Message.of(key, arguments));
  }
}
