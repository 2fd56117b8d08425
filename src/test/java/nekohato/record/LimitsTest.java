package nekohato.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import nekohato.game.Game;
import nekohato.game.UnreadableException;
import nekohato.game.Verdict;
import nekohato.neko.NekoGame;
import org.junit.jupiter.api.Test;

/** Input within the limits must not grow into more than a small machine has. */
class LimitsTest {
  private static final String NEKO = "game: neko\nplayers: a, b\n";
  private static final String LONG_GAME =
      NEKO
          + "box-chips: 999\nposition: sweet 1-1; base 1P 1-2; base 2P 1-3; road 2-2 NS; deck 0;"
          + " hand 1P 450; hand 2P 450\n";
  private static final String GODS = "1P god 1P 2P\n2P god 1P 2P\n";
  private static final int NEARLY_ALL = GameRecord.MAX_BYTES - 100;

  @Test
  void longListsAreRefusedAtTheirFirstFault() {
    assertThat(problem(NEKO + "box-cats: " + "a,".repeat(NEARLY_ALL / 2)))
        .isEqualTo("record.long-header");
    assertThat(problem(NEKO + "box-cats: " + "a,".repeat(30_000)))
        .isEqualTo("neko.setup.listed-twice");
    assertThat(problem(NEKO + "#a\n".repeat(NEARLY_ALL / 3))).isEqualTo("record.many-lines");
    assertThat(problem("game: doves\n" + "a ".repeat(NEARLY_ALL / 2)))
        .isEqualTo("record.many-moves");
  }

  @Test
  void aLigatureIsNotSpeltOut() {
    assertThat(GameRecord.tidy("\uFDFA".repeat(100))).hasSize(100);
  }

  @Test
  void whatIsStoredIsHeldToNoLimit() {
    String text = "game: doves\n" + "# a comment of some length\n".repeat(60_000) + "+AE1\n";

    assertThat(problem(text)).isEqualTo("record.too-large");
    assertThat(GameRecord.stored(text).replay().game().turn()).contains("green");
  }

  @Test
  void aStateKeepsNothingForEachChipThatWasSpent() {
    Game early = GameRecord.read(LONG_GAME + GODS).replay().game();
    Game late =
        GameRecord.read(LONG_GAME + GODS.repeat(440) + "correct hand 1P 449; hand 2P 449")
            .replay()
            .game();

    assertThat(late)
        .isEqualTo(((Verdict.Accepted) early.play("correct hand 1P 449; hand 2P 449")).game());
  }

  @Test
  void theKindsOnOfferDoNotGrowWithTheGame() {
    var text = new StringBuilder(LONG_GAME);
    for (int kind = 0; kind < 200; kind++) {
      text.append("1P cat 2-2 k" + kind + "\nallow 2P can 2-2 k" + kind + "\n");
    }

    Replay replay = GameRecord.read(text.toString()).replay();

    assertThat(replay.refused()).isNull();
    assertThat(((NekoGame) replay.game()).kinds()).hasSize(19);
  }

  private static String problem(String text) {
    return catchThrowableOfType(UnreadableException.class, () -> GameRecord.read(text))
        .detail()
        .key();
  }
}
