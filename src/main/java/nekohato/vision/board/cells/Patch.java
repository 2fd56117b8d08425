package nekohato.vision.board.cells;

import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.image.Pyramid;

/** A square of colour seen from above: one cell, often with a border around it. */
public final class Patch {
  /** A cell's width in pixels. */
  static final int CELL = 24;

  private static final int BORDERED = 42;

  final int side;
  final float[] colour;

  Patch(int side, float[] colour) {
    this.side = side;
    this.colour = colour;
  }

  public static Patch of(Pyramid picture, Homography view, Cell cell) {
    return of(picture, view.after(Homography.scaling(1, cell.column() - 1, cell.row() - 1)));
  }

  /** Where the view maps the cell's corners, at 0 and 1, to the picture. */
  public static Patch of(Pyramid picture, Homography view) {
    double border = (CELL - BORDERED) / 2.0 / CELL;
    Homography pixels = view.after(Homography.scaling(1.0 / CELL, border, border));
    return new Patch(BORDERED, picture.smoothColour(pixels, BORDERED, BORDERED));
  }

  /** The cell alone, for a piece that lies so. */
  Patch cut(Pose pose) {
    return new Patch(CELL, sample(colour, 3, pose));
  }

  /** One channel, mixed from the three in these amounts. */
  float[] mixed(float[] mix) {
    float[] channel = new float[side * side];
    for (int i = 0; i < channel.length; i++) {
      channel[i] = mix[0] * colour[3 * i] + mix[1] * colour[3 * i + 1] + mix[2] * colour[3 * i + 2];
    }
    return channel;
  }

  Patch times(Gain gain) {
    float[] lit = new float[colour.length];
    float[] factors = {(float) gain.red(), (float) gain.green(), (float) gain.blue()};
    for (int i = 0; i < lit.length; i += 3) {
      for (int channel = 0; channel < 3; channel++) {
        lit[i + channel] = colour[i + channel] * factors[channel];
      }
    }
    return new Patch(side, lit);
  }

  /**
   * The mean colours of squares of that many pixels, for a cell that is shifted by whole pixels.
   */
  float[] shrunk(int block, int shiftX, int shiftY) {
    int blocks = CELL / block;
    int border = (side - CELL) / 2;
    float share = 1f / (block * block);
    float[] small = new float[3 * blocks * blocks];
    for (int y = 0; y < CELL; y++) {
      int from = 3 * ((y + border + shiftY) * side + border + shiftX);
      for (int to = 3 * (y / block) * blocks, end = to + 3 * blocks; to < end; to += 3) {
        for (int x = 0; x < block; x++) {
          small[to] += share * colour[from++];
          small[to + 1] += share * colour[from++];
          small[to + 2] += share * colour[from++];
        }
      }
    }
    return small;
  }

  float[] sample(float[] source, int channels, Pose pose) {
    float[] out = new float[channels * CELL * CELL];
    float cos = (float) (pose.scale() * Math.cos(pose.angle()));
    float sin = (float) (pose.scale() * Math.sin(pose.angle()));
    float half = (CELL - 1) / 2f;
    float last = side - 1.001f;
    int below = channels * side;
    for (int y = 0, to = 0; y < CELL; y++) {
      float startU = (float) pose.x() + (side - 1) / 2f - cos * half - sin * (y - half);
      float startV = (float) pose.y() + (side - 1) / 2f - sin * half + cos * (y - half);
      for (int x = 0; x < CELL; x++) {
        float u = startU + cos * x;
        float v = startV + sin * x;
        u = u > 0 ? (u < last ? u : last) : 0;
        v = v > 0 ? (v < last ? v : last) : 0;
        int left = (int) u;
        int top = (int) v;
        float across = u - left;
        float down = v - top;
        for (int at = channels * (top * side + left), end = at + channels; at < end; at++) {
          float upper = source[at] + across * (source[at + channels] - source[at]);
          float lower =
              source[at + below] + across * (source[at + below + channels] - source[at + below]);
          out[to++] = upper + down * (lower - upper);
        }
      }
    }
    return out;
  }
}
