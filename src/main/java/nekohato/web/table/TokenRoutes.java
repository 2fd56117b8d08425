package nekohato.web.table;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.Map;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Who holds which link. */
public final class TokenRoutes implements Routes {
  private final Api api;

  /** All of a table's tokens, for its referee. */
  record Issued(
      String id, String refereeToken, String playerToken, Map<String, String> seatTokens) {
    static Issued at(Snapshot state) {
      var seats = new LinkedHashMap<String, String>();
      state.game().seats().forEach(seat -> seats.put(seat, state.token(new Role(seat))));
      return new Issued(state.id(), state.token(Role.REFEREE), state.token(Role.PLAYER), seats);
    }
  }

  public TokenRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/tables/{id}/role", this::role);
    routes.get("/api/tables/{id}/tokens", this::tokens);
    routes.post("/api/tables/{id}/recover", this::recover);
  }

  private void role(Context context) {
    context.json(Map.of("role", api.role(context, api.table(context)).name()));
  }

  private void tokens(Context context) {
    Table table = api.table(context);
    api.requireReferee(context, table);
    context.json(Issued.at(table.now()));
  }

  private void recover(Context context) {
    api.requireHost(context);
    context.json(Issued.at(api.table(context).recover()));
  }
}
