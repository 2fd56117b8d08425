package nekohato.vision.dice;

import java.util.Arrays;

/**
 * A convolution. Its input and output have a row for each channel, holding one square after
 * another: long rows let the JIT use vector instructions.
 */
final class Layer {
  /** For each output channel: a weight for each input channel and tap, and last its bias. */
  final float[][] weights;

  final int inputs;
  final int side;
  final int outputSide;

  /** For each tap of the kernel and each output pixel: the input pixel, or -1 in the padding. */
  final int[][] taps;

  /** A kernel as wide as the input makes a fully connected layer. */
  Layer(int inputs, int side, int kernel, int stride, int outputs) {
    this.inputs = inputs;
    this.side = side;
    int padding = kernel == side ? 0 : (kernel - 1) / 2;
    outputSide = (side + 2 * padding - kernel) / stride + 1;
    weights = new float[outputs][inputs * kernel * kernel + 1];
    taps = new int[kernel * kernel][outputSide * outputSide];
    for (int tap = 0; tap < taps.length; tap++) {
      for (int pixel = 0; pixel < taps[tap].length; pixel++) {
        int x = pixel % outputSide * stride + tap % kernel - padding;
        int y = pixel / outputSide * stride + tap / kernel - padding;
        taps[tap][pixel] = x < 0 || y < 0 || x >= side || y >= side ? -1 : y * side + x;
      }
    }
  }

  /** A row for each weight, holding the value that it multiplies at each output pixel. */
  float[][] unfold(float[][] input) {
    int squares = input[0].length / (side * side);
    int pixels = outputSide * outputSide;
    float[][] rows = new float[weights[0].length][squares * pixels];
    for (int row = 0; row < rows.length - 1; row++) {
      float[] from = input[row / taps.length];
      float[] to = rows[row];
      int[] tap = taps[row % taps.length];
      for (int square = 0; square < squares; square++) {
        for (int pixel = 0; pixel < pixels; pixel++) {
          if (tap[pixel] >= 0) {
            to[square * pixels + pixel] = from[square * side * side + tap[pixel]];
          }
        }
      }
    }
    Arrays.fill(rows[rows.length - 1], 1);
    return rows;
  }

  static float[][] multiply(float[][] left, float[][] right) {
    float[][] product = new float[left.length][right[0].length];
    int k = 0;
    for (; k + 4 <= right.length; k += 4) {
      for (int row = 0; row < left.length; row++) {
        addFourRows(product[row], left[row], right, k);
      }
    }
    for (; k < right.length; k++) {
      for (int row = 0; row < left.length; row++) {
        addRow(product[row], left[row][k], right[k]);
      }
    }
    return product;
  }

  private static void addFourRows(float[] sum, float[] factors, float[][] rows, int first) {
    float a = factors[first];
    float b = factors[first + 1];
    float c = factors[first + 2];
    float d = factors[first + 3];
    float[] rowA = rows[first];
    float[] rowB = rows[first + 1];
    float[] rowC = rows[first + 2];
    float[] rowD = rows[first + 3];
    for (int i = 0; i < sum.length; i++) {
      sum[i] += (a * rowA[i] + b * rowB[i]) + (c * rowC[i] + d * rowD[i]);
    }
  }

  static void addRow(float[] sum, float factor, float[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * row[i];
    }
  }

  static void rectify(float[][] rows) {
    for (float[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        row[i] = (row[i] + Math.abs(row[i])) * 0.5f;
      }
    }
  }
}
