package nekohato.table.devices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairnessTest {
  @Test
  void saysHowManyThrowsAreMissing() {
    assertThat(Fairness.of(List.of(29, 0, 0, 0, 0, 0)))
        .extracting(Fairness::verdict, Fairness::needed)
        .containsExactly("too-few", 1);
    assertThat(Fairness.of(List.of(0, 0, 0, 0, 0, 0)).chiSquare()).isZero();
  }

  @Test
  void judgesByTheStatistic() {
    Fairness close = Fairness.of(List.of(5, 8, 9, 8, 10, 20));

    assertThat(close.chiSquare()).isCloseTo(13.4, within(1e-9));
    assertThat(close.verdict()).isEqualTo("fair");
    assertThat(Fairness.of(List.of(4, 8, 9, 8, 10, 21)).verdict()).isEqualTo("uneven");
  }

  @Test
  void accusesAboutOneFairDieInAHundred() {
    var random = new Random(1);
    long accused =
        Stream.generate(() -> throwsOf(random))
            .limit(10_000)
            .filter(it -> it.verdict().equals("uneven"))
            .count();

    assertThat(accused).isBetween(70L, 130L);
  }

  private static Fairness throwsOf(Random random) {
    int[] counts = new int[6];
    random.ints(120, 0, 6).forEach(face -> counts[face]++);
    return Fairness.of(Arrays.stream(counts).boxed().toList());
  }
}
