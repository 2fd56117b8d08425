package nekohato.vision.board.image;

/** One channel of a picture, row by row, where white is 1. */
public final class Plane {
  public final int width;
  public final int height;
  public final float[] values;

  public Plane(int width, int height) {
    this.width = width;
    this.height = height;
    values = new float[width * height];
  }

  /** The mean of the square around each pixel. */
  public Plane blurred(int radius) {
    return blurredAcross(radius).blurredDown(radius);
  }

  /** What is left when slow changes of brightness and contrast are taken out. */
  public Plane detail(int radius) {
    Plane mean = blurred(radius);
    var detail = new Plane(width, height);
    var energy = new Plane(width, height);
    for (int i = 0; i < values.length; i++) {
      detail.values[i] = values[i] - mean.values[i];
      energy.values[i] = detail.values[i] * detail.values[i];
    }
    float[] local = energy.blurred(radius).values;
    for (int i = 0; i < values.length; i++) {
      float noise = 0.02f * mean.values[i] + 0.002f;
      detail.values[i] /= (float) Math.sqrt(Math.max(0, local[i]) + noise * noise);
    }
    return detail;
  }

  private Plane blurredAcross(int radius) {
    var out = new Plane(width, height);
    float[] sums = new float[width + 1];
    float[] shares = new float[width];
    for (int x = 0; x < width; x++) {
      shares[x] = 1f / (Math.min(width, x + radius + 1) - Math.max(0, x - radius));
    }
    for (int start = 0; start < values.length; start += width) {
      float sum = 0;
      for (int x = 0; x < width; x++) {
        sum += values[start + x];
        sums[x + 1] = sum;
      }
      for (int x = 0; x < width; x++) {
        out.values[start + x] =
            (sums[Math.min(width, x + radius + 1)] - sums[Math.max(0, x - radius)]) * shares[x];
      }
    }
    return out;
  }

  private Plane blurredDown(int radius) {
    var out = new Plane(width, height);
    float[] sums = new float[width];
    for (int y = 0, from = 0, to = 0; y < height; y++) {
      while (to < Math.min(height, y + radius + 1)) {
        addRow(sums, to++, 1);
      }
      while (from < y - radius) {
        addRow(sums, from++, -1);
      }
      float share = 1f / (to - from);
      for (int x = 0; x < width; x++) {
        out.values[y * width + x] = sums[x] * share;
      }
    }
    return out;
  }

  private void addRow(float[] sums, int row, float sign) {
    for (int x = 0; x < width; x++) {
      sums[x] += sign * values[row * width + x];
    }
  }
}
