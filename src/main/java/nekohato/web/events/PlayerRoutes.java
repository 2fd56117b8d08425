package nekohato.web.events;

import static nekohato.web.events.EventAccess.EVENT;
import static nekohato.web.events.EventAccess.player;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import nekohato.event.Actor;
import nekohato.event.Entrant;
import nekohato.event.Event;
import nekohato.event.Match;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** An event's players, and their phones. */
final class PlayerRoutes implements Routes {
  private static final String PLAYER = "/players/{player}";
  private static final int SHORTEST_SECRET = 16;

  private final Api api;
  private final EventAccess access;

  private record Seat(int round, int table, String tableId, String seat, String token) {}

  private record Identity(String role, @Nullable Integer player, @Nullable Seat seat) {}

  PlayerRoutes(Api api, EventAccess access) {
    this.api = api;
    this.access = access;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get(EVENT + "/me", this::identify);
    routes.post(EVENT + PLAYER + "/claim", this::claim);
    access.post(
        routes,
        "/players",
        (context, it) ->
            it.event().players().enter(it.request(), it.body().list("players", Entrant.class)));
    access.post(
        routes,
        "/apart",
        (context, it) -> it.event().players().keepApart(it.request(), it.body().groups("groups")));
    access.post(
        routes,
        PLAYER + "/free",
        (context, it) -> it.event().players().free(it.request(), player(context)));
    access.post(routes, PLAYER + "/presence", PlayerRoutes::setPresence);
    access.post(routes, PLAYER + "/round-off", PlayerRoutes::setRoundOff);
  }

  private static void setPresence(Context context, EventAccess.Change change) {
    boolean present = change.body().required("present", Boolean.class);
    change.event().players().setPresence(change.request(), player(context), present);
  }

  private static void setRoundOff(Context context, EventAccess.Change change) {
    Body body = change.body();
    Integer round = body.optional("round", Integer.class).orElse(null);
    change
        .event()
        .players()
        .setRoundOff(
            change.request(),
            player(context),
            round,
            body.flag("off", true),
            body.flag("halfPoint", false));
  }

  private void claim(Context context) {
    Event event = access.event(context);
    String key = EventAccess.body(context).required("key", String.class);
    if (key.length() < SHORTEST_SECRET) {
      throw ApiException.badField("key");
    }
    context.json(Map.of("token", event.players().claim(player(context), key)));
  }

  private void identify(Context context) {
    Event event = access.event(context);
    Actor actor = access.actor(context, event);
    Seat seat =
        event
            .now()
            .latest()
            .flatMap(round -> round.matchOf(actor.player()))
            .flatMap(match -> api.tables().find(match.id()).map(it -> seat(match, it.now(), actor)))
            .orElse(null);
    context.json(new Identity(actor.role(), actor.isReferee() ? null : actor.player(), seat));
  }

  private static Seat seat(Match match, Snapshot table, Actor actor) {
    String seat = table.game().seats().get(match.players().indexOf(actor.player()));
    return new Seat(match.round(), match.number(), match.id(), seat, table.token(new Role(seat)));
  }
}
