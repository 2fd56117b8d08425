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
    return blurredAndTransposed(radius).blurredAndTransposed(radius);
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

  private Plane blurredAndTransposed(int radius) {
    var out = new Plane(height, width);
    float[] sums = new float[width + 1];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        sums[x + 1] = sums[x] + values[y * width + x];
      }
      for (int x = 0; x < width; x++) {
        int from = Math.max(0, x - radius);
        int to = Math.min(width, x + radius + 1);
        out.values[x * height + y] = (sums[to] - sums[from]) / (to - from);
      }
    }
    return out;
  }
}
