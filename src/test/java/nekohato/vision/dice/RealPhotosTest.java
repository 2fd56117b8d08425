package nekohato.vision.dice;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import nekohato.vision.dice.LabelledPhoto.Outcome;
import org.junit.jupiter.api.Test;

class RealPhotosTest {
  @Test
  void nearlyAllAreReadAndNoneWrongly() {
    var reader = new DiceReader();
    List<LabelledPhoto> photos = LabelledPhoto.shared();

    Map<Outcome, List<LabelledPhoto>> outcomes =
        photos.stream().collect(groupingBy(photo -> photo.judge(reader.read(photo.picture()))));

    assertThat(photos).hasSizeGreaterThan(90);
    assertThat(outcomes.getOrDefault(Outcome.WRONG, List.of())).isEmpty();
    assertThat(outcomes.getOrDefault(Outcome.UNSURE, List.of()))
        .hasSizeLessThanOrEqualTo(photos.size() * 8 / 100);
  }
}
