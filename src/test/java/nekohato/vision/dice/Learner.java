package nekohato.vision.dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fits a network's weights to examples, with the Muon optimiser: orthogonalised momentum. */
final class Learner {

  private static final int BATCH = 32;
  private static final float MOMENTUM = 0.9f;
  private static final float DECAY = 0.02f;
  private static final int STEP = 128;

  /** Examples that were easy when last seen are shown this rarely, and count for more. */
  private static final float RAREST = 0.15f;

  private final Network network;
  private final List<Example> examples;
  private final Random random;
  private final float[][][] momentum;
  private final float[] interest;

  Learner(Network network, List<Example> examples, Random random) {
    this.network = network;
    this.examples = examples;
    this.random = random;
    momentum = Gradient.shapedLike(network);
    interest = new float[examples.size()];
    Arrays.fill(interest, 1);
  }

  void startAfresh() {
    for (Layer layer : network.layers()) {
      for (float[] row : layer.weights) {
        for (int i = 0; i < row.length - 1; i++) {
          row[i] = (float) (random.nextGaussian() * Math.sqrt(1.5 / row.length));
        }
      }
    }
  }

  /** Shows so many examples, at a rate that falls to nothing. */
  void learn(int showings, double peakRate) {
    int steps = showings / STEP;
    int report = Math.max(1, steps / 10);
    double loss = 0;
    for (int step = 1; step <= steps; step++) {
      var gradient = new Gradient(network);
      for (int shown = 0; shown < STEP; shown += BATCH) {
        loss += showBatch(gradient) * BATCH / STEP;
      }
      descend(gradient, (float) (peakRate * (steps + 1 - step) / steps));
      if (step % report == 0) {
        System.out.printf(
            "%s: step %d of %d, loss %.4f%n", network.name(), step, steps, loss / report);
        loss = 0;
      }
    }
  }

  /** Returns the mean loss. */
  private double showBatch(Gradient gradient) {
    List<Integer> chosen = new ArrayList<>();
    float[] counts = new float[BATCH];
    while (chosen.size() < BATCH) {
      int index = random.nextInt(examples.size());
      if (random.nextFloat() < interest[index]) {
        counts[chosen.size()] = 1 / interest[index];
        chosen.add(index);
      }
    }
    double[] right = gradient.add(chosen.stream().map(examples::get).toList(), counts, random);
    double loss = 0;
    double total = 0;
    for (int i = 0; i < BATCH; i++) {
      interest[chosen.get(i)] = (float) Math.min(1, RAREST + 6 * (1 - right[i]));
      loss -= counts[i] * Math.log(right[i]);
      total += counts[i];
    }
    return loss / total;
  }

  private void descend(Gradient gradient, float rate) {
    for (int depth = 0; depth < momentum.length; depth++) {
      float[][] direction = gradient.slopes[depth];
      for (int row = 0; row < direction.length; row++) {
        Layer.addRow(momentum[depth][row], MOMENTUM - 1, momentum[depth][row]);
        Layer.addRow(momentum[depth][row], 1, direction[row]);
        Layer.addRow(direction[row], MOMENTUM, momentum[depth][row]);
      }
      direction = orthogonalised(direction);
      float[][] weights = network.layers().get(depth).weights;
      for (int row = 0; row < weights.length; row++) {
        Layer.addRow(weights[row], -rate * DECAY, weights[row]);
        Layer.addRow(weights[row], -rate, direction[row]);
      }
    }
  }

  /** Brings every singular value near 1, by Newton-Schulz iteration. */
  private static float[][] orthogonalised(float[][] matrix) {
    double squares = 1e-12;
    for (float[] row : matrix) {
      for (float value : row) {
        squares += value * value;
      }
    }
    float[][] result = new float[matrix.length][matrix[0].length];
    for (int row = 0; row < matrix.length; row++) {
      Layer.addRow(result[row], (float) (1 / Math.sqrt(squares)), matrix[row]);
    }
    for (int round = 0; round < 4; round++) {
      float[][] gram = Layer.multiply(result, Gradient.transposed(result));
      float[][] polynomial = Layer.multiply(gram, gram);
      for (int row = 0; row < gram.length; row++) {
        for (int column = 0; column < gram.length; column++) {
          polynomial[row][column] = 2.0315f * polynomial[row][column] - 4.775f * gram[row][column];
        }
        polynomial[row][row] += 3.4445f;
      }
      result = Layer.multiply(polynomial, result);
    }
    return result;
  }
}
