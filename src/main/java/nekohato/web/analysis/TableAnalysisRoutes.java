package nekohato.web.analysis;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import nekohato.analysis.Opponent;
import nekohato.analysis.Review;
import nekohato.analysis.Solver;
import nekohato.analysis.Threats;
import nekohato.doves.DovesGame;
import nekohato.doves.Side;
import nekohato.game.Status;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import nekohato.work.Lane;
import org.jspecify.annotations.Nullable;

/** Analysis of a table's game. It reads a snapshot, and so takes no lock that a move needs. */
final class TableAnalysisRoutes implements Routes {
  /** A longer game is reviewed from this many moves before its end. */
  private static final int MAX_REVIEWED_MOVES = 300;

  private final Api api;
  private final Jobs jobs;
  private final Runnable requireOpen;

  record ReviewRequest(@Nullable Integer depth, @Nullable String job) {}

  /** Any table could be set up as a copy of an event's, so {@code requireOpen} covers them all. */
  TableAnalysisRoutes(Api api, Jobs jobs, Runnable requireOpen) {
    this.requireOpen = requireOpen;
    this.api = api;
    this.jobs = jobs;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/analysis/tables/{id}/review", this::review);
    routes.get("/api/analysis/tables/{id}/threats", this::threats);
    routes.get("/api/analysis/tables/{id}/hint", this::hint);
    routes.get("/api/analysis/tables/{id}/opponent", this::opponent);
  }

  private void review(Context context) {
    Table live = api.table(context);
    Snapshot table = live.now();
    boolean finished = doves(table).status() == Status.FINISHED;
    Optional<Role> role = api.roleIfAny(context, live);
    boolean referee = role.filter(Role::isReferee).isPresent();
    if (table.event().isEmpty()) {
      requireOpen.run();
    } else if (!referee) {
      throw Jobs.problem(403, "event-table");
    }
    if (!referee && !finished && !table.options().help()) {
      throw Jobs.problem(403, "still-playing");
    }
    ReviewRequest request = Api.body(context, ReviewRequest.class);
    int depth = AnalysisRoutes.depth(request.depth());
    if (!finished) {
      role.ifPresent(live::noteReview);
    }
    jobs.answer(context, Lane.STUDY, request.job(), solver -> review(table, depth, solver));
  }

  private void threats(Context context) {
    Snapshot table = withHelp(context);
    List<String> seats = Threats.against(doves(table)).stream().map(Side::seat).toList();
    context.json(new AnalysisView.Threatened(table.revision(), seats));
  }

  private void hint(Context context) {
    Snapshot table = withHelp(context);
    DovesGame game = doves(table);
    if (game.toMove().isEmpty()) {
      throw Jobs.problem(409, "nobody-to-move");
    }
    jobs.answer(
        context,
        Lane.TABLE,
        null,
        solver ->
            AnalysisView.hint(
                table.revision(), game, solver.advise(game, AnalysisRoutes.DEFAULT_DEPTH)));
  }

  private void opponent(Context context) {
    requireOpen.run();
    Snapshot table = api.table(context).now();
    DovesGame game = doves(table);
    String strength = table.options().opponent();
    if (strength.equals("none") || game.toMove().orElse(null) != Side.GREEN) {
      throw Jobs.problem(409, "opponent-idle");
    }
    Opponent opponent = Opponent.valueOf(strength.toUpperCase(Locale.ROOT));
    // Every phone at the table is told the same move, also after a reload or an undo.
    long seed = Objects.hash(table.id(), table.moves());
    jobs.answer(
        context,
        Lane.TABLE,
        null,
        solver ->
            AnalysisView.opponent(table.revision(), game, opponent.choose(game, solver, seed)));
  }

  private Snapshot withHelp(Context context) {
    requireOpen.run();
    Snapshot table = api.table(context).now();
    if (!table.options().help()) {
      throw Jobs.problem(403, table.event().isPresent() ? "event-table" : "help-off");
    }
    return table;
  }

  private static Object review(Snapshot table, int depth, Solver solver) {
    List<String> moves = table.moves();
    int skipped = Math.max(0, moves.size() - MAX_REVIEWED_MOVES);
    List<DovesGame> games = table.games(skipped).map(DovesGame.class::cast).toList();
    return AnalysisView.review(Review.of(games, depth, solver), table.players(), moves, skipped);
  }

  private static DovesGame doves(Snapshot table) {
    if (table.game() instanceof DovesGame game) {
      return game;
    }
    throw Jobs.problem(409, "not-doves");
  }
}
