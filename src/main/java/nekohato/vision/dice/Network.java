package nekohato.vision.dice;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A small convolutional classifier of patches, trained on drawn scenes alone. */
record Network(String name, Patch patch, List<Layer> layers) {
  static final int BATCH = 16;

  /** Tells a pip (class 1) from any other spot (class 0). */
  static Network forPips() {
    return new Network(
        "pips",
        new Patch(16, 0.95),
        List.of(
            new Layer(Patch.CHANNELS, 16, 4, 2, 12),
            new Layer(12, 8, 3, 2, 24),
            new Layer(24, 4, 4, 1, 32),
            new Layer(32, 1, 1, 1, 2)));
  }

  /** Tells what a layout is, in the classes of {@link Opinion}. */
  static Network forFaces() {
    return new Network(
        "faces",
        new Patch(32, 1.9),
        List.of(
            new Layer(Patch.CHANNELS, 32, 4, 2, 16),
            new Layer(16, 16, 3, 2, 32),
            new Layer(32, 8, 3, 1, 32),
            new Layer(32, 8, 3, 2, 48),
            new Layer(48, 4, 4, 1, 64),
            new Layer(64, 1, 1, 1, Opinion.CLASSES)));
  }

  String fileName() {
    return name + ".weights";
  }

  /** Fills in the weights that ship with the program. */
  Network trained() {
    try (InputStream file = requireNonNull(Network.class.getResourceAsStream(fileName()))) {
      FloatBuffer weights = ByteBuffer.wrap(file.readAllBytes()).asFloatBuffer();
      layers.forEach(layer -> Arrays.stream(layer.weights).forEach(weights::get));
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For each layout, the probability of each class. */
  List<float[]> classify(Pyramid pyramid, List<Layout> layouts, boolean mirrored) {
    List<float[]> answers = new ArrayList<>();
    for (int first = 0; first < layouts.size(); first += BATCH) {
      int count = Math.min(BATCH, layouts.size() - first);
      float[][] values = patch.batch(count);
      for (int i = 0; i < count; i++) {
        patch.cut(pyramid, layouts.get(first + i), mirrored, values, i);
      }
      for (int depth = 0; depth < layers.size(); depth++) {
        if (depth > 0) {
          Layer.rectify(values);
        }
        values = Layer.multiply(layers.get(depth).weights, layers.get(depth).unfold(values));
      }
      for (int i = 0; i < count; i++) {
        answers.add(softmax(values, i));
      }
    }
    return answers;
  }

  static float[] softmax(float[][] scores, int place) {
    float[] probabilities = new float[scores.length];
    for (int i = 0; i < scores.length; i++) {
      double sum = 0;
      for (float[] other : scores) {
        sum += Math.exp(other[place] - scores[i][place]);
      }
      probabilities[i] = (float) (1 / sum);
    }
    return probabilities;
  }
}
