package nekohato.dice.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nekohato.dice.MemoryShelf;
import org.junit.jupiter.api.Test;

class PatternFinderTest {
  @Test
  void findsTheFaceAmongOtherNumbers() {
    PatternFinder lesson = lesson("5 <- 5\t19", "2 <- 2\t17", "6 <- 6\t23");

    assertThat(thrown(lesson, "3\t4", "Display 4", "9\t20")).containsExactly(List.of(3));
  }

  @Test
  void aNumberThatHappenedNotToChangeMayChangeLater() {
    PatternFinder lesson = lesson("2 <- 2. figura: 2", "6 <- 2. figura: 6", "1 <- 2. figura: 1");

    assertThat(thrown(lesson, "3. figura: 5")).containsExactly(List.of(5));
  }

  @Test
  void learnsFacesThatCountFromZero() {
    assertThat(thrown(lesson("1 <- 0", "4 <- 3", "6 <- 5"), "2", "6")).containsExactly(List.of(3));
  }

  @Test
  void picksTwoDiceOutOfMany() {
    PatternFinder lesson = lesson("1 3 <- D:3,1,6,6,2", "5 2 <- D:2,5,5,1,1", "4 6 <- D:6,4,1,2,3");

    assertThat(thrown(lesson, "D:1,2,3,4,5")).containsExactly(List.of(2, 1));
  }

  @Test
  void tellsLinesOfOneShapeApartByTheirLabels() {
    PatternFinder lesson =
        lesson("3 5 <- k1=3; k2=5; k3=8", "2 2 <- k1=2; k2=2; k3=4", "6 1 <- k1=6; k2=1; k3=7");

    assertThat(lesson.pattern().orElseThrow().examples()).containsExactly("k1=[1–6]", "k2=[1–6]");
    assertThat(thrown(lesson, "k1=1", "k2=1", "k3=2")).containsExactly(List.of(1, 1));
  }

  @Test
  void waitsForTheEndOfAnAnimation() {
    PatternFinder lesson =
        lesson("4 <- Show 1; Show 6; Show 4", "2 <- Show 5; Show 2", "3 <- Show 3");

    assertThat(thrown(lesson, "Show 2", "Show 6", "Show 5")).containsExactly(List.of(5));
  }

  @Test
  void wantsThreeThrowsThatDiffer() {
    assertThat(lesson("5 <- v5", "2 <- v2").isEnough()).isFalse();
    assertThat(lesson("5 <- v5", "5 <- v5", "5 <- v5").isEnough()).isFalse();
    assertThat(lesson("1 1 <- 1/1", "2 2 <- 2/2", "5 5 <- 5/5").isEnough()).isFalse();
  }

  @Test
  void findsNoPatternInLinesThatDoNotHoldTheFaces() {
    assertThat(lesson("5 <- v5", "2 <- v3").pattern()).isEmpty();
    assertThat(lesson("5 <- v5", "2 3 <- v2 3").pattern()).isEmpty();
  }

  /** Each throw is its faces, an arrow, and its lines. */
  private static PatternFinder lesson(String... throwsSeen) {
    return new PatternFinder(
        Arrays.stream(throwsSeen)
            .map(text -> text.split(" <- ", -1))
            .map(
                parts ->
                    new PatternFinder.Example(
                        List.of(parts[1].split("; ", -1)),
                        Arrays.stream(parts[0].split(" ", -1)).map(Integer::valueOf).toList()))
            .toList());
  }

  /** What the lines give after a restart. */
  private static List<List<Integer>> thrown(PatternFinder lesson, String... lines) {
    assertThat(lesson.isEnough()).isTrue();
    var shelf = new MemoryShelf();
    new SerialMemory(shelf).teach("die", lesson.pattern().orElseThrow());
    List<List<Integer>> thrown = new ArrayList<>();
    var assembler = new ThrowAssembler(new SerialMemory(shelf).pattern("die"), thrown::add);
    Arrays.stream(lines)
        .forEach(line -> assembler.read(line).ifPresent(faces -> assembler.faces(faces, line, 0)));
    assembler.tick(Duration.ofSeconds(2).toNanos());
    return thrown;
  }
}
