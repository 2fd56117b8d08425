package nekohato.vision.dice;

import java.util.Arrays;

/** Measures a die that shows 1, whose pip says little: a Japanese one is twice the usual width. */
final class Outline {
  private static final int RAYS = 12;

  /** In pip radii. The limit stands where no outline shows. */
  private static final double NEAREST = 1.5;

  private static final double FARTHEST = 5.5;

  /** The change of colour that ends the face, as a share of the pip's contrast. */
  private static final double CHANGE = 0.2;

  private Outline() {}

  static double edgeAround(Spot pip, Pyramid pyramid) {
    double[] reaches = new double[RAYS];
    Arrays.setAll(reaches, ray -> reach(pip, 2 * Math.PI * ray / RAYS, pyramid));
    Arrays.sort(reaches);
    return 2 * reaches[RAYS / 3] * pip.radius();
  }

  private static double reach(Spot pip, double angle, Pyramid pyramid) {
    float[] body = colour(pip, angle, NEAREST, pyramid);
    double reach = NEAREST;
    while (reach < FARTHEST) {
      reach += 0.25;
      float[] here = colour(pip, angle, reach, pyramid);
      for (int band = 0; band < 3; band++) {
        if (Math.abs(here[band] - body[band]) > CHANGE * Math.abs(pip.contrast())) {
          return reach;
        }
      }
    }
    return reach;
  }

  private static float[] colour(Spot pip, double angle, double radii, Pyramid pyramid) {
    float[] rgb = new float[3];
    pyramid.sample(
        pyramid.levelFor(pip.radius() / 3),
        (float) (pip.x() + radii * pip.radius() * Math.cos(angle)),
        (float) (pip.y() + radii * pip.radius() * Math.sin(angle)),
        rgb);
    return rgb;
  }
}
