package nekohato.vision.dice;

import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.concurrency.BoofConcurrency;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayU8;
import boofcv.struct.image.Planar;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A picture at the reader's working size, and halved again and again. Places are in pixels of the
 * working size, counted from the corner of the first pixel.
 */
final class Pyramid {
  private static final int WORKING_SIDE = 1024;
  private static final int SMALLEST_SIDE = 10;

  static {
    // The other cores of a Pi serve the games.
    BoofConcurrency.USE_CONCURRENT = false;
  }

  private final List<Planar<GrayU8>> levels = new ArrayList<>();
  private final int shrinkage;

  Pyramid(BufferedImage picture) {
    this(
        picture,
        (Math.max(picture.getWidth(), picture.getHeight()) + WORKING_SIDE - 1) / WORKING_SIDE);
  }

  private Pyramid(BufferedImage picture, int shrinkage) {
    this(shrunk(picture, shrinkage), shrinkage);
  }

  private Pyramid(Planar<GrayU8> largest, int shrinkage) {
    this.shrinkage = shrinkage;
    Planar<GrayU8> level = largest;
    levels.add(level);
    while (Math.min(level.width, level.height) >= 2 * SMALLEST_SIDE) {
      Planar<GrayU8> half = level.createNew((level.width + 1) / 2, (level.height + 1) / 2);
      for (int band = 0; band < 3; band++) {
        AverageDownSampleOps.down(level.getBand(band), 2, half.getBand(band));
      }
      levels.add(half);
      level = half;
    }
  }

  /**
   * A grey picture of one colour difference, such as red less green. It has half the size, which is
   * all the colour that a JPEG keeps.
   */
  Pyramid hue(float red, float green, float blue) {
    int level = Math.min(1, depth() - 1);
    Planar<GrayU8> colours = levels.get(level);
    var grey = new GrayU8(colours.width, colours.height);
    for (int i = 0; i < grey.data.length; i++) {
      float difference =
          red * (colours.bands[0].data[i] & 0xff)
              + green * (colours.bands[1].data[i] & 0xff)
              + blue * (colours.bands[2].data[i] & 0xff);
      grey.data[i] = (byte) Math.max(0, Math.min(255, 128 + (int) difference));
    }
    Planar<GrayU8> bands = colours.createSameShape();
    Arrays.fill(bands.bands, grey);
    return new Pyramid(bands, shrinkage << level);
  }

  /** Averages a few rows at a time, so that a large picture is never copied whole. */
  private static Planar<GrayU8> shrunk(BufferedImage picture, int step) {
    int width = picture.getWidth();
    int height = picture.getHeight();
    var small =
        new Planar<>(GrayU8.class, (width + step - 1) / step, (height + step - 1) / step, 3);
    var strip = new BufferedImage(width, step, BufferedImage.TYPE_INT_RGB);
    var graphics = strip.createGraphics();
    int[] rgb = new int[width * step];
    for (int y = 0; y < small.height; y++) {
      graphics.drawImage(picture, 0, -y * step, null);
      strip.getRaster().getDataElements(0, 0, width, step, rgb);
      for (int x = 0; x < small.width; x++) {
        int colour = step == 1 ? rgb[x] : mean(rgb, width, x * step, step);
        for (int band = 0; band < 3; band++) {
          small.bands[band].data[y * small.width + x] = (byte) (colour >> (16 - 8 * band));
        }
      }
    }
    graphics.dispose();
    return small;
  }

  /** Of the square that starts at a column of the strip. */
  private static int mean(int[] strip, int width, int left, int step) {
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int row = 0; row < step; row++) {
      for (int column = left; column < left + step; column++) {
        int colour = strip[row * width + Math.min(column, width - 1)];
        red += (colour >> 16) & 0xff;
        green += (colour >> 8) & 0xff;
        blue += colour & 0xff;
      }
    }
    int count = step * step;
    return ((red / count) << 16) | ((green / count) << 8) | (blue / count);
  }

  /** The picture's pixels to one working pixel. */
  int shrinkage() {
    return shrinkage;
  }

  int width() {
    return levels.get(0).width;
  }

  int height() {
    return levels.get(0).height;
  }

  int depth() {
    return levels.size();
  }

  static float brightness(float red, float green, float blue) {
    return 0.3f * red + 0.55f * green + 0.15f * blue;
  }

  GrayF32 brightness(int level) {
    Planar<GrayU8> colours = levels.get(level);
    byte[] red = colours.getBand(0).data;
    byte[] green = colours.getBand(1).data;
    byte[] blue = colours.getBand(2).data;
    var grey = new GrayF32(colours.width, colours.height);
    for (int i = 0; i < grey.data.length; i++) {
      grey.data[i] = brightness(red[i] & 0xff, green[i] & 0xff, blue[i] & 0xff);
    }
    return grey;
  }

  /** The level that can be sampled at this spacing with little aliasing. */
  int levelFor(double spacing) {
    return Math.max(0, Math.min(depth() - 1, Math.getExponent(spacing * 1.25)));
  }

  /** Interpolates red, green and blue. Beyond the picture, its edge goes on. */
  void sample(int level, float x, float y, float[] rgb) {
    Planar<GrayU8> colours = levels.get(level);
    float scale = 1f / (1 << level);
    float u = x * scale - 0.5f;
    float v = y * scale - 0.5f;
    int left = Math.max(0, Math.min(colours.width - 1, (int) u));
    int top = Math.max(0, Math.min(colours.height - 1, (int) v));
    int right = u > 0 && left + 1 < colours.width ? 1 : 0;
    int down = v > 0 && top + 1 < colours.height ? colours.width : 0;
    float across = u - left;
    float below = v - top;
    int at = top * colours.width + left;
    for (int band = 0; band < 3; band++) {
      byte[] data = colours.bands[band].data;
      float upper = between(data[at], data[at + right], across);
      float lower = between(data[at + down], data[at + down + right], across);
      rgb[band] = upper + (lower - upper) * below;
    }
  }

  private static float between(byte from, byte to, float share) {
    return (from & 0xff) + ((to & 0xff) - (from & 0xff)) * share;
  }
}
