package nekohato.vision.board.finding;

import boofcv.abst.feature.detdesc.DetectDescribePoint;
import boofcv.abst.feature.detect.interest.ConfigFastHessian;
import boofcv.factory.feature.detdesc.FactoryDetectDescribe;
import boofcv.struct.feature.TupleDesc_F32;
import boofcv.struct.feature.TupleDesc_F64;
import boofcv.struct.image.GrayF32;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.PointPair;
import nekohato.vision.board.image.Plane;
import nekohato.vision.board.image.Pyramid;

/** The SURF features of a picture. */
public final class Features {
  private static final int PHOTO_PIXELS = 480_000;
  private static final int MAX_FEATURES = 1000;
  private static final int MIN_SIDE = 32;

  private record Feature(Point at, double scale, double angle, TupleDesc_F32 description) {}

  /**
   * A taught feature and its likeness in a picture.
   *
   * @param view from the grid to the picture, as far as this one match tells
   */
  public record Match(PointPair pair, Homography view, double distance) {}

  private final List<Feature> features;

  private Features(List<Feature> features) {
    this.features = features;
  }

  /** Those of a whole picture, placed in its pixels. */
  public static Features of(Pyramid picture) {
    double step = Math.max(1, Math.sqrt(1.0 * picture.width() * picture.height() / PHOTO_PIXELS));
    Plane grey =
        picture.grey(
            Homography.scaling(step, 0, 0),
            (int) Math.ceil(picture.width() / step),
            (int) Math.ceil(picture.height() / step));
    return detect(grey, step, 0);
  }

  /** Those of a grid and a cell's width around it, seen from above and placed on the grid. */
  public static Features ofGrid(Pyramid picture, Homography view, int rows, int columns) {
    int cell = Math.min(64, 520 / (Math.max(rows, columns) + 2));
    Homography above = view.after(Homography.scaling(1.0 / cell, -1.5, -1.5));
    return detect(picture.grey(above, (columns + 3) * cell, (rows + 3) * cell), 1.0 / cell, -1.5);
  }

  public Features where(Predicate<Point> wanted) {
    return new Features(features.stream().filter(feature -> wanted.test(feature.at)).toList());
  }

  /** For each feature of the picture, the most similar of these; the best matches come first. */
  public List<Match> matches(Features picture) {
    List<Match> matches = new ArrayList<>();
    for (Feature seen : picture.features) {
      Feature best = null;
      float least = Float.MAX_VALUE;
      for (Feature taught : features) {
        float distance = distance(seen.description.data, taught.description.data, least);
        if (distance < least) {
          least = distance;
          best = taught;
        }
      }
      if (best != null) {
        Homography view =
            Homography.pose(
                    seen.angle - best.angle, seen.scale / best.scale, seen.at.x(), seen.at.y())
                .after(Homography.scaling(1, -best.at.x(), -best.at.y()));
        matches.add(new Match(new PointPair(best.at, seen.at), view, least));
      }
    }
    matches.sort(Comparator.comparingDouble(Match::distance));
    return matches;
  }

  private static float distance(float[] a, float[] b, float enough) {
    float sum = 0;
    for (int start = 0; start < a.length && sum < enough; start += 8) {
      // The middle of a description weighs most, so starting there ends the loop soonest.
      for (int i = (start + 20) & 63, end = i + 8; i < end; i += 2) {
        float first = a[i & 63] - b[i & 63];
        float second = a[(i + 1) & 63] - b[(i + 1) & 63];
        sum += first * first + second * second;
      }
    }
    return sum;
  }

  private static Features detect(Plane grey, double unit, double origin) {
    List<Feature> features = new ArrayList<>();
    if (Math.min(grey.width, grey.height) < MIN_SIDE) {
      return new Features(features);
    }
    // Dividing by the light around each pixel makes a dim corner yield as many as a bright one.
    float[] light = grey.blurred(Math.max(grey.width, grey.height) / 12).values;
    var image = new GrayF32(grey.width, grey.height);
    for (int i = 0; i < light.length; i++) {
      image.data[i] = 128 * grey.values[i] / (light[i] + 0.03f);
    }
    var config = new ConfigFastHessian(1, 2, -1, 1, 9, 4, 3);
    config.maxFeaturesAll = MAX_FEATURES;
    DetectDescribePoint<GrayF32, TupleDesc_F64> surf =
        FactoryDetectDescribe.surfFast(config, null, null, GrayF32.class);
    surf.detect(image);
    for (int i = 0; i < surf.getNumberOfFeatures(); i++) {
      double[] exact = surf.getDescription(i).data;
      float[] description = new float[exact.length];
      for (int k = 0; k < exact.length; k++) {
        description[k] = (float) exact[k];
      }
      var at =
          new Point(
              origin + unit * (surf.getLocation(i).x + 0.5),
              origin + unit * (surf.getLocation(i).y + 0.5));
      features.add(
          new Feature(
              at,
              unit * surf.getRadius(i),
              surf.getOrientation(i),
              new TupleDesc_F32(description)));
    }
    return new Features(features);
  }
}
