package nekohato.vision.dice;

import static java.util.Comparator.comparingDouble;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayF32;
import java.util.ArrayList;
import java.util.List;

/** Finds dark and light spots of every size, as peaks of the Hessian's determinant. */
final class Spots {
  /** Two blurs for each halving of the picture. */
  private static final double[] SIGMAS = {1.15, 1.65};

  /** In grey levels. A sharp disc answers with about a third of its contrast. */
  private static final double FAINTEST = 4.5;

  /** Bound the time spent on woven cloth: for a camera's frame, and for anything larger. */
  private static final int MOST_IN_FRAME = 350;

  private static final int MOST = 700;

  private Spots() {}

  /** The best first. */
  static List<Spot> in(Pyramid pyramid) {
    List<Spot> spots = new ArrayList<>();
    for (int level = 0; level < pyramid.depth(); level++) {
      GrayF32 grey = pyramid.brightness(level);
      GrayF32 blurred = grey.createSameShape();
      GrayF32 response = grey.createSameShape();
      for (double sigma : SIGMAS) {
        BlurImageOps.gaussian(grey, blurred, sigma, (int) Math.ceil(2.3 * sigma), response);
        hessianDeterminant(blurred, response);
        addPeaks(blurred, response, sigma, new Rim(grey, 1 << level, sigma * 1.55), spots);
      }
    }
    return distinct(spots, pyramid.width() * pyramid.height() > 640 * 480 ? MOST : MOST_IN_FRAME);
  }

  private static void hessianDeterminant(GrayF32 blurred, GrayF32 response) {
    float[] in = blurred.data;
    int width = blurred.width;
    for (int i = width + 1; i < in.length - width - 1; i++) {
      float xx = in[i - 1] + in[i + 1] - 2 * in[i];
      float yy = in[i - width] + in[i + width] - 2 * in[i];
      float xy =
          (in[i - width - 1] + in[i + width + 1] - in[i - width + 1] - in[i + width - 1]) / 4;
      response.data[i] = xx * yy - xy * xy;
    }
  }

  private static void addPeaks(
      GrayF32 blurred, GrayF32 response, double sigma, Rim rim, List<Spot> spots) {
    float threshold = (float) Math.pow(FAINTEST / (sigma * sigma), 2);
    int width = response.width;
    for (int y = 2; y < response.height - 2; y++) {
      for (int x = 2; x < width - 2; x++) {
        int i = y * width + x;
        if (response.data[i] > threshold && isPeak(response.data, i, width)) {
          boolean dark = blurred.data[i - 1] + blurred.data[i + 1] > 2 * blurred.data[i];
          rim.trace(x, y, dark).ifPresent(spots::add);
        }
      }
    }
  }

  private static boolean isPeak(float[] values, int i, int width) {
    for (int column = i - 1; column <= i + 1; column++) {
      if (values[column] > values[i]
          || values[column - width] > values[i]
          || values[column + width] > values[i]) {
        return false;
      }
    }
    return true;
  }

  /** One spot is found at several blurs; keeps its best tracing. */
  private static List<Spot> distinct(List<Spot> spots, int most) {
    spots.sort(comparingDouble(Spot::quality).reversed());
    List<Spot> kept = new ArrayList<>();
    for (int i = 0; i < spots.size() && kept.size() < most; i++) {
      if (!repeats(spots.get(i), kept)) {
        kept.add(spots.get(i));
      }
    }
    return kept;
  }

  private static boolean repeats(Spot spot, List<Spot> kept) {
    for (Spot other : kept) {
      if (Math.abs(spot.x() - other.x()) < other.radius()
          && spot.resembles(other)
          && spot.distance(other) < other.radius()) {
        return true;
      }
    }
    return false;
  }
}
