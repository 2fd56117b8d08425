package nekohato.web.table;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import nekohato.table.Request;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import nekohato.web.view.GameView;

/** The changes to a table. Each is checked in one order: table, token, body, then the table's. */
public final class PlayRoutes implements Routes {
  private final Api api;
  private final StateWriter states;

  private interface Action {
    Snapshot apply(Table table, Request request, ChangeBody body);
  }

  public PlayRoutes(Api api, StateWriter states) {
    this.api = api;
    this.states = states;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post(
        "/api/tables/{id}/moves",
        change(
            (table, request, body) ->
                body.isInferred()
                    ? table.playInferred(request, body.inferredMoves())
                    : table.move(request, body.requiredMove())));
    routes.post(
        "/api/tables/{id}/takeback/answer",
        change((table, request, body) -> table.answerTakeBack(request, body.requiredAccept())));
    routes.post(
        "/api/tables/{id}/takeback", change((table, request, body) -> table.takeBack(request)));
    routes.post("/api/tables/{id}/undo", change((table, request, body) -> table.undo(request)));
    routes.post("/api/tables/{id}/redo", change((table, request, body) -> table.redo(request)));
    routes.post("/api/tables/{id}/revoke", change((table, request, body) -> table.revoke(request)));
    routes.post(
        "/api/tables/{id}/options",
        change(
            (table, request, body) ->
                table.configure(request, ChangeBody.options(body.options()))));
    routes.post("/api/tables/{id}/try", this::trial);
  }

  private Handler change(Action action) {
    return context -> {
      Table table = api.table(context);
      Role role = api.role(context, table);
      ChangeBody body = Api.body(context, ChangeBody.class);
      Snapshot state = action.apply(table, body.from(role), body);
      states.answer(context, table, state);
    };
  }

  private void trial(Context context) {
    Table table = api.table(context);
    String move = Api.body(context, ChangeBody.class).requiredMove();
    api.answer(context, () -> GameView.of(table.now().players(), table.trial(move)));
  }
}
