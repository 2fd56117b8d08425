package nekohato.vision.dice;

import java.util.List;
import java.util.Random;
import java.util.Set;

/** How a network's loss changes with each weight, summed over examples by back-propagation. */
final class Gradient {
  /** Keeps the network modest, and its errors clear of slow subnormal floats. */
  private static final float SMOOTHING = 0.0003f;

  /** Shaped like the weights of each layer. */
  final float[][][] slopes;

  private final Network network;
  private final List<Layer> layers;

  Gradient(Network network) {
    this.network = network;
    layers = network.layers();
    slopes = shapedLike(network);
  }

  static float[][][] shapedLike(Network network) {
    return network.layers().stream()
        .map(layer -> new float[layer.weights.length][layer.weights[0].length])
        .toArray(float[][][]::new);
  }

  /**
   * Adds examples, each counted so many times. Returns the probability of a right answer to each.
   */
  double[] add(List<Example> batch, float[] counts, Random random) {
    float[][] values = network.patch().batch(batch.size());
    for (int i = 0; i < batch.size(); i++) {
      Example example = batch.get(i);
      network
          .patch()
          .cut(example.pyramid(), example.shaken(random), random.nextBoolean(), values, i);
    }
    float[][][] inputs = new float[layers.size()][][];
    float[][][] unfolded = new float[layers.size()][][];
    for (int depth = 0; depth < layers.size(); depth++) {
      if (depth > 0) {
        Layer.rectify(values);
      }
      inputs[depth] = values;
      unfolded[depth] = layers.get(depth).unfold(values);
      values = Layer.multiply(layers.get(depth).weights, unfolded[depth]);
    }
    double[] right = new double[batch.size()];
    float[][] error = new float[values.length][batch.size()];
    for (int i = 0; i < batch.size(); i++) {
      float[] given = Network.softmax(values, i);
      Set<Integer> classes = batch.get(i).classes();
      right[i] = 1e-30 + classes.stream().sorted().mapToDouble(kind -> given[kind]).sum();
      for (int kind = 0; kind < given.length; kind++) {
        float wanted = classes.contains(kind) ? (float) (given[kind] / right[i]) : 0;
        error[kind][i] =
            counts[i] * (given[kind] - wanted - SMOOTHING * (1 - wanted * given.length));
      }
    }
    propagate(error, inputs, unfolded);
    return right;
  }

  private void propagate(float[][] outputError, float[][][] inputs, float[][][] unfolded) {
    float[][] error = outputError;
    for (int depth = layers.size() - 1; depth >= 0; depth--) {
      Layer layer = layers.get(depth);
      float[][] slope = Layer.multiply(error, transposed(unfolded[depth]));
      for (int row = 0; row < slope.length; row++) {
        Layer.addRow(slopes[depth][row], 1, slope[row]);
      }
      if (depth > 0) {
        error = fold(layer, Layer.multiply(transposed(layer.weights), error), inputs[depth]);
      }
    }
  }

  /** Carries errors back through {@link Layer#unfold} and the rectifier before it. */
  private static float[][] fold(Layer layer, float[][] rows, float[][] input) {
    int area = layer.side * layer.side;
    int pixels = layer.outputSide * layer.outputSide;
    float[][] error = new float[input.length][input[0].length];
    for (int row = 0; row < rows.length - 1; row++) {
      float[] from = rows[row];
      float[] to = error[row / layer.taps.length];
      int[] tap = layer.taps[row % layer.taps.length];
      for (int square = 0; square < to.length / area; square++) {
        for (int pixel = 0; pixel < pixels; pixel++) {
          if (tap[pixel] >= 0) {
            to[square * area + tap[pixel]] += from[square * pixels + pixel];
          }
        }
      }
    }
    for (int channel = 0; channel < error.length; channel++) {
      float[] values = input[channel];
      float[] errors = error[channel];
      for (int i = 0; i < errors.length; i++) {
        // 1 where the rectifier was open, and 0 where not, without a branch.
        errors[i] *= values[i] / (values[i] + 1e-20f);
      }
    }
    return error;
  }

  /** Moves four rows at a time, for speed. */
  static float[][] transposed(float[][] rows) {
    float[][] columns = new float[rows[0].length][rows.length];
    int row = 0;
    for (; row + 4 <= rows.length; row += 4) {
      float[] a = rows[row];
      float[] b = rows[row + 1];
      float[] c = rows[row + 2];
      float[] d = rows[row + 3];
      for (int i = 0; i < columns.length; i++) {
        float[] column = columns[i];
        column[row] = a[i];
        column[row + 1] = b[i];
        column[row + 2] = c[i];
        column[row + 3] = d[i];
      }
    }
    for (; row < rows.length; row++) {
      for (int i = 0; i < columns.length; i++) {
        columns[i][row] = rows[row][i];
      }
    }
    return columns;
  }
}
