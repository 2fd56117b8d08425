package nekohato.vision.dice;

import java.util.Arrays;

/**
 * What a network sees: a square around a layout, turned and scaled to fit it. Colours are given as
 * differences from the die's own, so that no network can learn a hue.
 *
 * @param side in samples
 * @param span its width, in edges of the die
 */
record Patch(int side, double span) {
  static final int CHANNELS = 4;

  private static final int BODY_SAMPLES = 8;

  /** Room for so many patches: a row for each channel, holding one patch after another. */
  float[][] batch(int count) {
    return new float[CHANNELS][count * side * side];
  }

  void cut(Pyramid pyramid, Layout layout, boolean mirrored, float[][] batch, int place) {
    float[] body = bodyColour(pyramid, layout);
    float bodyBrightness = Pyramid.brightness(body[0], body[1], body[2]);
    double contrast = layout.pips().stream().mapToDouble(Spot::contrast).average().orElseThrow();
    float perContrast = (float) (Math.signum(contrast) / (Math.abs(contrast) + 10));
    double spacing = span * layout.size() / side;
    int level = pyramid.levelFor(spacing);
    float cos = (float) (spacing * Math.cos(layout.angle()));
    float sin = (float) (spacing * Math.sin(layout.angle()));
    float middle = (side - 1) / 2f;
    float[] rgb = new float[3];
    int at = place * side * side;
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++, at++) {
        float u = mirrored ? middle - column : column - middle;
        float v = row - middle;
        float x = (float) layout.x() + u * cos - v * sin;
        float y = (float) layout.y() + u * sin + v * cos;
        pyramid.sample(level, x, y, rgb);
        float brightness = Pyramid.brightness(rgb[0], rgb[1], rgb[2]);
        float inkiness = (bodyBrightness - brightness) * perContrast;
        batch[0][at] = inkiness;
        // Stretches small differences, such as the outline of a white die on white paper.
        batch[1][at] = inkiness / (0.15f + Math.abs(inkiness));
        float tint = tint(rgb, brightness, body, bodyBrightness);
        batch[2][at] = 2 * tint / (0.3f + tint) - 0.5f;
        batch[3][at] = brightness / 128 - 1;
      }
    }
  }

  /** A difference of colour that a shadow hardly changes. */
  private static float tint(float[] rgb, float brightness, float[] body, float bodyBrightness) {
    float own = 1 / (brightness + 30);
    float bodys = 1 / (bodyBrightness + 30);
    return Math.abs((rgb[0] - rgb[1]) * own - (body[0] - body[1]) * bodys)
        + Math.abs((rgb[2] - rgb[1]) * own - (body[2] - body[1]) * bodys);
  }

  /** The median colour just outside the pips. */
  private static float[] bodyColour(Pyramid pyramid, Layout layout) {
    float[][] bands = new float[3][BODY_SAMPLES * layout.face()];
    float[] rgb = new float[3];
    for (int i = 0; i < bands[0].length; i++) {
      Spot pip = layout.pips().get(i / BODY_SAMPLES);
      double angle = 2 * Math.PI * i / BODY_SAMPLES;
      double reach = 1.4 * pip.radius() + 0.5;
      pyramid.sample(
          pyramid.levelFor(pip.radius() / 3),
          (float) (pip.x() + reach * Math.cos(angle)),
          (float) (pip.y() + reach * Math.sin(angle)),
          rgb);
      for (int band = 0; band < 3; band++) {
        bands[band][i] = rgb[band];
      }
    }
    for (int band = 0; band < 3; band++) {
      Arrays.sort(bands[band]);
      rgb[band] = bands[band][bands[band].length / 2];
    }
    return rgb;
  }
}
