package nekohato.follow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A small sample of the follow benchmark. */
class DrawnGamesTest {
  @ParameterizedTest
  @CsvSource({"7000, a pale card that passes for a sheen", "1002, two cards that the scan misses"})
  void anOverlookedDoveIsNotSentBackToTheHand(long style, String what) {
    var trial = new FollowTrial();

    trial.play("game: doves\nreturns: on", style, 43);

    assertThat(trial.wrong).as(what).isEmpty();
  }

  @Test
  void mostMovesAreEnteredAndNoneWrongly() {
    var trial = new FollowTrial();

    trial.play("game: neko\nplayers: A, B, C", 1, 8);
    trial.play("game: doves", 2, 6);

    assertThat(trial.wrong).isEmpty();
    assertThat(trial.entered).as("%s", trial.asked).isGreaterThanOrEqualTo(trial.moves - 2);
  }
}
