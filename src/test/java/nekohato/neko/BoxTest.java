package nekohato.neko;

import static nekohato.neko.Drawn.playing;
import static nekohato.neko.Drawn.settingUp;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BoxTest {
  private static final String BOARD = "S ─ 1 ─ 2";

  @Test
  void theDiceNameTheRowsAndColumnsThatTheProfileGives() {
    var game = settingUp(2, "box-size: 8x5", "box-dice-rows: 7 6 5 4 3 2", "box-first-die: column");

    assertThat(game.game().board().pieces().keySet()).hasToString("[1-1, 1-5, 8-1, 8-5]");
    assertThat(game.after("roll 2 1").base(1)).isEqualTo("7-2");
    assertThat(game.after("roll 6 1").prompts()).containsExactly("throw-again");
  }

  @Test
  void aShapeCountsInAnyRotation() {
    var game = playing(BOARD, "box-roads: NS 3, NE").after("1P road 2-3 NS");

    assertThat(game.verdict("2P road 1-6 EW")).isEqualTo("not-in-box");
    assertThat(game.verdict("2P road 1-6 W")).isEqualTo("not-in-box");
    assertThat(game.verdict("2P road 1-6 SW")).isEqualTo("accepted");
  }

  @Test
  void chipsThatHaveLeftTheTableStillCount() {
    var game =
        playing(BOARD, "box-cats: black 1, black red 1", "box-cans: black 1", "box-gods: 1")
            .after("1P cat 1-4 black", "2P can 1-4 black", "1P god 1P 2P");

    assertThat(game.verdict("2P god 1P 2P")).isEqualTo("not-in-box");
    assertThat(game.verdict("2P cat 1-4 black")).isEqualTo("not-in-box");
    assertThat(game.after("2P cat 1-4 black red").verdict("1P can 1-4 black"))
        .isEqualTo("not-in-box");
  }

  @Test
  void aKindWithNoCountMayBePlainOrMarkedAndHasItsCans() {
    var game = playing(BOARD, "box-cats: みけ").after("1P cat 1-4 みけ red");

    assertThat(game.game().kinds()).containsExactly("みけ");
    assertThat(game.verdict("2P can 1-4 みけ yellow")).isEqualTo("accepted");
    assertThat(game.verdict("2P can 1-4 black")).isEqualTo("not-in-box");
  }

  @Test
  void withNoProfileAnyKindIsPlayedAndThenOffered() {
    assertThat(playing(BOARD).after("1P cat 1-4 Tabby").game().kinds())
        .containsExactly("black", "white", "calico", "tabby");
  }

  @Test
  void aFullCountSaysHowManyChipsRemain() {
    String box = "box-roads: NS 60\nbox-cats: a 8\nbox-cans: a 8\nbox-gods: 3\nbox-wizards: 1";

    assertThat(settingUp(2, box).game().deck()).isEqualTo(70);
    assertThat(settingUp(2, box, "without: god").game().deck()).isEqualTo(67);
  }
}
