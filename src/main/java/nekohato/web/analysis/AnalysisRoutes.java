package nekohato.web.analysis;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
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
import nekohato.work.Lane;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;

/** Everything under {@code /api/analysis}. Here, what needs no table: positions and puzzles. */
public final class AnalysisRoutes implements Routes {
  static final int DEFAULT_DEPTH = 9;

  private final Api api;
  private final Jobs jobs;
  private final BooleanSupplier boardIsShut;

  /** The first four are written as a record's headers are. */
  record PositionRequest(
      @Nullable String position,
      @Nullable String turn,
      @Nullable String returns,
      @Nullable String both,
      @Nullable String move,
      @Nullable Integer depth,
      @Nullable String job) {}

  record PuzzleRequest(
      @Nullable Integer number,
      @Nullable Integer plies,
      @Nullable String returns,
      @Nullable String job) {}

  public AnalysisRoutes(Api api) {
    this(api, () -> false);
  }

  /** An event's organiser may shut the analysis of positions during a round. */
  public AnalysisRoutes(Api api, BooleanSupplier boardIsShut) {
    this(api, boardIsShut, api.work());
  }

  AnalysisRoutes(Api api, BooleanSupplier boardIsShut, WorkQueue work) {
    this.api = api;
    this.jobs = new Jobs(work);
    this.boardIsShut = boardIsShut;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/analysis/position", this::position);
    routes.post("/api/analysis/puzzle", this::puzzle);
    routes.delete("/api/analysis/jobs/{job}", this::cancel);
    new TableAnalysisRoutes(api, jobs, this::requireOpen).register(routes);
  }

  static int depth(@Nullable Integer asked) {
    int depth = requireNonNullElse(asked, DEFAULT_DEPTH);
    if (depth < 1 || depth > Proofs.MAX_DEPTH) {
      throw ApiException.badField("depth");
    }
    return depth;
  }

  private void position(Context context) {
    requireOpen();
    PositionRequest request = Api.body(context, PositionRequest.class);
    int depth = depth(request.depth());
    DovesGame game = game(request);
    if (game.toMove().isEmpty()) {
      context.json(AnalysisView.position(game, null, List.of()));
      return;
    }
    jobs.answer(context, Lane.STUDY, request.job(), solver -> analysis(solver, game, depth));
  }

  private void puzzle(Context context) {
    PuzzleRequest request = Api.body(context, PuzzleRequest.class);
    int number = requireNonNullElse(request.number(), 0);
    int plies = requireNonNullElse(request.plies(), Puzzle.PLIES.get(0));
    if (number < 1) {
      throw ApiException.badField("number");
    }
    if (!Puzzle.PLIES.contains(plies)) {
      throw ApiException.badField("plies");
    }
    DovesGame start =
        DovesRules.at(Map.of("returns", requireNonNullElse(request.returns(), "off")));
    boolean returns = start.options().returns();
    jobs.answer(
        context,
        Lane.STUDY,
        request.job(),
        solver -> {
          Puzzle puzzle = Puzzle.find(number, plies, returns, solver);
          return AnalysisView.solved(puzzle.game(), puzzle.solution());
        });
  }

  private void requireOpen() {
    if (boardIsShut.getAsBoolean()) {
      throw Jobs.problem(403, "analysis-shut");
    }
  }

  private void cancel(Context context) {
    jobs.cancel(context.pathParam("job"));
    context.status(204);
  }

  private static Object analysis(Solver solver, DovesGame game, int depth) {
    Solution advice = solver.advise(game, depth);
    var solution = new Solution(advice.value().within(depth), advice.action());
    return AnalysisView.position(game, solution, solver.line(game, solution));
  }

  private static DovesGame game(PositionRequest request) {
    if (request.position() == null) {
      throw ApiException.badField("position");
    }
    DovesGame game =
        DovesRules.at(
            Map.of(
                "position", request.position(),
                "turn", requireNonNullElse(request.turn(), "red"),
                "returns", requireNonNullElse(request.returns(), "off"),
                "both", requireNonNullElse(request.both(), "mover-loses")));
    if (request.move() == null) {
      return game;
    }
    Verdict verdict = game.play(request.move());
    if (verdict instanceof Verdict.Refused refused) {
      throw new ApiException(422, refused.refusal().code(), refused.refusal().message());
    }
    return (DovesGame) ((Verdict.Accepted) verdict).game();
  }
}
