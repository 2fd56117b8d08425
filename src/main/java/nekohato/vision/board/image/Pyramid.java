package nekohato.vision.board.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.List;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;

/** A picture at ever smaller sizes, to be resampled without aliasing. For one thread. */
public final class Pyramid {
  private final int width;
  private final int height;

  /** Blue, green and red bytes; each level is half as wide as the one before. */
  private final List<byte[]> levels = new ArrayList<>();

  public Pyramid(BufferedImage picture) {
    width = picture.getWidth();
    height = picture.getHeight();
    levels.add(bytes(picture));
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Whether all of the outline is in the picture, give or take that many pixels. */
  public boolean shows(Quad outline, double slack) {
    return outline.points().stream().allMatch(point -> shows(point, slack));
  }

  public boolean shows(Point at, double slack) {
    return at.x() >= -slack
        && at.y() >= -slack
        && at.x() <= width + slack
        && at.y() <= height + slack;
  }

  /** The brightness, where the view maps the result's pixels to this picture's. */
  public Plane grey(Homography view, int columns, int rows) {
    var grey = new Plane(columns, rows);
    resample(view, columns, rows, grey.values, false);
    return grey;
  }

  /** Red, green and blue of each pixel in turn. Beyond the picture, its edge is repeated. */
  public float[] colour(Homography view, int columns, int rows) {
    float[] colour = new float[3 * columns * rows];
    resample(view, columns, rows, colour, true);
    return colour;
  }

  /** The same from four samples a pixel, so that a fine pattern looks alike at any distance. */
  public float[] smoothColour(Homography view, int columns, int rows) {
    float[] fine = colour(view.after(Homography.scaling(0.5, 0, 0)), 2 * columns, 2 * rows);
    float[] colour = new float[3 * columns * rows];
    int below = 6 * columns;
    for (int y = 0, to = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        for (int at = 2 * y * below + 6 * x, end = at + 3; at < end; at++) {
          colour[to++] = (fine[at] + fine[at + 3] + fine[at + below] + fine[at + below + 3]) / 4;
        }
      }
    }
    return colour;
  }

  private void resample(Homography view, int columns, int rows, float[] out, boolean colour) {
    double step = Math.sqrt(view.apply(Quad.rectangle(columns / 2.0, rows / 2.0, 1, 1)).area());
    int level = 0;
    while (step > 1.5 * (1 << level) && Math.min(width, height) >> level >= 8) {
      level++;
    }
    byte[] source = level(level);
    int wide = width >> level;
    int high = height >> level;
    int right = wide > 1 ? 3 : 0;
    int below = high > 1 ? 3 * wide : 0;
    float lastX = Math.max(0, wide - 1.001f);
    float lastY = Math.max(0, high - 1.001f);
    double[] m = Homography.scaling(1.0 / (1 << level), -0.5, -0.5).after(view).matrix();
    for (int y = 0; y < rows; y++) {
      double startU = m[0] / 2 + m[1] * (y + 0.5) + m[2];
      double startV = m[3] / 2 + m[4] * (y + 0.5) + m[5];
      double startW = m[6] / 2 + m[7] * (y + 0.5) + m[8];
      for (int x = 0; x < columns; x++) {
        double w = 1 / (startW + m[6] * x);
        float u = clamp((float) ((startU + m[0] * x) * w), lastX);
        float v = clamp((float) ((startV + m[3] * x) * w), lastY);
        int left = (int) u;
        int top = (int) v;
        int across = (int) ((u - left) * 256);
        int down = (int) ((v - top) * 256);
        int at = 3 * (top * wide + left);
        int blue = mix(source, at, right, below, across, down);
        int green = mix(source, at + 1, right, below, across, down);
        int red = mix(source, at + 2, right, below, across, down);
        int to = y * columns + x;
        if (colour) {
          out[3 * to] = red * (1f / (255 << 16));
          out[3 * to + 1] = green * (1f / (255 << 16));
          out[3 * to + 2] = blue * (1f / (255 << 16));
        } else {
          out[to] = (red + green + blue) * (1f / (3 * (255 << 16)));
        }
      }
    }
  }

  private static float clamp(float value, float last) {
    return value > 0 ? (value < last ? value : last) : 0;
  }

  private static int mix(byte[] source, int at, int right, int below, int across, int down) {
    int top = (source[at] & 255) * (256 - across) + (source[at + right] & 255) * across;
    int bottom =
        (source[at + below] & 255) * (256 - across) + (source[at + below + right] & 255) * across;
    return top * (256 - down) + bottom * down;
  }

  private byte[] level(int level) {
    while (levels.size() <= level) {
      int last = levels.size() - 1;
      levels.add(halved(levels.get(last), width >> last, height >> last));
    }
    return levels.get(level);
  }

  private static byte[] halved(byte[] source, int width, int height) {
    byte[] half = new byte[3 * (width / 2) * (height / 2)];
    int to = 0;
    for (int y = 0; y < height / 2; y++) {
      for (int x = 0; x < width / 2; x++) {
        for (int at = 6 * (y * width + x), end = at + 3; at < end; at++) {
          int upper = (source[at] & 255) + (source[at + 3] & 255);
          int lower = (source[at + 3 * width] & 255) + (source[at + 3 * width + 3] & 255);
          half[to++] = (byte) ((upper + lower + 2) >> 2);
        }
      }
    }
    return half;
  }

  private static byte[] bytes(BufferedImage picture) {
    int width = picture.getWidth();
    int size = 3 * width * picture.getHeight();
    if (picture.getType() == BufferedImage.TYPE_3BYTE_BGR
        && picture.getRaster().getDataBuffer() instanceof DataBufferByte buffer
        && buffer.getSize() == size) {
      return buffer.getData();
    }
    byte[] bytes = new byte[size];
    int[] row = new int[width];
    for (int y = 0, to = 0; y < picture.getHeight(); y++) {
      for (int pixel : picture.getRGB(0, y, width, 1, row, 0, width)) {
        bytes[to++] = (byte) pixel;
        bytes[to++] = (byte) (pixel >> 8);
        bytes[to++] = (byte) (pixel >> 16);
      }
    }
    return bytes;
  }
}
