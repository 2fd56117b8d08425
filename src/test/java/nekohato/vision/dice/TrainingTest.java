package nekohato.vision.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  @Test
  void aNetworkLearnsItsExamples() {
    var random = new Random(2);
    Network network = Network.forPips();
    List<Example> examples =
        Stream.generate(() -> Lesson.draw(random))
            .limit(4)
            .flatMap(lesson -> lesson.pipExamples(random).stream())
            .toList();
    var learner = new Learner(network, examples, random);
    learner.startAfresh();
    double before = shareRight(network, examples);

    learner.learn(10_000, 0.025);

    assertThat(before).isLessThan(0.8);
    assertThat(shareRight(network, examples)).isGreaterThan(0.9);
  }

  @Test
  void shippedWeightsFitTheNetworksAndAreWrittenBackUnchanged(@TempDir Path folder)
      throws IOException {
    for (Network network : List.of(Network.forPips(), Network.forFaces())) {
      Training.save(network.trained(), folder);

      try (var shipped = Network.class.getResourceAsStream(network.fileName())) {
        assertThat(folder.resolve(network.fileName())).hasBinaryContent(shipped.readAllBytes());
      }
    }
  }

  private static double shareRight(Network network, List<Example> examples) {
    return examples.stream()
        .mapToInt(
            example -> {
              float[] answer =
                  network.classify(example.pyramid(), List.of(example.layout()), false).get(0);
              return example.classes().contains(answer[1] > answer[0] ? 1 : 0) ? 1 : 0;
            })
        .average()
        .orElseThrow();
  }
}
