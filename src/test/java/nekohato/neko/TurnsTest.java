package nekohato.neko;

import static nekohato.neko.Drawn.playing;
import static nekohato.neko.Drawn.settingUp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import nekohato.game.Status;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnsTest {
  private static final String[] BASES = {"roll 3 3", "roll 4 4"};

  @Test
  void sweetsComeBeforeBasesAndTheOrderOfTheDiceMatters() {
    var game = settingUp(2, "sweet-count: 5").after("roll 2 2", "roll 5 3");

    assertThat(game.game().cells().entrySet())
        .filteredOn(cell -> cell.getValue().equals("sweet"))
        .extracting(cell -> cell.getKey())
        .containsExactly("1-1", "1-6", "2-2", "6-1", "6-6");
    assertThat(game.base(1)).isEqualTo("5-3");
    assertThat(game.game().placing()).contains(new Piece.Base(new Seat(2)));
    assertThat(game.verdict("1P trade 2P")).isEqualTo("wrong-phase");
    assertThat(settingUp(2, "sweets: dice").game().board().pieces()).isEmpty();
  }

  @Test
  void aRollOntoASweetOrABaseIsThrownAgain() {
    var game = settingUp(2).after("roll 3 3");

    for (String roll : List.of("roll 6 6", "roll 3 3")) {
      assertThat(game.after(roll).game().board()).isEqualTo(game.game().board());
      assertThat(game.after(roll).prompts()).containsExactly("throw-again");
    }
  }

  @Test
  void inTheBoxedEditionEveryoneDrawsBeforeEachRoundWhileTheDeckLasts() {
    var game = settingUp(2, "discarded: 50").after(BASES);

    assertThat(game.prompts()).containsExactly("deal 5 [1P, 2P]", "discard 50", "draw 1 [1P, 2P]");
    assertThat(game.after("1P trade 2P").hands()).containsExactly(5, 6);
    var next = game.after("1P god 1P 2P", "2P god 1P 2P");
    assertThat(next.hands()).containsExactly(6, 5);
    assertThat(next.prompts()).containsExactly("draw 1 [1P]", "deck-empty");
  }

  @Test
  void inTheRevisedEditionEachDrawsAfterTheirOwnTurn() {
    var game = settingUp(2, "edition: revised").after(BASES);

    assertThat(game.game().deck()).isEqualTo(51);
    assertThat(game.after("1P god 1P 2P").hands()).containsExactly(6, 6);
    assertThat(game.after("1P god 1P 2P").prompts()).containsExactly("draw 1 [1P]");
  }

  @Test
  void anEmptyHandIsSkippedAndTheGameEndsWhenAllAre() {
    var game = playing("S 1 2 3", "hand 1P 1; hand 2P 0; hand 3P 1").after("1P discard cat");

    assertThat(game.prompts()).containsExactly("last-chip [3P]");
    assertThat(game.after("3P discard cat").game().status()).isEqualTo(Status.FINISHED);
  }

  @Test
  void aFirstDiscardCanEndTheGameForEveryone() {
    var game = playing("S 1 2", "hand 1P 1", "ending: first-discard");

    assertThat(game.after("1P discard cat").game().status()).isEqualTo(Status.FINISHED);
    assertThat(game.after("1P god 1P 2P").turn()).isEqualTo("2P");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          caught 1P 2;     caught 2P 1 1 1 | [1P]     | score
          caught 1P 2 0 2; caught 2P 2 1   | [2P]     | red-cats
          caught 1P 2 1 1; caught 2P 2 1   | [1P]     | yellow-cans
          caught 1P 2 1 1; caught 2P 2 1 1 | [1P, 2P] | shared
          """)
  void tiesGoToRedFramesThenToYellowCorners(String caught, String winners, String decidedBy) {
    NekoGame game = playing("1 S 2 3", caught).after("end").game();

    assertThat(game.winners()).hasToString(winners);
    assertThat(game.outcome().orElseThrow().decidedBy().code()).isEqualTo(decidedBy);
  }

  @Test
  void thePathToASweetIsAShortestOneAndMayCrossOtherBases() {
    Reach reach =
        playing(
                """
                S 2 ─ 1
                └ ─ ─ ┘
                """)
            .score(1)
            .reach();

    assertThat(reach.pathTo(new Cell(1, 1))).hasToString("[1-4, 1-3, 1-2, 1-1]");
  }

  @Test
  void spareBasesSeatAsManyAsTheChipsAllow() {
    assertThat(settingUp(12).game().seats()).endsWith("12P");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
           1 |                                 | Line 2: Dot Neko & Sweets needs two or more players
          13 |                                 | Line 2: Too many players for the chips: dealing 5 each to 13 players takes 65, and there are 63.
          11 | edition: revised                | Line 2: Too many players for the chips: dealing 6
           2 | discarded: 54                   | Line 3: 54 chips cannot be discarded: the deck holds 53
           2 | discarded: -1                   | Line 3: The number of chips discarded cannot be "-1"
           2 | sweet-count: 3                  | Line 3: The number of sweets cannot be "3"
           2 | sweet-count: 35                 | Line 3: The dice can name 32 free cells, too few for 31 rolled sweets and 2 bases.
           2 | chips: 64                       | Line 3: The number of chips cannot be "64". Give a whole number from 0 to 63.
           2 | without: trade                  | Line 3: Cannot read "trade"
           2 | without: road cat can god wizard | Line 3: With all five types taken out
           2 | touching: yes                   | Line 3: The rule for touching bases and sweets cannot be "yes". Choose from joins, apart.
           2 | box-size: 13x6                  | Line 3: The board cannot be "13x6"
           2 | box-dice-rows: 1 2 7            | Line 3: The rows that the dice name are up to six different numbers
           2 | box-roads: NS 2, EW 3           | Line 3: The same chip is listed twice
          """)
  void anImpossibleSetUpIsRefusedWithItsCause(int players, String header, String cause) {
    var unreadable =
        catchThrowableOfType(
            UnreadableException.class, () -> settingUp(players, header == null ? "" : header));

    assertThat(Language.ENGLISH.say(unreadable.problem())).startsWith(cause);
  }
}
