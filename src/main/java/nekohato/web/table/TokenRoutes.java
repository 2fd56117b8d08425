package nekohato.web.table;

import static nekohato.table.TableException.Reason.NO_REMATCH;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.table.TableException;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Who holds which link. */
public final class TokenRoutes implements Routes {
  private final Api api;

  /** All of a table's tokens, for its referee. */
  record Issued(
      String id, String refereeToken, String playerToken, Map<String, String> seatTokens) {
    static Issued current(Snapshot state) {
      return of(state, state::token);
    }

    /** A creation that is sent again must not learn the tokens that have replaced its own. */
    static Issued first(Snapshot state) {
      return of(state, state::firstToken);
    }

    private static Issued of(Snapshot state, Function<Role, String> tokens) {
      var seats = new LinkedHashMap<String, String>();
      state.game().seats().forEach(seat -> seats.put(seat, tokens.apply(new Role(seat))));
      return new Issued(state.id(), tokens.apply(Role.REFEREE), tokens.apply(Role.PLAYER), seats);
    }
  }

  private record RoleView(String role) {}

  private record Seats(Map<String, String> seatTokens) {}

  private record RematchLink(String id, String role, String token) {}

  public TokenRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/tables/{id}/role", this::role);
    routes.get("/api/tables/{id}/tokens", this::tokens);
    routes.get("/api/tables/{id}/seats", this::seats);
    routes.get("/api/tables/{id}/rematch", this::rematch);
    routes.post("/api/tables/{id}/recover", this::recover);
  }

  private void role(Context context) {
    context.json(new RoleView(api.role(context, api.table(context)).name()));
  }

  private void tokens(Context context) {
    Table table = api.table(context);
    api.requireReferee(context, table);
    context.json(Issued.current(table.now()));
  }

  /** The player token moves for every seat anyway, but at an event it must not consent for one. */
  private void seats(Context context) {
    Table table = api.table(context);
    if (!api.role(context, table).equals(Role.PLAYER) || table.now().event().isPresent()) {
      api.requireReferee(context, table);
    }
    context.json(new Seats(Issued.current(table.now()).seatTokens()));
  }

  private void rematch(Context context) {
    Table old = api.table(context);
    Role was = api.role(context, old);
    Snapshot next =
        Optional.ofNullable(old.notes().rematch())
            .flatMap(api.tables()::find)
            .orElseThrow(() -> new TableException(NO_REMATCH))
            .now();
    Role role = follow(was, old.now(), next);
    context.json(new RematchLink(next.id(), role.name(), next.firstToken(role)));
  }

  private void recover(Context context) {
    api.requireHost(context);
    context.json(Issued.current(api.table(context).recover()));
  }

  /** A seat goes with its player's name, or stays where names do not tell the players apart. */
  private static Role follow(Role role, Snapshot old, Snapshot next) {
    int seat = old.game().seats().indexOf(role.name());
    if (seat < 0) {
      return role;
    }
    String name = old.players().get(seat);
    int now = Collections.frequency(next.players(), name) > 1 ? seat : next.players().indexOf(name);
    if (now < 0 || now >= next.players().size()) {
      throw new TableException(NO_REMATCH);
    }
    return new Role(next.game().seats().get(now));
  }
}
