package nekohato.vision.board.cells;

/** A cell as a short vector. The distance between two is a cheap guess at the cost of a fit. */
public final class Thumbnail {
  /** Its width in pixels. */
  public static final int SIDE = 8;

  static final int BLOCK = Patch.CELL / SIDE;

  private static final int COLOUR_TERMS = 4;
  private static final float[] WEIGHTS = weights();

  private final float[] values = new float[COLOUR_TERMS + 3 * SIDE * SIDE];

  private final float contrast;

  /** From red, green and blue of each pixel in turn. */
  public Thumbnail(float[] colour) {
    float[] mean = new float[3];
    for (int i = 0; i < WEIGHTS.length; i++) {
      for (int channel = 0; channel < 3; channel++) {
        mean[channel] += WEIGHTS[i] * WEIGHTS[i] * colour[3 * i + channel];
      }
    }
    float light = (mean[0] + mean[1] + mean[2]) / 3 + 0.08f;
    float energy = 0.01f * light * light;
    for (int i = 0; i < WEIGHTS.length; i++) {
      for (int channel = 0; channel < 3; channel++) {
        float value = WEIGHTS[i] * (colour[3 * i + channel] - mean[channel]);
        values[COLOUR_TERMS + 3 * i + channel] = value;
        energy += value * value;
      }
    }
    contrast = (float) Math.sqrt(Math.max(0, energy / (light * light) - 0.01));
    float scale = (float) (1 / Math.sqrt(2 * energy));
    for (int i = COLOUR_TERMS; i < values.length; i++) {
      values[i] *= scale;
    }
    for (int channel = 0; channel < 3; channel++) {
      values[channel] = 0.55f * (mean[channel] + 0.08f) / light;
    }
    values[3] = 0.35f * (float) Math.log(light);
  }

  public float contrast() {
    return contrast;
  }

  /** The squared distance, or any number above {@code enough} once it is known to be. */
  float distance(Thumbnail other, float enough) {
    float[] a = values;
    float[] b = other.values;
    float sum = 0;
    for (int i = 0; i < a.length && sum <= enough; i += 4) {
      float first = a[i] - b[i];
      float second = a[i + 1] - b[i + 1];
      float third = a[i + 2] - b[i + 2];
      float fourth = a[i + 3] - b[i + 3];
      sum += (first * first + second * second) + (third * third + fourth * fourth);
    }
    return sum;
  }

  private static float[] weights() {
    float[] window = Window.ofWidth(19.5).weights;
    float[] weights = new float[SIDE * SIDE];
    for (int i = 0; i < Patch.CELL * Patch.CELL; i++) {
      weights[i / Patch.CELL / BLOCK * SIDE + i % Patch.CELL / BLOCK] += window[i];
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) Math.sqrt(weights[i]);
    }
    return weights;
  }
}
