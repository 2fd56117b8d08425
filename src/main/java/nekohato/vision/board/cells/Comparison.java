package nekohato.vision.board.cells;

import java.util.Arrays;

/**
 * The means and covariances of two aligned cells. They are enough to say how unlike the cells are
 * in any light, without another look at the pixels.
 */
final class Comparison {
  /** How much more a pattern of colour counts than one of brightness. */
  private static final double CHROMA = 3;

  private static final double HUE_COST = 0.5;
  private static final double RIM_COST = 0.3;
  private static final double BRIGHTNESS_COST = 0.25;
  private static final double CONTRAST_COST = 0.08;

  /** Added to a brightness before dividing by it, as the colour of black is only noise. */
  private static final double DARK = 0.08;

  private final double faint;
  private final double[] seenMean;
  private final double[] taughtMean;
  private final double[] seenRim;
  private final double[] taughtRim;
  private final double[] seen;
  private final double[] taught;
  private final double[] both;

  Comparison(Patch seenCell, Patch taughtCell, Window window, double faint) {
    this.faint = faint;
    seenRim = mean(seenCell.colour, window.rim);
    taughtRim = mean(taughtCell.colour, window.rim);
    seenMean = mean(seenCell.colour, window.weights);
    taughtMean = mean(taughtCell.colour, window.weights);
    seen = covariance(seenCell.colour, seenMean, seenCell.colour, seenMean, window.weights);
    taught =
        covariance(taughtCell.colour, taughtMean, taughtCell.colour, taughtMean, window.weights);
    both = covariance(seenCell.colour, seenMean, taughtCell.colour, taughtMean, window.weights);
  }

  /** The part of the cost that comes from the two mean colours. */
  double colourCost(Gain gain) {
    return HUE_COST * hue(seenMean, gain, taughtMean)
        + BRIGHTNESS_COST * square(Math.log(light(seenMean, gain) / light(taughtMean, Gain.NONE)));
  }

  private static double hue(double[] seen, Gain gain, double[] taught) {
    double seenLight = light(seen, gain);
    double taughtLight = light(taught, Gain.NONE);
    double hue = 0;
    for (int channel = 0; channel < 3; channel++) {
      hue +=
          square(
              (seen[channel] * gain.of(channel) + DARK) / seenLight
                  - (taught[channel] + DARK) / taughtLight);
    }
    return hue;
  }

  /** 0 for the same picture, and about 1 for unrelated ones. */
  double cost(Gain gain) {
    double seenLight = light(seenMean, gain);
    double taughtLight = light(taughtMean, Gain.NONE);
    double seenEnergy = energy(seen, gain, gain) / square(seenLight) + square(faint);
    double taughtEnergy =
        energy(taught, Gain.NONE, Gain.NONE) / square(taughtLight) + square(faint);
    double shared = energy(both, gain, Gain.NONE) / (seenLight * taughtLight) + square(faint);
    return 1
        - shared / Math.sqrt(seenEnergy * taughtEnergy)
        + colourCost(gain) * (1 - 0.6 * patternMatch())
        + RIM_COST * hue(seenRim, gain, taughtRim)
        + CONTRAST_COST * square(Math.log(seenEnergy / taughtEnergy) / 2);
  }

  /** The correlation of the two patterns of brightness, which no light changes. */
  double correlation() {
    return sum(both) / Math.sqrt((sum(seen) + 1e-5) * (sum(taught) + 1e-5));
  }

  /** The taught pattern's spread, as a share of its brightness. */
  double taughtContrast() {
    return Math.sqrt(Math.max(0, sum(taught))) / 3 / light(taughtMean, Gain.NONE);
  }

  /** False if the taught cell has a clear pattern, and less than a fifth of that is seen. */
  boolean showsPrint() {
    return taughtContrast() < 0.05 || level() * sum(both) > 0.2 * sum(taught);
  }

