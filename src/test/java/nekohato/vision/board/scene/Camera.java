package nekohato.vision.board.scene;

import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.Kernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;

/** Photographs a flat table: perspective, light, blur and noise. */
final class Camera {
  /** The light is worked out once for a square of this many pixels. */
  private static final int BLOCK = 4;

  private final boolean loose;
  private final double[] tint = {1, 1, 1};
  private final List<ToDoubleFunction<Point>> shading = new ArrayList<>();
  private final List<ToDoubleFunction<Point>> reflections = new ArrayList<>();
  private int width = 1280;
  private int height = 960;
  private Homography placement;
  private double tiltAcross;
  private double tiltDown;
  private double cellsInView;
  private int blur;
  private long noise;

  Camera(SplittableRandom random, boolean loose) {
    this.loose = loose;
    placement = Homography.pose(random.nextDouble(-0.06, 0.06), 1, 0, 0);
    tiltAcross = random.nextDouble(-0.008, 0.008);
    tiltDown = -random.nextDouble(loose ? 0.012 : 0.025);
    cellsInView = loose ? 10.6 : random.nextDouble(8.2, 9);
    double slope = random.nextDouble(-0.02, 0.02);
    shading.add(at -> 0.95 + slope * at.y() - 0.003 * (at.x() * at.x() + at.y() * at.y()));
  }

  void size(int width, int height) {
    this.width = width;
    this.height = height;
  }

  void handHeld(SplittableRandom random) {
    double angle = loose ? random.nextDouble(-0.12, 0.12) : random.nextDouble(-0.35, 0.35);
    int side = loose ? 0 : random.nextInt(4);
    placement = Homography.pose(angle + side * Math.PI / 2, 1, random.nextDouble(-0.4, 0.4), 0);
    tiltAcross = random.nextDouble(-0.015, 0.015);
    tiltDown = -random.nextDouble(loose ? 0.03 : 0.05);
    cellsInView = loose ? random.nextDouble(8, 12) : random.nextDouble(8.5, 11);
    double exposure = random.nextDouble(0.65, 1.05);
    Arrays.setAll(tint, channel -> exposure * random.nextDouble(0.88, 1.05));
  }

  void nudge(SplittableRandom random) {
    placement =
        Homography.pose(
                random.nextDouble(-0.06, 0.06),
                1,
                random.nextDouble(-0.4, 0.4),
                random.nextDouble(-0.3, 0.3))
            .after(placement);
  }

  void lamp() {
    tint[1] *= 0.92;
    tint[2] *= 0.75;
    shading.add(at -> 1.1 + 0.035 * at.x());
  }

  void shadow(SplittableRandom random) {
    double angle = random.nextDouble(2 * Math.PI);
    double offset = random.nextDouble(-1, 2.5);
    double depth = random.nextDouble(0.2, 0.45);
    double softness = random.nextDouble(0.15, 0.5);
    shading.add(
        at -> {
          double beyond = at.x() * Math.cos(angle) + at.y() * Math.sin(angle) - offset;
          return 1 - depth / (1 + Math.exp(-beyond / softness));
        });
  }

  void glare(Point centre, double strength) {
    reflections.add(at -> strength * Math.exp(-Math.pow(at.distance(centre) / 0.7, 2)));
  }

  void blur(int radius) {
    blur = radius;
  }

  void noise(long seed) {
    noise = seed;
  }

  double pixelsPerCell() {
    return Math.min(width, height) / cellsInView;
  }

  /** From the table, in cells from the middle of the grid, to the picture. */
  Homography view() {
    double squash = 1 / Math.hypot(1, 14 * tiltDown);
    return Homography.scaling(pixelsPerCell(), width / 2.0, height / 2.0)
        .after(new Homography(1, 0, 0, 0, squash, 0, tiltAcross, tiltDown, 1))
        .after(placement);
  }

  BufferedImage photograph(BufferedImage table, Homography onTable) {
    int[] flat = ((DataBufferInt) table.getRaster().getDataBuffer()).getData();
    int side = table.getWidth();
    var picture = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    byte[] out = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
    Homography back = view().inverse();
    double[] m = onTable.after(back).matrix();
    var random = new SplittableRandom(noise);
    float[] gain = new float[3 * (width / BLOCK + 1)];
    float[] sheen = new float[width / BLOCK + 1];
    for (int y = 0; y < height; y++) {
      if (y % BLOCK == 0) {
        light(back, y, gain, sheen);
      }
      for (int x = 0; x < width; x++) {
        double w = 1 / (m[6] * (x + 0.5) + m[7] * (y + 0.5) + m[8]);
        float u = mirrored((m[0] * (x + 0.5) + m[1] * (y + 0.5) + m[2]) * w, side);
        float v = mirrored((m[3] * (x + 0.5) + m[4] * (y + 0.5) + m[5]) * w, side);
        int at = ((int) v) * side + (int) u;
        float right = u - (int) u;
        float down = v - (int) v;
        int grain = random.nextInt();
        for (int channel = 0; channel < 3; channel++) {
          int shift = 16 - 8 * channel;
          int a = (flat[at] >> shift) & 255;
          int b = (flat[at + side] >> shift) & 255;
          float top = a + right * (((flat[at + 1] >> shift) & 255) - a);
          float bottom = b + right * (((flat[at + side + 1] >> shift) & 255) - b);
          float lit = (top + down * (bottom - top)) * gain[x / BLOCK * 3 + channel];
          int value = (int) (lit + sheen[x / BLOCK] * (265 - lit)) + ((grain >> shift) & 7) - 3;
          out[3 * (y * width + x) + 2 - channel] = (byte) Math.max(0, Math.min(255, value));
        }
      }
    }
    return blur == 0 ? picture : blurred(picture);
  }

  private void light(Homography back, int y, float[] gain, float[] sheen) {
    for (int block = 0; block < sheen.length; block++) {
      Point at = back.apply((block + 0.5) * BLOCK, y + BLOCK / 2.0);
      double light = 1;
      for (ToDoubleFunction<Point> shade : shading) {
        light *= Math.max(0.3, shade.applyAsDouble(at));
      }
      double reflected = 0;
      for (ToDoubleFunction<Point> reflection : reflections) {
        reflected += reflection.applyAsDouble(at);
      }
      sheen[block] = (float) Math.min(1, reflected);
      for (int channel = 0; channel < 3; channel++) {
        gain[3 * block + channel] = (float) (light * tint[channel]);
      }
    }
  }

  /** The table goes on beyond what was drawn as its outermost strip, mirrored again and again. */
  private static float mirrored(double coordinate, int side) {
    double last = side - 1.01;
    double at = coordinate - 0.5;
    if (at >= 0 && at <= last) {
      return (float) at;
    }
    double strip = side / 25.0;
    double beyond = strip - Math.abs((at < 0 ? -at : at - last) % (2 * strip) - strip);
    return (float) (at < 0 ? beyond : last - beyond);
  }

  private BufferedImage blurred(BufferedImage picture) {
    int span = 2 * blur + 1;
    float[] weights = new float[span];
    Arrays.fill(weights, 1f / span);
    BufferedImage across =
        new ConvolveOp(new Kernel(span, 1, weights), ConvolveOp.EDGE_NO_OP, null)
            .filter(picture, null);
    return new ConvolveOp(new Kernel(1, span, weights), ConvolveOp.EDGE_NO_OP, null)
        .filter(across, picture);
  }
}
