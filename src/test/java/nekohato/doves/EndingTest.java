package nekohato.doves;

import static nekohato.doves.Drawn.after;
import static nekohato.doves.Drawn.game;
import static nekohato.doves.Drawn.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import nekohato.doves.Ending.Cause;
import nekohato.game.Move;
import nekohato.game.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingTest {
  /** The bosses walk east and back, so the table looks the same after every second action. */
  private static final String THERE_AND_BACK = "BE1 bN1 BW1 bN1 ";

  private static final String ONE_ROW_SHORT =
      """
      b a . .
      y B T A
      . . Y .
      """;

  @Test
  void aWallRisesWhenTheDovesSpanFour() {
    DovesGame game = game(ONE_ROW_SHORT);

    assertThat(game.status()).isEqualTo(Status.PLAYING);
    assertThat(after(game, "+MS2E1").ending()).contains(new Ending(Cause.ENCLOSED, Side.RED));
  }

  @Test
  void enclosingOnesOwnBossIsLegalAndLoses() {
    DovesGame game = game(ONE_ROW_SHORT);

    assertThat(game.legalActions().stream().filter(game::enclosesOwnBoss).map(Action::text))
        .containsExactlyInAnyOrder("+MS1", "+HS1", "YS1");
    assertThat(after(game, "+MS1").winners()).containsExactly("green");
  }

  @ParameterizedTest
  @CsvSource({"mover-loses, green", "mover-wins, red", "draw, ''"})
  void aDoubleEnclosureEndsAsTheTableChose(String both, String winner) {
    var game =
        game(
            """
            b a T B
            y . . A
            . Y . .
            """,
            "both: " + both);

    DovesGame end = after(game, "+MS3W2");

    assertThat(end.status()).isEqualTo(Status.FINISHED);
    assertThat(String.join("", end.winners())).isEqualTo(winner);
  }

  @Test
  void aFinishedGameTakesNothingButACorrection() {
    DovesGame end = after(game(ONE_ROW_SHORT), "+MS1");

    assertThat(end.turn()).isEmpty();
    assertThat(end.legalMoves()).isEmpty();
    assertThat(refusal(end, "aN1E1").code()).isEqualTo("game-over");
    assertThat(refusal(end, "resign green").code()).isEqualTo("game-over");
    assertThat(after(end, "correct b;B green").turn()).contains("green");
  }

  @Test
  void aPositionWithAnEnclosedBossIsAlreadyOver() {
    assertThat(game(".a.;yBb;.t.").winners()).containsExactly("green");
  }

  @Test
  void theThirdOccurrenceIsADrawWhereverTheFieldHasDrifted() {
    DovesGame twice = after(game("b;B", "repetition: draw"), "BE1 bN1 BW1");

    assertThat(twice.status()).isEqualTo(Status.PLAYING);
    assertThat(after(twice, "bN1").ending()).contains(new Ending(Cause.REPETITION, null));
    assertThat(after(game("b;B"), THERE_AND_BACK).status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void theSamePositionWithTheOtherPlayerToMoveIsNoRepetition() {
    Position position = Position.read("b;B");
    var past =
        new PositionHistory(position, Side.RED, new PositionHistory(position, Side.GREEN, null));

    assertThat(past.occurrences()).isEqualTo(1);
  }

  @Test
  void theLongestPastsCompareWithoutRecursion() {
    Position position = Position.read("b;B");
    PositionHistory one = null;
    PositionHistory other = null;
    for (int i = 0; i < 50_000; i++) {
      one = new PositionHistory(position, Side.RED, one);
      other = new PositionHistory(position, Side.RED, other);
    }

    assertThat(one).isEqualTo(other).isNotEqualTo(new PositionHistory(position, Side.RED, other));
  }

  @ParameterizedTest
  @CsvSource({
    "resign red,    CONCESSION, RESIGNED, GREEN",
    "draw,          CONCESSION, AGREED,   ",
    "leave green,   RULING,     LEFT,     RED",
    "timeout red,   RULING,     TIME,     GREEN",
    "end,           RULING,     ENDED,    ",
  })
  void aWordStopsTheGame(String move, Move.Kind kind, Cause cause, Side winner) {
    assertThat(game("b;B").play(move).move().kind()).isEqualTo(kind);
    assertThat(after(game("b;B"), move).ending()).contains(new Ending(cause, winner));
  }
}
