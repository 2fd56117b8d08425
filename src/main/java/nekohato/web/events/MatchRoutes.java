package nekohato.web.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;
import nekohato.event.EventState;
import nekohato.event.MatchChanges;
import nekohato.event.Result;
import nekohato.web.events.EventAccess.Change;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Results and calls at an event's tables. */
final class MatchRoutes implements Routes {
  private static final String TABLE = "/tables/{id}";

  private final Api api;
  private final EventAccess access;

  MatchRoutes(Api api, EventAccess access) {
    this.api = api;
    this.access = access;
  }

  @Override
  public void register(RoutesConfig routes) {
    access.post(
        routes,
        TABLE + "/result",
        (context, it) -> match(context, it).report(it.request(), result(context, it)));
    access.post(routes, TABLE + "/confirm", MatchRoutes::confirm);
    access.post(
        routes, TABLE + "/reopen", (context, it) -> match(context, it).reopen(it.request()));
    access.post(routes, TABLE + "/call", (context, it) -> match(context, it).call(it.request()));
    access.post(
        routes,
        TABLE + "/answer",
        (context, it) -> match(context, it).answer(it.request(), it.body().flag("resume", true)));
  }

  private static void confirm(Context context, Change change) {
    long report = change.body().required("report", Long.class);
    match(context, change).confirm(change.request(), report, change.body().flag("accept", true));
  }

  private Result result(Context context, Change change) {
    EventState state = change.event().now();
    List<Integer> players = state.match(context.pathParam("id")).players();
    Body body = change.body();
    Optional<String> record = body.optional("record", String.class);
    if (record.isPresent()) {
      return api.withRecord(
          record.get().getBytes(UTF_8),
          read -> Result.scored(read, state.settings().game(), players));
    }
    return Result.given(
        players,
        body.list("places", Integer.class),
        body.list("scores", Integer.class),
        body.list("forfeits", Integer.class));
  }

  private static MatchChanges match(Context context, Change change) {
    return change.event().match(context.pathParam("id"));
  }
}
