package nekohato.neko;

import static nekohato.neko.Drawn.playing;
import static nekohato.neko.Drawn.settingUp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import nekohato.game.Game;
import nekohato.game.Inference;
import nekohato.game.Observation;
import nekohato.game.Told;
import nekohato.game.UnreadableException;
import nekohato.game.Verdict;
import nekohato.record.GameRecord;
import nekohato.testing.Shared;
import org.junit.jupiter.api.Test;

class NekoInferenceTest {
  private static final String FOUR =
      """
      S . . . . S
      . 1 . . 2 .
      . . . . . .
      . . . . . .
      . 3 . . 4 .
      S . . . . S
      """;
  private static final NekoGame APART = playing(FOUR).game();
  private static final String SHARED_ROAD = "1 ─ 2 . S";

  @Test
  void twoMissedRoadsGoToThoseWhoCouldLayThem() {
    assertThat(Told.of(APART, "3P", "2-4 road EW", "1-2 road SW"))
        .isEqualTo("1P road 1-2 SW; 2P road 2-4 EW");
    assertThat(Told.of(APART, null)).isEqualTo("unchanged");
  }

  @Test
  void aTurnThatLeftNoMarkIsATradeOrALastChip() {
    assertThat(Told.of(APART, "3P", "1-2 road SW")).isEqualTo("1P road 1-2 SW; 2P trade 1P");
    assertThat(Told.of(playing(FOUR, "hand 1P 1").game(), "2P")).startsWith("1P discard can");
  }

  @Test
  void aChipThatOnlyALaterPlayerCouldLayMayAlsoBeAnIllegalMove() {
    assertThat(Told.of(APART, null, "2-4 road EW"))
        .isEqualTo(
            "1P trade 2P; 2P road 2-4 EW, or impossible not-connected [2-4, 2-2] 1P road 2-4 EW");
  }

  @Test
  void itAsksWhoCaughtACatOnlyWhenEitherCouldHave() {
    NekoGame shared = playing("1 ─ 2 . S\n3 . . . 4", "cat 1-2 black").game();

    assertThat(Told.of(shared, "2P", "1-2 road EW")).isEqualTo("1P can 1-2 black");
    Inference asked = Told.infer(shared, "3P", "1-2 road EW");
    assertThat(Told.of(asked)).isEqualTo("Who caught the black cat on 1-2? 1P / 2P");
    assertThat(Told.of(((Inference.Question) asked).answers().get(1).then()))
        .isEqualTo("1P trade 2P; 2P can 1-2 black");
  }

  @Test
  void aCatMayHaveComeAndGoneInTheGap() {
    Inference asked = Told.infer(playing(SHARED_ROAD).game(), "2P", "1-4 road EW");

    assertThat(Told.of(asked)).startsWith("Did anybody catch a cat in those moves? Nobody / ");
    assertThat(Told.of(((Inference.Question) asked).answers().get(1).then()))
        .startsWith("Of those, who caught one with a red frame? Nobody / ");
  }

  @Test
  void theRoadUnderANewCatIsAskedForUnlessItIsGiven() {
    NekoGame game = playing("1 . 2 . S\n3 . . . 4").game();

    assertThat(Told.of(game, "3P", "1-2 cat tabby red on EW"))
        .isEqualTo("1P road 1-2 EW; 2P cat 1-2 tabby red");
    assertThat(Told.of(game, "3P", "1-2 cat tabby red")).startsWith("What lies on 1-2?");
  }

  @Test
  void anUnseenCellIsUnchangedUnlessItCouldHideAMove() {
    assertThat(Told.of(APART, null, "2-3 ?", "2-2 ?")).isEqualTo("unchanged");
    assertThat(Told.of(APART, null, "2-4 ?", "1-2 road SW")).isEqualTo("1P road 1-2 SW");
    assertThat(Told.of(APART, null, "2-3 ?", "2-4 road EW")).isEqualTo("hidden [2-3]");
    assertThat(Told.of(APART, null, "2-2 base 2P", "2-5 ?")).isEqualTo("1P god 1P 2P");
    assertThat(Told.of(APART, null, "1-2 road SW|road NS")).startsWith("What lies on 1-2?");
    assertThat(Told.of(APART, null, "1-2 road SW|empty")).isEqualTo("unchanged");
  }

