package nekohato.vision.dice;

import boofcv.struct.image.GrayF32;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Measures a spot by following rays from its middle to its edge, and fitting an ellipse. */
final class Rim {
  private static final int RAYS = 12;
  private static final double[] COS =
      IntStream.range(0, RAYS).mapToDouble(ray -> Math.cos(2 * Math.PI * ray / RAYS)).toArray();
  private static final double[] SIN =
      IntStream.range(0, RAYS).mapToDouble(ray -> Math.sin(2 * Math.PI * ray / RAYS)).toArray();

  /** Samples along a ray, a quarter of the expected radius apart. */
  private static final int STEPS = 9;

  private static final double MOST_RAGGED = 0.2;
  private static final double FAINTEST = 8;

  private final Rays rays;
  private final double step;
  private final int scale;
  private final double[] profile = new double[STEPS];
  private final double[] reaches = new double[RAYS];
  private final double[] rises = new double[RAYS];

  /** For one level of the pyramid, whose pixels are {@code scale} working pixels wide. */
  Rim(GrayF32 level, int scale, double expectedRadius) {
    this.step = expectedRadius / 4;
    this.rays = new Rays(level, COS, SIN, STEPS, step);
    this.scale = scale;
  }

  /** Empty unless an edge of the right kind runs nearly all the way round. */
  Optional<Spot> trace(int x, int y, boolean dark) {
    int sign = dark ? 1 : -1;
    int gaps = 0;
    for (int ray = 0; ray < RAYS; ray++) {
      rays.sample(ray, x, y, sign, profile);
      findEdge(ray);
      if (rises[ray] < FAINTEST && ++gaps > 2) {
        return Optional.empty();
      }
    }
    double radius = harmonic(COS, 0) / 2;
    double shiftX = harmonic(COS, 1);
    double shiftY = harmonic(SIN, 1);
    double raggedness = raggedness(radius, shiftX, shiftY);
    if (raggedness > MOST_RAGGED) {
      return Optional.empty();
    }
    Arrays.sort(rises);
    double contrast = rises[RAYS / 2];
    double weakSide = Math.max(0, rises[2]);
    double quality =
        Math.sqrt(weakSide * radius * scale) * weakSide / contrast / (0.04 + raggedness);
    return Optional.of(
        new Spot(
            (x + 0.5 + shiftX) * scale,
            (y + 0.5 + shiftY) * scale,
            radius * scale,
            sign * contrast,
            quality));
  }

  /** Notes how far along the ray the steepest edge lies, and how high it is. */
  private void findEdge(int ray) {
    int edge = 2;
    for (int i = 3; i < STEPS - 1; i++) {
      if (slope(i) > slope(edge)) {
        edge = i;
      }
    }
    double before = slope(edge - 1);
    double after = edge + 2 < STEPS ? slope(edge + 1) : before;
    double bend = 2 * slope(edge) - before - after;
    double offset = bend > 0 && before <= slope(edge) ? (after - before) / (2 * bend) : 0;
    reaches[ray] = (edge + offset) * step;
    rises[ray] = profile[Math.min(STEPS - 1, edge + 2)] - profile[edge - 2];
  }

  private double slope(int i) {
    return profile[i + 1] - profile[i - 1];
  }

  /** A Fourier coefficient of the reaches: order 1 is a shift, and order 2 a squash. */
  private double harmonic(double[] wave, int order) {
    double sum = 0;
    for (int ray = 0; ray < RAYS; ray++) {
      sum += reaches[ray] * wave[ray * order % RAYS];
    }
    return 2 * sum / RAYS;
  }

  /** The mean distance of the edge from the ellipse, in radii. */
  private double raggedness(double radius, double shiftX, double shiftY) {
    double squashX = harmonic(COS, 2);
    double squashY = harmonic(SIN, 2);
    double sum = 0;
    for (int ray = 0; ray < RAYS; ray++) {
      int twice = 2 * ray % RAYS;
      double ellipse =
          radius
              + shiftX * COS[ray]
              + shiftY * SIN[ray]
              + squashX * COS[twice]
              + squashY * SIN[twice];
      sum += Math.abs(reaches[ray] - ellipse);
    }
    return sum / RAYS / radius;
  }
}
