package nekohato.neko;

import static nekohato.neko.Drawn.playing;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionsTest {
  private static final String STREET =
      """
      S ─ 1 ─ ─ .
      . . . . . .
      2 │ . . . S
      """;

  @Test
  void aRoadMustJoinTheReachByOneEndAndMayFaceAnythingWithTheOthers() {
    var game = playing(STREET);

    assertThat(game.verdict("1P road 1-6 NEW")).isEqualTo("accepted");
    assertThat(game.verdict("1P road 2-1 N")).as("from a sweet").isEqualTo("accepted");
    assertThat(game.verdict("1P road 2-2 NS")).isEqualTo("not-connected [2-2, 1-3]");
    assertThat(game.verdict("1P road 1-1 NS")).isEqualTo("occupied [1-1]");
    assertThat(game.verdict("1P road 0-3 S")).isEqualTo("off-board [0-3]");
  }

  @Test
  void aRefusedRoadIsToldWhichWayToTurn() {
    assertThat(playing(STREET).sentence("1P road 2-3 EW"))
        .isEqualTo("No end of this road meets your road: turn it so that an end faces 1-3.");
  }

  @Test
  void aRefusedRoadIsToldWhichCatIsInTheWay() {
    var game = playing(STREET, "cat 1-4 black");

    assertThat(game.verdict("1P road 1-6 W")).isEqualTo("not-connected [1-6, 1-4]");
    assertThat(game.sentence("1P road 1-6 W"))
        .isEqualTo("No end of this road meets your road: the cat on 1-4 cuts you off.");
  }

  @Test
  void basesAndSweetsThatTouchAreJoinedUnlessTheyAreApart() {
    String board = "1 2 S . . .";

    assertThat(playing(board).score(1).total()).isEqualTo(20);
    assertThat(playing(board, "touching: apart").score(1).total()).isZero();
    assertThat(playing(board, "touching: apart").verdict("1P road 1-4 W"))
        .isEqualTo("not-connected [1-4, 1-1, 1-2]");
  }

  @Test
  void aCatBlocksThePlayerWhoPlacedIt() {
    var game = playing(STREET);

    assertThat(game.score(1).sweets()).isOne();
    assertThat(game.after("1P cat 1-2 black").score(1).sweets()).isZero();
  }

  @Test
  void aCatSitsOnAFreeRoadInReach() {
    var game = playing(STREET, "cat 1-4 black");

    assertThat(game.verdict("1P cat 1-1 white")).isEqualTo("not-a-road [1-1]");
    assertThat(game.verdict("1P cat 1-4 white")).isEqualTo("occupied [1-4]");
    assertThat(game.verdict("1P cat 1-5 white")).isEqualTo("not-connected [1-5, 1-4]");
    assertThat(playing(STREET, "turn 2P").verdict("2P cat 3-2 white"))
        .isEqualTo("not-connected [3-2, 3-1]");
  }

  @Test
  void aCanCatchesACatOfItsKindAndOpensTheRoad() {
    var game = playing(STREET, "cat 1-2 black red");

    assertThat(game.verdict("1P can 1-4 black")).isEqualTo("no-cat [1-4]");
    assertThat(game.verdict("1P can 1-2 white")).isEqualTo("wrong-kind [1-2]");
    Score score = game.after("1P can 1-2 black yellow").score(1);
    assertThat(score.player()).isEqualTo(new Player(new Seat(1), 4, 5, 1, 1, 1, false));
    assertThat(score.total()).isEqualTo(30);
  }

  @Test
  void aCatBehindAnotherIsOutOfReach() {
    var game = playing(STREET, "cat 1-4 black", "cat 1-5 white");

    assertThat(game.verdict("1P can 1-5 black")).isEqualTo("not-connected [1-5, 1-4]");
  }

  @Test
  void aGodSwapsBasesAndCaughtCatsStayWithTheirOwners() {
    var game = playing(STREET, "caught 1P 1", "hand 2P 0");
    var swapped = game.after("1P god 2P 1P");

    assertThat(List.of(swapped.base(1), swapped.base(2))).containsExactly("3-1", "1-3");
    assertThat(List.of(swapped.score(1).total(), swapped.score(2).total())).containsExactly(10, 20);
    assertThat(game.verdict("1P god 3P 3P")).isEqualTo("no-such-player");
    assertThat(game.verdict("1P god 2P 2P")).isEqualTo("same-player [3-1]");
  }

  @Test
  void aWizardTurnsAnyRoadEvenUnderACatOrToLookTheSame() {
    var game = playing("S └ 1 │ 2", "cat 1-4 black");

    assertThat(game.after("1P wizard 1-4 EW").game().board().at(new Cell(1, 4)))
        .isEqualTo(new Piece.RoadChip(Road.of("EW"), new Cat("black", false)));
    assertThat(game.verdict("1P wizard 1-4 NS")).isEqualTo("accepted");
    assertThat(game.verdict("1P wizard 1-2 NE")).isEqualTo("not-a-rotation [1-2]");
    assertThat(game.verdict("1P wizard 1-2 EW")).isEqualTo("not-a-rotation [1-2]");
    assertThat(game.verdict("1P wizard 1-3 NESW")).isEqualTo("not-a-road [1-3]");
  }

  @Test
  void aTradeCostsOneChipAndNeedsTwoAndAPartnerWithOne() {
    var game = playing("S 1 2 3", "hand 3P 0");

    assertThat(game.after("1P trade 2P").hands()).containsExactly(4, 5, 0);
    assertThat(game.after("1P trade 2P").prompts()).containsExactly("trade [1P, 2P]");
    assertThat(game.verdict("1P trade 4P")).isEqualTo("no-such-player");
    assertThat(game.verdict("1P trade 1P")).isEqualTo("same-player");
    assertThat(game.verdict("1P trade 3P")).isEqualTo("empty-hand");
    assertThat(playing(STREET, "hand 1P 1").verdict("1P trade 9P")).isEqualTo("last-chip");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          road S    | must-play [1-4, 2-3] | must-play [1-4, 2-3]
          cat       | accepted             | accepted
          can black | must-play [1-2]      | accepted
          can white | accepted             | accepted
          wizard    | must-play [1-2]      | accepted
          god       | must-play            | accepted
          """)
  void aLastChipMustBePlayedIfItCanBe(String chip, String mustUse, String mustPlace) {
    String board = "S ─ 1 . . 2";
    String items = "cat 1-2 black; hand 1P 1";
    String move = "1P discard " + chip;

    assertThat(playing(board, items).verdict(move)).isEqualTo(mustUse);
    assertThat(playing(board, items, "last-chip: must-place").verdict(move)).isEqualTo(mustPlace);
    assertThat(playing(board).verdict(move)).isEqualTo("not-last-chip");
  }

  @Test
  void theGeneralRefusalsComeFirstAndInOrder() {
    var game = playing(STREET, "without: wizard", "box-wizards: 0", "box-cats: black");

    assertThat(game.after("end").verdict("roll 1 1")).isEqualTo("game-over");
    assertThat(game.verdict("roll 1 1")).isEqualTo("wrong-phase");
    assertThat(game.verdict("9P wizard 9-9 N")).isEqualTo("not-your-turn");
    assertThat(game.verdict("1P wizard 9-9 N")).isEqualTo("chip-removed");
    assertThat(game.verdict("1P discard wizard")).isEqualTo("chip-removed");
    assertThat(game.verdict("1P cat 9-9 white")).isEqualTo("not-in-box");
  }
}
