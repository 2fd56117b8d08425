package nekohato.web.analysis;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import nekohato.analysis.AnalysisQueue.Lane;
import nekohato.analysis.Proofs;
import nekohato.analysis.Puzzle;
import nekohato.analysis.Solution;
import nekohato.analysis.Solver;
import nekohato.doves.DovesGame;
import nekohato.doves.DovesRules;
import nekohato.game.Verdict;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** Everything under {@code /api/analysis}. Here, what needs no table: positions and puzzles. */
public final class AnalysisRoutes implements Routes {
  static final int DEFAULT_DEPTH = 9;

  private final Api api;
  private final Jobs jobs = new Jobs();

  /** The first four are written as a record's headers are. */
  record Question(
      @Nullable String position,
      @Nullable String turn,
      @Nullable String returns,
      @Nullable String both,
      @Nullable String move,
      @Nullable Integer depth,
      @Nullable String job) {}

  record PuzzleOrder(
      @Nullable Integer number,
      @Nullable Integer plies,
      @Nullable String returns,
      @Nullable String job) {}

  public AnalysisRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/analysis/position", this::position);
    routes.post("/api/analysis/puzzle", this::puzzle);
    routes.delete("/api/analysis/jobs/{job}", this::cancel);
    new TableAnalysisRoutes(api, jobs).register(routes);
  }

  static int depth(@Nullable Integer asked) {
    int depth = requireNonNullElse(asked, DEFAULT_DEPTH);
    if (depth < 1 || depth > Proofs.MAX_DEPTH) {
      throw ApiException.badField("depth");
    }
    return depth;
  }

  private void position(Context context) {
    Question question = Api.body(context, Question.class);
    int depth = depth(question.depth());
    DovesGame game = game(question);
    if (game.toMove().isEmpty()) {
      context.json(AnalysisView.position(game, null, List.of()));
      return;
    }
    jobs.answer(context, Lane.STUDY, question.job(), solver -> analysis(solver, game, depth));
  }

  private void puzzle(Context context) {
    PuzzleOrder order = Api.body(context, PuzzleOrder.class);
    int number = requireNonNullElse(order.number(), 0);
    int plies = requireNonNullElse(order.plies(), Puzzle.PLIES.get(0));
    if (number < 1) {
      throw ApiException.badField("number");
    }
    if (!Puzzle.PLIES.contains(plies)) {
      throw ApiException.badField("plies");
    }
    DovesGame start = DovesRules.at(Map.of("returns", requireNonNullElse(order.returns(), "off")));
    boolean returns = start.options().returns();
    jobs.answer(
        context,
        Lane.STUDY,
        order.job(),
        solver -> AnalysisView.puzzle(Puzzle.find(number, plies, returns, solver)));
  }

  private void cancel(Context context) {
    jobs.cancel(context.pathParam("job"));
    context.status(204);
  }

  private static Object analysis(Solver solver, DovesGame game, int depth) {
    Solution solution = solver.solve(game, depth);
    return AnalysisView.position(game, solution, solver.line(game, solution));
  }

  private static DovesGame game(Question question) {
    if (question.position() == null) {
      throw ApiException.badField("position");
    }
    DovesGame game =
        DovesRules.at(
            Map.of(
                "position", question.position(),
                "turn", requireNonNullElse(question.turn(), "red"),
                "returns", requireNonNullElse(question.returns(), "off"),
                "both", requireNonNullElse(question.both(), "mover-loses")));
    if (question.move() == null) {
      return game;
    }
    Verdict verdict = game.play(question.move());
    if (verdict instanceof Verdict.Refused refused) {
      throw new ApiException(422, refused.refusal().code(), refused.refusal().message());
    }
    return (DovesGame) ((Verdict.Accepted) verdict).game();
  }
}
