package nekohato.vision.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import boofcv.alg.misc.ImageMiscOps;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RaysTest {
  private static final double[] COSINES = {1, 0, -1, 0, 0.6, -0.8};
  private static final double[] SINES = {0, 1, 0, -1, -0.8, 0.6};
  private static final int STEPS = 9;
  private static final double SPACING = 0.64;

  @Test
  void samplesAsTheLibraryDoesInTheMiddleAndAtEveryBorder() {
    var grey = new GrayF32(24, 20);
    ImageMiscOps.fillUniform(grey, new Random(1), 0, 255);
    var library = FactoryInterpolation.bilinearPixelS(grey, BorderType.EXTENDED);
    var rays = new Rays(grey, COSINES, SINES, STEPS, SPACING);
    var profile = new double[STEPS];

    for (int pixel = 0; pixel < grey.data.length; pixel++) {
      int x = pixel % grey.width;
      int y = pixel / grey.width;
      for (int ray = 0; ray < COSINES.length; ray++) {
        rays.sample(ray, x, y, -1, profile);
        for (int step = 0; step < STEPS; step++) {
          double far = step * SPACING;
          float expected =
              library.get((float) (x + COSINES[ray] * far), (float) (y + SINES[ray] * far));
          assertThat(profile[step]).isCloseTo(-expected, within(0.01));
        }
      }
    }
  }
}
