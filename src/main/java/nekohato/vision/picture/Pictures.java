package nekohato.vision.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import nekohato.game.Message;
import nekohato.game.UnreadableException;

/** Turns an untrusted file into pixels, in little memory. */
public final class Pictures {
  private static final int MAX_MEGABYTES = 20;
  public static final int MAX_BYTES = MAX_MEGABYTES << 20;

  /** The most heap that decoding and reading one picture takes. */
  public static final int WORKING_BYTES = 40 << 20;

  /** The side of a JPEG block, which becomes one pixel of a thumbnail. */
  public static final int THUMBNAIL_STEP = 8;

  /** Of 2²⁰ pixels each, since a "64 megapixel" sensor has a little over 64 million. */
  private static final int MAX_MEGAPIXELS = 64;

  /** JPEG's own limit. A PNG could be one row that fills the heap. */
  private static final int MAX_SIDE = 65_535;

  private static final int DECODED_SIDE = 2048;

  /** The largest picture at three bytes a pixel. A PNG may have eight. */
  private static final int DECODED_BYTES = 3 * DECODED_SIDE * DECODED_SIDE;

  /** Each scan of a progressive JPEG costs a whole decoding. Encoders write about ten. */
  static final int MAX_SCANS = 24;

  /** Enough for a progressive phone photo of 25 megapixels. A larger one is read at an eighth. */
  private static final int MAX_NATIVE_BYTES = 72 << 20;

  private static final float QUALITY = 0.9f;

  private static final Pattern HEIC = Pattern.compile("(?s).{4}ftyp(hei.|hev.|mif1|msf1)");
  private static final Pattern CUT_SHORT = Pattern.compile("(?i)premature end|instead of RST");

  static {
    // Java2D would otherwise look for a display whenever DISPLAY is set.
    System.setProperty("java.awt.headless", "true");
  }

  private Pictures() {}

  /** The pixels of {@link #read}. */
  public static BufferedImage decode(byte[] file) {
    return read(file).pixels();
  }

  /**
   * A JPEG or PNG the right way up, subsampled to at most 2048 pixels a side.
   *
   * @throws UnreadableException if it is too large, damaged, or in another format
   */
  public static Picture read(byte[] file) {
    if (file.length > MAX_BYTES) {
      throw refusal("picture.too-many-bytes", MAX_MEGABYTES);
    }
    String start = new String(file, 0, Math.min(file.length, 12), ISO_8859_1);
    boolean jpeg = start.startsWith("\377\330\377");
    if (!jpeg && !start.startsWith("\211PNG")) {
      throw refusal(HEIC.matcher(start).matches() ? "picture.heic" : "picture.other-format");
    }
    Picture stored = orDamaged(() -> jpeg ? jpeg(file) : pixels(file, "png"));
    return new Picture(Orientation.of(file, jpeg).correct(stored.pixels()), stored.step());
  }

  /**
   * A camera's frame at an eighth of its size, in a small part of the time that decoding takes.
   *
   * @throws UnreadableException if it is damaged
   */
  public static BufferedImage thumbnail(byte[] jpeg) {
    return orDamaged(() -> JpegThumbnail.of(jpeg));
  }

  /** An opaque picture as a JPEG of good quality. */
  public static byte[] encode(BufferedImage picture) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam param = writer.getDefaultWriteParam();
    param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    param.setCompressionQuality(QUALITY);
    var file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(picture, null, null), param);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return file.toByteArray();
  }

  static void requireSize(int width, int height) {
    if ((long) width * height > MAX_MEGAPIXELS * (1L << 20) || Math.max(width, height) > MAX_SIDE) {
      throw tooManyPixels();
    }
  }

  static UnreadableException tooManyPixels() {
    return refusal("picture.too-many-pixels", MAX_MEGAPIXELS);
  }

  private static Picture jpeg(byte[] file) throws IOException {
    return JpegFrame.nativeBytes(file) > MAX_NATIVE_BYTES
        ? new Picture(JpegThumbnail.of(file), THUMBNAIL_STEP)
        : pixels(file, "jpeg");
  }

  private static <T> T orDamaged(Callable<T> decoder) {
    try {
      return decoder.call();
    } catch (UnreadableException e) {
      throw e;
    } catch (Exception e) {
      throw refusal("picture.damaged");
    }
  }

  private static Picture pixels(byte[] file, String format) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    // The JPEG decoder only warns of missing data, and paints grey where a die may have been.
    var cutShort = new AtomicBoolean();
    reader.addIIOReadWarningListener(
        (source, warning) -> cutShort.compareAndSet(false, CUT_SHORT.matcher(warning).find()));
    try (var input = new BytesInput(file)) {
      reader.setInput(input, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
      ImageReadParam param = subsampling(reader);
      BufferedImage picture = reader.read(0, param);
      if (cutShort.get()) {
        throw refusal("picture.damaged");
      }
      return new Picture(picture, param.getSourceXSubsampling());
    } finally {
      reader.dispose();
    }
  }

  private static ImageReadParam subsampling(ImageReader reader) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    requireSize(width, height);
    int step = JpegFrame.divideUp(Math.max(width, height), DECODED_SIDE);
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
