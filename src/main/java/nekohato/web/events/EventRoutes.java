package nekohato.web.events;

import static nekohato.web.events.EventAccess.EVENT;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import nekohato.event.Actor;
import nekohato.event.Entrant;
import nekohato.event.Event;
import nekohato.event.EventException;
import nekohato.event.EventSettings;
import nekohato.event.EventState;
import nekohato.event.EventTokens;
import nekohato.event.Events;
import nekohato.people.Roster;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Problems;
import nekohato.web.http.Routes;

/** Events as a whole: making, reading and setting them, and their rounds. */
public final class EventRoutes implements Routes {
  private final Api api;
  private final Events events;
  private final Roster roster;
  private final EventAccess access;

  private record Created(String id, String organiserToken, String refereeToken) {}

  private record Tokens(String organiserToken, String refereeToken) {}

  public EventRoutes(Api api, Events events, Roster roster) {
    this.api = api;
    this.events = events;
    this.roster = roster;
    access = new EventAccess(api, events, roster);
  }

  @Override
  public void register(RoutesConfig routes) {
    api.addReferees(access::isReferee);
    routes.exception(EventException.class, EventRoutes::turnedDown);
    routes.get("/api/events", context -> context.json(Map.of("events", events.list())));
    routes.post("/api/events", this::create);
    routes.get(EVENT, context -> context.json(EventView.of(access.event(context), roster)));
    routes.delete(EVENT, this::delete);
    routes.get(EVENT + "/tokens", this::tokens);
    routes.post(EVENT + "/tokens", this::revoke);
    access.post(
        routes,
        "/settings",
        (context, it) -> it.event().configure(it.request(), it.body()::settings));
    registerRounds(routes);
    new PlayerRoutes(api, access).register(routes);
    new MatchRoutes(api, access).register(routes);
    new StandingsRoutes(access, roster).register(routes);
    new EventFeeds(api, events, roster).register(routes);
  }

  private void registerRounds(RoutesConfig routes) {
    routes.get(EVENT + "/rounds", this::rounds);
    access.post(
        routes, "/rounds", (context, it) -> it.event().rounds().start(it.request(), round(it)));
    access.post(
        routes, "/rounds/undo", (context, it) -> it.event().rounds().undo(it.request(), round(it)));
    access.post(routes, "/swap", (context, it) -> swap(it));
    access.post(
        routes,
        "/end",
        (context, it) -> it.event().rounds().end(it.request(), it.body().flag("ended", true)));
  }

  private void create(Context context) {
    api.requireHost(context);
    Body body = EventAccess.body(context);
    JsonNode game = body.required("settings", JsonNode.class).path("game");
    if (!game.isTextual()) {
      throw ApiException.badField("game");
    }
    EventState made =
        events
            .create(
                EventAccess.request(context, Actor.ORGANISER, body),
                body.settings(EventSettings.standard(game.asText())),
                body.list("players", Entrant.class))
            .now();
    context
        .status(201)
        .json(new Created(made.id(), made.tokens().organiser(), made.tokens().referee()));
  }

  private void delete(Context context) {
    events.delete(context.pathParam("event"), access.actor(context, access.event(context)));
    context.status(204);
  }

  private void tokens(Context context) {
    Event event = access.event(context);
    access.actor(context, event).requireOrganiser();
    context.json(tokens(event));
  }

  private void revoke(Context context) {
    EventAccess.Change change = access.change(context);
    change.event().revokeReferees(change.request());
    context.json(tokens(change.event()));
  }

  private static Tokens tokens(Event event) {
    EventTokens tokens = event.now().tokens();
    return new Tokens(tokens.organiser(), tokens.referee());
  }

  private void rounds(Context context) {
    Event event = access.event(context);
    EventState state = event.now();
    context.json(
        Map.of(
            "rounds",
            state.rounds().stream().map(it -> EventView.RoundView.of(event, state, it)).toList()));
  }

  private static void swap(EventAccess.Change change) {
    List<Integer> both = change.body().list("players", Integer.class);
    if (both.size() != 2) {
      throw ApiException.badField("players");
    }
    change.event().rounds().swap(change.request(), round(change), both.get(0), both.get(1));
  }

  private static int round(EventAccess.Change change) {
    return change.body().required("round", Integer.class);
  }

  private static void turnedDown(EventException failure, Context context) {
    int status =
        switch (failure.reason()) {
          case BAD_SETTING, BAD_RESULT, BAD_SWAP -> 400;
          case ORGANISER_ONLY, REFEREE_ONLY, NOT_YOUR_TABLE, OWN_REPORT, RESULT_FINAL -> 403;
          case UNKNOWN_EVENT, UNKNOWN_PLAYER, UNKNOWN_TABLE -> 404;
          case TOO_MANY_PLAYERS, LOG_FULL -> 413;
          default -> 409;
        };
    Problems.answer(new ApiException(status, failure.reason().code(), failure.problem()), context);
  }
}
