package nekohato.web.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import nekohato.game.Message;
import nekohato.table.Snapshot;
import nekohato.table.Summary;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.Query;
import nekohato.web.http.Routes;
import nekohato.work.Reservation;

/** Finding, reading and deleting tables. */
public final class TableRoutes implements Routes {
  private static final int MAX_PAGE = 500;

  private final Api api;
  private final StateWriter states;

  private record Found(List<Summary> tables) {}

  private record Refusals(List<RefusalView> refusals) {}

  private record RefusalView(
      long revision, String role, String move, String reason, Message message) {
    static RefusalView of(Table.Refused it) {
      return new RefusalView(
          it.revision(), it.role(), it.move(), it.refusal().code(), it.refusal().message());
    }
  }

  public TableRoutes(Api api, StateWriter states) {
    this.api = api;
    this.states = states;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/tables", this::search);
    routes.get("/api/tables/{id}", this::state);
    routes.delete("/api/tables/{id}", this::delete);
    routes.get("/api/tables/{id}/record", this::record);
    routes.get("/api/tables/{id}/replay", this::replay);
    routes.get("/api/tables/{id}/refusals", this::refusals);
  }

  private void search(Context context) {
    int offset = Api.number(context, "offset", 0, Integer.MAX_VALUE);
    int limit = Api.number(context, "limit", 50, MAX_PAGE);
    context.json(new Found(api.tables().search(Query.history(context), offset, limit)));
  }

  private void state(Context context) {
    Table table = api.table(context);
    states.answer(context, table, table.now());
  }

  private void delete(Context context) {
    api.requireHost(context);
    api.tables().delete(context.pathParam("id"));
    context.status(204);
  }

  private void record(Context context) throws IOException {
    byte[] text = api.tables().record(context.pathParam("id")).getBytes(UTF_8);
    try (Reservation memory = api.work().reserve(text.length)) {
      context.contentType("text/plain; charset=utf-8").res().setContentLength(text.length);
      context.outputStream().write(text);
    }
  }

  private void replay(Context context) throws IOException {
    Snapshot state = api.table(context).now();
    int from = Api.number(context, "from", 0, Integer.MAX_VALUE);
    int limit = Api.number(context, "limit", MAX_PAGE, MAX_PAGE);
    new ReplayPage(api.work(), state).send(context, from, limit);
  }

  private void refusals(Context context) {
    Table table = api.table(context);
    api.requireReferee(context, table);
    context.json(new Refusals(table.refusals().stream().map(RefusalView::of).toList()));
  }
}
