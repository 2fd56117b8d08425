package nekohato.web.analysis;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import nekohato.analysis.Mark;
import nekohato.analysis.Review;
import nekohato.analysis.Solution;
import nekohato.analysis.Value;
import nekohato.doves.Action;
import nekohato.doves.DovesGame;
import nekohato.web.view.GameView;
import org.jspecify.annotations.Nullable;

/** The answers of {@code docs/openapi/analysis.yaml}. */
final class AnalysisView {
  private static final List<String> NOBODY = List.of("", "");

  record ValueView(String outcome, int plies) {
    static ValueView of(Value value) {
      return new ValueView(value.outcome().code(), value.plies());
    }
  }

  record Solved(
      JsonNode game,
      @Nullable String best,
      @Nullable JsonNode bestParts,
      @Nullable ValueView value) {}

  record LineStep(String move, JsonNode parts, JsonNode game) {}

  record Analysis(
      JsonNode game,
      @Nullable String best,
      @Nullable JsonNode bestParts,
      @Nullable ValueView value,
      List<LineStep> line) {}

  record ReviewStep(
      int number,
      @Nullable String move,
      @Nullable String mark,
      JsonNode game,
      @Nullable String best,
      @Nullable JsonNode bestParts,
      @Nullable ValueView value) {}

  record GameReview(
      int depth, boolean complete, @Nullable Integer turningPoint, List<ReviewStep> steps) {}

  record Hint(long revision, String move, JsonNode parts, ValueView value) {}

  record OpponentMove(long revision, String move, JsonNode parts) {}

  record Threatened(long revision, List<String> threatened) {}

  private AnalysisView() {}

  static Analysis position(DovesGame game, @Nullable Solution solution, List<Action> line) {
    List<LineStep> steps = new ArrayList<>();
    DovesGame next = game;
    for (Action action : line) {
      JsonNode parts = parts(next, action);
      next = next.after(action);
      steps.add(new LineStep(action.text(), parts, GameView.of(NOBODY, next)));
    }
    Solved solved = solved(game, solution);
    return new Analysis(solved.game, solved.best, solved.bestParts, solved.value, steps);
  }

  /** The review starts after the first {@code skipped} of the table's moves. */
  static GameReview review(Review review, List<String> players, List<String> moves, int skipped) {
    List<ReviewStep> steps = new ArrayList<>();
    for (Review.Moment moment : review.moments()) {
      int number = skipped + steps.size();
      Mark mark = moment.mark();
      Solved solved = solved(players, moment.game(), moment.solution());
      steps.add(
          new ReviewStep(
              number,
              number == 0 ? null : moves.get(number - 1),
              mark == null ? null : mark.code(),
              solved.game,
              solved.best,
              solved.bestParts,
              solved.value));
    }
    Integer turningPoint = review.turningPoint().map(index -> skipped + index).orElse(null);
    return new GameReview(review.depth(), review.complete(), turningPoint, steps);
  }

  static Hint hint(long revision, DovesGame game, Solution solution) {
    Action action = solution.action();
    return new Hint(revision, action.text(), parts(game, action), ValueView.of(solution.value()));
  }

  static OpponentMove opponent(long revision, DovesGame game, Action action) {
    return new OpponentMove(revision, action.text(), parts(game, action));
  }

  static Solved solved(DovesGame game, @Nullable Solution solution) {
    return solved(NOBODY, game, solution);
  }

  private static Solved solved(List<String> players, DovesGame game, @Nullable Solution solution) {
    JsonNode view = GameView.of(players, game);
    if (solution == null) {
      return new Solved(view, null, null, null);
    }
    Action best = solution.action();
    return new Solved(view, best.text(), parts(game, best), ValueView.of(solution.value()));
  }

  private static JsonNode parts(DovesGame game, Action action) {
    return GameView.move(game, action.text());
  }
}