  /** Near 1 only where a pattern is there and matches closely. */
  double patternMatch() {
    return square(square(Math.max(0, correlation())));
  }

  /** What the mean colours of two seen cells would cost, were one the other's example. */
  double seenColourCost(Comparison other) {
    return HUE_COST * hue(seenMean, Gain.NONE, other.seenMean)
        + BRIGHTNESS_COST
            * square(Math.log(light(seenMean, Gain.NONE) / light(other.seenMean, Gain.NONE)));
  }

  /** The mix of channels in which the taught cell varies most. */
  float[] principalColour() {
    double[] mix = {0.6, 0.6, 0.5};
    for (int round = 0; round < 8; round++) {
      double[] last = mix.clone();
      Arrays.setAll(
          mix,
          i ->
              1e-6 * last[i]
                  + taught[3 * i] * last[0]
                  + taught[3 * i + 1] * last[1]
                  + taught[3 * i + 2] * last[2]);
      double size = Math.abs(mix[0]) + Math.abs(mix[1]) + Math.abs(mix[2]);
      Arrays.setAll(mix, i -> mix[i] / size);
    }
    return new float[] {(float) mix[0], (float) mix[1], (float) mix[2]};
  }

  /** How many times brighter the taught cell is. */
  double level() {
    return (sum(taughtMean) + 0.03) / (sum(seenMean) + 0.03);
  }

  /** Near 1 for a taught cell that is white, and so shows the colour of the light. */
  double paleness() {
    return square(square(Math.min(taughtMean[0], Math.min(taughtMean[1], taughtMean[2])))) + 1e-6;
  }

  /** The squared distance between the mean colours of two taught cells. */
  double taughtDistance(Comparison other) {
    return square(taughtMean[0] - other.taughtMean[0])
        + square(taughtMean[1] - other.taughtMean[1])
        + square(taughtMean[2] - other.taughtMean[2]);
  }

  private static double light(double[] mean, Gain gain) {
    return DARK + (mean[0] * gain.red() + mean[1] * gain.green() + mean[2] * gain.blue()) / 3;
  }

  double ratio(int channel) {
    return (taughtMean[channel] + 0.01) / (seenMean[channel] + 0.01);
  }

  private static double energy(double[] covariance, Gain left, Gain right) {
    double all = 0;
    double diagonal = 0;
    for (int i = 0; i < 9; i++) {
      double term = covariance[i] * left.of(i / 3) * right.of(i % 3);
      all += term;
      diagonal += i % 4 == 0 ? term : 0;
    }
    return all / 9 + CHROMA * (diagonal / 3 - all / 9);
  }

  private static double[] mean(float[] colour, float[] weights) {
    float red = 0;
    float green = 0;
    float blue = 0;
    for (int i = 0; i < weights.length; i++) {
      red += weights[i] * colour[3 * i];
      green += weights[i] * colour[3 * i + 1];
      blue += weights[i] * colour[3 * i + 2];
    }
    return new double[] {red, green, blue};
  }

  private static double[] covariance(
      float[] a, double[] meanA, float[] b, double[] meanB, float[] weights) {
    double[] covariance = new double[9];
    for (int row = 0; row < 3; row++) {
      float centre = (float) meanA[row];
      float red = 0;
      float green = 0;
      float blue = 0;
      float total = 0;
      for (int i = 0; i < weights.length; i++) {
        float weighted = weights[i] * (a[3 * i + row] - centre);
        red += weighted * b[3 * i];
        green += weighted * b[3 * i + 1];
        blue += weighted * b[3 * i + 2];
        total += weighted;
      }
      covariance[3 * row] = red - total * meanB[0];
      covariance[3 * row + 1] = green - total * meanB[1];
      covariance[3 * row + 2] = blue - total * meanB[2];
    }
    return covariance;
  }

  private static double sum(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum;
  }

  private static double square(double value) {
    return value * value;
  }
}
