package nekohato.vision.motion;

import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * A frame as coarse tiles, which are quick to compare and free of noise. Levels are logarithms, so
 * that a change of light shifts them all by the same amount.
 */
public final class Mosaic {
  private static final int CHANNELS = 3;
  private static final int MOST_COLUMNS = 128;
  private static final int LEAST_TILE = 4;

  /** Added to each level, since noise would otherwise be a large change in a dark tile. */
  private static final int BLACK = 32;

  final int columns;
  final int rows;
  private final int tilePixels;
  private final float[][] levels;

  public static Mosaic of(BufferedImage frame) {
    int side = Math.max(frame.getWidth(), frame.getHeight());
    return new Mosaic(frame, Math.max(LEAST_TILE, (side + MOST_COLUMNS - 1) / MOST_COLUMNS));
  }

  /** Each pixel of a thumbnail is the mean of a tile already. */
  public static Mosaic ofThumbnail(BufferedImage thumbnail) {
    return new Mosaic(thumbnail, 1);
  }

  private Mosaic(BufferedImage frame, int tilePixels) {
    this.tilePixels = tilePixels;
    columns = frame.getWidth() / tilePixels;
    rows = frame.getHeight() / tilePixels;
    levels = new float[CHANNELS][size()];
    int bands = frame.getRaster().getNumBands();
    int[] line = new int[frame.getWidth() * bands];
    for (int y = 0; y < rows * tilePixels; y++) {
      frame.getRaster().getPixels(0, y, frame.getWidth(), 1, line);
      for (int channel = 0; channel < CHANNELS; channel++) {
        add(levels[channel], y / tilePixels * columns, line, Math.min(channel, bands - 1), bands);
      }
    }
    for (float[] channel : levels) {
      for (int tile = 0; tile < channel.length; tile++) {
        channel[tile] = (float) Math.log(BLACK + channel[tile] / (tilePixels * tilePixels));
      }
    }
  }

  public int size() {
    return columns * rows;
  }

  float level(int channel, int tile) {
    return levels[channel][tile];
  }

  public float[] colour(int tile) {
    return new float[] {levels[0][tile], levels[1][tile], levels[2][tile]};
  }

  public float brightness(int tile) {
    return brightness(colour(tile));
  }

  public static float brightness(float[] colour) {
    return (colour[0] + colour[1] + colour[2]) / CHANNELS;
  }

  public float[] medianColour(int[] tiles) {
    float[] colour = new float[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
      float[] values = new float[tiles.length];
      for (int i = 0; i < tiles.length; i++) {
        values[i] = levels[channel][tiles[i]];
      }
      colour[channel] = median(values);
    }
    return colour;
  }

  public float distance(int tile, float[] colour) {
    return distance(colour(tile), colour);
  }

  /** In the channel where two colours are furthest apart. */
  public static float distance(float[] one, float[] other) {
    float most = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
      most = Math.max(most, Math.abs(one[channel] - other[channel]));
    }
    return most;
  }

  /** From a tile's middle to a point of the picture, in its pixels. */
  public double pixelsFrom(int tile, double x, double y) {
    int row = tile / columns;
    double dx = (tile % columns + 0.5) * tilePixels - x;
    double dy = (row + 0.5) * tilePixels - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  public void copy(int tile, Mosaic from) {
    for (int channel = 0; channel < CHANNELS; channel++) {
      levels[channel][tile] = from.levels[channel][tile];
    }
  }

  /** Sorts the values; 0 when there are none. */
  static float median(float[] values) {
    Arrays.sort(values);
    return values.length == 0 ? 0 : values[values.length / 2];
  }

  private void add(float[] sums, int firstTile, int[] line, int band, int bands) {
    int sample = band;
    for (int column = 0; column < columns; column++) {
      int sum = 0;
      for (int x = 0; x < tilePixels; x++, sample += bands) {
        sum += line[sample];
      }
      sums[firstTile + column] += sum;
    }
  }
}