  @Test
  void whatCannotBeIsNamedWithItsRule() {
    NekoGame game = playing(FOUR, "road 2-3 EW").game();

    assertThat(Told.of(game, null, "4-3 road NS"))
        .isEqualTo("impossible not-connected [4-3, 2-2] 1P road 4-3 NS");
    assertThat(Told.of(game, "3P", "4-3 road NS", "1-2 road SW"))
        .isEqualTo("impossible not-connected [4-3]");
    assertThat(Told.of(game, null, "2-3 empty")).isEqualTo("impossible cannot-move [2-3]");
    assertThat(Told.of(game, null, "1-1 empty")).isEqualTo("impossible cannot-move [1-1]");
    assertThat(Told.of(game, null, "2-3 road NE"))
        .isEqualTo("impossible not-a-rotation [2-3] 1P wizard 2-3 NE");
    assertThat(Told.of(game, null, "1-1 cat black"))
        .isEqualTo("impossible not-a-road [1-1] 1P cat 1-1 black");
    assertThat(Told.of(playing(FOUR, "without: god").game(), null, "2-2 base 2P", "2-5 base 1P"))
        .isEqualTo("impossible chip-removed [2-2] 1P god 1P 2P");
    assertThat(Told.of(playing(FOUR, "hand 3P 0").game(), "3P"))
        .isEqualTo("impossible not-next []");
    assertThat(Told.of(playing(FOUR).after("end").game(), null, "1-2 road SW"))
        .isEqualTo("impossible game-over [1-2]");
  }

  @Test
  void theCorrectionThatItOffersMakesTheGameMatch() {
    var no = (Inference.Impossible) Told.infer(APART, "3P", "4-3 cat white on NS", "1-1 empty");

    assertThat(no.correction()).isEqualTo("correct empty 1-1; road 4-3 NS; cat 4-3 white; turn 3P");
    assertThat(((Inference.Impossible) Told.infer(APART, null, "2-2 empty")).correction()).isNull();
  }

  @Test
  void beyondTheHorizonThePlayersConfirmThatNoCatWasCaught() {
    Inference asked =
        Told.infer(
            APART, "2P", "2-1 road EW", "2-6 road EW", "5-1 road EW", "5-6 road EW", "3-2 road NS");

    assertThat(Told.of(asked))
        .isEqualTo("Did anybody catch a cat in those moves? Nobody / None of these");
    List<Inference.Answer> answers = ((Inference.Question) asked).answers();
    assertThat(((Inference.Found) answers.get(0).then()).best().moves()).hasSize(5);
    assertThat(Told.of(answers.get(1).then())).isEqualTo("too-long []");
  }

  @Test
  void aGapThatIsTooLongIsNotGuessedAt() {
    String roads = "┼ ┼ ┼ ┼ ┼ ┼\n";
    Drawn crowded = playing("S 1 2 3 4 5\n" + roads.repeat(5), "box-chips: 200", "deck 50");
    List<String> cells = List.copyOf(crowded.game().cells().keySet()).subList(6, 26);
    NekoGame cats =
        crowded
            .after(cells.stream().map(it -> "correct cat " + it + " black").toArray(String[]::new))
            .game();

    Inference inference =
        Told.infer(cats, "1P", cells.stream().map(it -> it + " road NESW").toArray(String[]::new));

    assertThat(Told.of(inference)).isEqualTo("too-long []");
    assertThat(((Inference.Undecided) inference).correction()).startsWith("correct road 2-1 NESW");
  }

  @Test
  void inTheSetUpAPieceIsTheRollThatNamesItsCell() {
    NekoGame game = settingUp(2, "box-first-die: column").game();

    assertThat(Told.of(game, null, "2-5 base 1P")).isEqualTo("roll 5 2");
    assertThat(Told.of(game, null, "2-5 base 1P", "3-1 base 2P", "2-4 road EW"))
        .isEqualTo("roll 5 2; roll 1 3; 1P road 2-4 EW");
    assertThat(Told.of(game, null, "3-1 base 2P")).isEqualTo("impossible cannot-move [3-1]");
  }

  @Test
  void theDrawnGameIsFollowedMoveByMove() {
    Game game =
        GameRecord.read(String.join("\n", Shared.lines("board-drawn/start.txt"))).replay().game();
    for (List<String> frame : Shared.rows("board-drawn/frames.tsv")) {
      String move = frame.get(2);
      if (frame.get(1).equals("move")) {
        Game after = ((Verdict.Accepted) game.play(move)).game();
        assertThat(Told.of(game.infer(new Observation(after.cells(), null)))).isEqualTo(move);
        game = after;
      } else if (frame.get(1).equals("illegal")) {
        String[] words = move.split(" ", -1);
        assertThat(Told.of(game, null, words[2] + " road " + words[3]))
            .startsWith("impossible not-connected")
            .endsWith(move);
      }
    }
  }

  @Test
  void whatIsNoCellPieceOrSeatIsUnreadable() {
    for (String change : List.of("7-1 sweet", "0-0 ?", "x road N", "1-2 dog", "1-2 road", "1-2 ")) {
      assertThatThrownBy(() -> Told.infer(APART, null, change))
          .as(change)
          .isInstanceOf(UnreadableException.class);
    }
    assertThatThrownBy(() -> Told.infer(APART, "5P")).isInstanceOf(UnreadableException.class);
  }
}
