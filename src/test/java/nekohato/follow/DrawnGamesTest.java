package nekohato.follow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A small sample of the follow benchmark. */
class DrawnGamesTest {
  @Test
  void mostMovesAreEnteredAndNoneWrongly() {
    var trial = new FollowTrial();

    trial.play("game: neko\nplayers: A, B, C", 1, 8);
    trial.play("game: doves", 2, 6);

    assertThat(trial.wrong).isEmpty();
    assertThat(trial.entered).as("%s", trial.asked).isGreaterThanOrEqualTo(trial.moves - 2);
  }
}
