package nekohato.vision.dice;

import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;

/**
 * Samples the brightness along rays from a pixel. The samples lie alike around every pixel, so
 * their places are worked out once: woven cloth has tens of thousands of spots to try.
 */
final class Rays {
  private final GrayF32 grey;
  private final InterpolatePixelS<GrayF32> beyondBorder;
  private final int steps;
  private final int margin;
  private final int[] right;
  private final int[] down;
  private final float[] rightShare;
  private final float[] downShare;

  /** Each ray has {@code steps} samples, {@code spacing} pixels apart. */
  Rays(GrayF32 grey, double[] cosines, double[] sines, int steps, double spacing) {
    this.grey = grey;
    this.steps = steps;
    beyondBorder = FactoryInterpolation.bilinearPixelS(grey, BorderType.EXTENDED);
    margin = (int) (steps * spacing) + 2;
    right = new int[cosines.length * steps];
    down = new int[right.length];
    rightShare = new float[right.length];
    downShare = new float[right.length];
    for (int i = 0; i < right.length; i++) {
      double x = cosines[i / steps] * spacing * (i % steps);
      double y = sines[i / steps] * spacing * (i % steps);
      right[i] = (int) Math.floor(x);
      down[i] = (int) Math.floor(y);
      rightShare[i] = (float) (x - right[i]);
      downShare[i] = (float) (y - down[i]);
    }
  }

  /** Fills the profile with one ray's brightnesses, times the sign. */
  void sample(int ray, int x, int y, int sign, double[] profile) {
    int width = grey.width;
    boolean inside = x >= margin && y >= margin && x < width - margin && y < grey.height - margin;
    float[] pixels = grey.data;
    for (int step = 0, i = ray * steps; step < steps; step++, i++) {
      if (inside) {
        int at = (y + down[i]) * width + x + right[i];
        float upper = pixels[at] + (pixels[at + 1] - pixels[at]) * rightShare[i];
        at += width;
        float lower = pixels[at] + (pixels[at + 1] - pixels[at]) * rightShare[i];
        profile[step] = sign * (upper + (lower - upper) * downShare[i]);
      } else {
        profile[step] =
            sign * beyondBorder.get(x + right[i] + rightShare[i], y + down[i] + downShare[i]);
      }
    }
  }
}
