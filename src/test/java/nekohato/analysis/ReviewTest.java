package nekohato.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import nekohato.doves.Action;
import nekohato.doves.DovesGame;
import nekohato.doves.Drawn;
import nekohato.doves.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
  private static final DovesGame START = Drawn.game("b;B", "returns: on");

  /** Green ends it by walling its own boss in. */
  private static final String MOVES = "+HE1 +hN2 +YS1E1 +yN1E1 -H +mN2E2 -Y +tN1E3";

  private static final String LONG_WIN =
      "+HW1 bN1E1 +TN1W1 +aN2E2 +MS1E1 +yN2 TN2W1 +tN1W1 +YE2 aN1E2 BE1 bW1 BS1W1 +hN1E1 YE2"
          + " +mN1E2 BW1 bE1";

  private final Solver solver = SolverTest.solver();

  @ParameterizedTest
  @CsvSource({
    "WIN,     3, WIN,     3, FASTEST_WIN",
    "WIN,     3, WIN,     7, SLOWER_WIN",
    "WIN,     3, UNKNOWN, 9, MISSED_WIN",
    "WIN,     3, LOSS,    2, LOSING_MOVE",
    "UNKNOWN, 8, LOSS,    8, LOSING_MOVE",
    "UNKNOWN, 8, LOSS,   10, QUIET",
    "UNKNOWN, 8, UNKNOWN, 9, QUIET",
    "UNKNOWN, 8, WIN,     9, QUIET",
    "LOSS,    6, LOSS,    6, BEST_DEFENCE",
    "LOSS,    6, LOSS,    2, WEAKER_DEFENCE",
  })
  void aMarkComparesTheActionWithTheBest(
      Value.Outcome best, int bestPlies, Value.Outcome played, int playedPlies, Mark mark) {
    assertThat(Mark.of(new Value(best, bestPlies), new Value(played, playedPlies))).isEqualTo(mark);
  }

  @Test
  void bestPlayByBothIsMarkedSo() {
    Puzzle puzzle = Puzzle.find(1, 5, false, solver);
    List<Action> line = solver.line(puzzle.game(), solver.solve(puzzle.game(), 5));
    String moves = String.join(" ", line.stream().map(Action::text).toList());

    Review review = Review.of(Drawn.moments(puzzle.game(), moves), 7, solver);

    assertThat(marks(review))
        .containsExactly(
            Mark.FASTEST_WIN,
            Mark.BEST_DEFENCE,
            Mark.FASTEST_WIN,
            Mark.BEST_DEFENCE,
            Mark.FASTEST_WIN);
    assertThat(review.turningPoint()).isEmpty();
  }

  @Test
  void theGameTurnsAtTheLastActionThatGaveItAway() {
    Review review = Review.of(Drawn.moments(START, MOVES), 7, solver);

    assertThat(marks(review)).hasSize(8).startsWith(Mark.QUIET).endsWith(Mark.LOSING_MOVE);
    assertThat(review.turningPoint()).contains(8);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 5, 7, 9})
  void aReviewDoesNotCallTheHintOfTheSameDepthLosing(int depth) {
    DovesGame game = Drawn.game("Th..;Y.b.;MaB.;A..t");
    DovesGame hinted = game.after(solver.advise(game, depth).action());

    assertThat(marks(Review.of(List.of(game, hinted), depth, solver))).containsExactly(Mark.QUIET);
  }

  @Test
  void aWinThatBeginsBeyondTheDepthIsTracedToTheMoveThatAllowedIt() {
    Review review = Review.of(Drawn.moments(Drawn.game("b;B"), LONG_WIN), 9, solver);

    assertThat(review.complete()).isTrue();
    assertThat(review.turningPoint()).contains(11);
    assertThat(review.moments().get(11).mark()).isEqualTo(Mark.LOSING_MOVE);
    assertThat(review.moments().get(11).solution().value()).isEqualTo(Value.win(11));
  }

  @Test
  void onlyLegalActionsAreMarked() {
    List<DovesGame> games =
        Drawn.moments(START, "+AE1 allow +YS1 correct b;B green +aN2 resign red");

    assertThat(Review.of(games, 3, solver).moments())
        .extracting(Review.Moment::mark)
        .containsExactly(null, Mark.QUIET, null, null, Mark.QUIET, null);
  }

  @Test
  void aStoppedReviewSaysTheDepthThatItFinished() {
    Review review =
        Review.of(Drawn.moments(START, MOVES), 9, Solver.until(() -> true, new Proofs(1)));

    assertThat(review.depth()).isEqualTo(1);
    assertThat(review.complete()).isFalse();
    assertThat(review.moments()).hasSize(9);
  }

  @Test
  void helpWarnsWhoeverCanBeEnclosedNextMove() {
    assertThat(Threats.against(START)).isEmpty();
    assertThat(Threats.against(Drawn.game(".a.;yBt;..b"))).containsExactly(Side.RED);
    assertThat(Threats.against(Drawn.game(".a.;ybt;..B"))).containsExactly(Side.GREEN);
  }

  private static List<Mark> marks(Review review) {
    return review.moments().stream().map(Review.Moment::mark).filter(Objects::nonNull).toList();
  }
}
