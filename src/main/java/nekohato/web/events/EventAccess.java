package nekohato.web.events;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import nekohato.event.Actor;
import nekohato.event.Event;
import nekohato.event.EventRequest;
import nekohato.event.Events;
import nekohato.game.Message;
import nekohato.people.Roster;
import nekohato.table.EventTable;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;

/** Which event a request is for, who sends it, and what it says. */
final class EventAccess {
  static final String EVENT = "/api/events/{event}";
  private static final int MAX_BODY_BYTES = 256 << 10;
  private static final int MAX_KEY = 200;

  private final Api api;
  private final Events events;
  private final Roster roster;

  /** A request for a change, with its JSON body. */
  record Change(Event event, EventRequest request, Body body) {}

  EventAccess(Api api, Events events, Roster roster) {
    this.api = api;
    this.events = events;
    this.roster = roster;
  }

  Event event(Context context) {
    return events.get(context.pathParam("event"));
  }

  /** By the event's token, by a token of the table that the path names, or by the host's PIN. */
  Actor actor(Context context, Event event) {
    return event
        .actor(Api.bearer(context))
        .or(() -> atTable(context, event))
        .or(() -> isHost(context) ? Optional.of(Actor.ORGANISER) : Optional.empty())
        .orElseThrow(() -> new ApiException(401, "unauthorized", Message.of("event.unauthorized")));
  }

  boolean isReferee(Context context, EventTable table) {
    return events
        .find(table.id())
        .flatMap(event -> event.actor(Api.bearer(context)))
        .map(Actor::isReferee)
        .orElseGet(() -> isHost(context));
  }

  Change change(Context context) {
    Event event = event(context);
    Actor actor = actor(context, event);
    Body body = body(context);
    return new Change(event, request(context, actor, body), body);
  }

  /** A route that changes the event, and answers with it. */
  void post(RoutesConfig routes, String path, BiConsumer<Context, Change> action) {
    routes.post(
        EVENT + path,
        context -> {
          Change change = change(context);
          action.accept(context, change);
          context.json(EventView.of(change.event, roster));
        });
  }

  static Body body(Context context) {
    return Body.read(Api.bytes(context, MAX_BODY_BYTES));
  }

  static EventRequest request(Context context, Actor actor, Body body) {
    String key = body.optional("key", String.class).orElse(null);
    if (key != null && (key.isEmpty() || key.length() > MAX_KEY)) {
      throw ApiException.badField("key");
    }
    return EventRequest.of(actor, key, context.path() + body.asked(), body.flag("force", false));
  }

  static int player(Context context) {
    String number = context.pathParam("player");
    return number.matches("[1-9][0-9]{0,3}") ? Integer.parseInt(number) : -1;
  }

  private Optional<Actor> atTable(Context context, Event event) {
    String id = context.pathParamMap().get("id");
    if (id == null) {
      return Optional.empty();
    }
    List<Integer> players = event.now().match(id).players();
    Snapshot table = api.tables().find(id).map(Table::now).orElse(null);
    Role role = table == null ? null : table.roleOf(Api.bearer(context)).orElse(null);
    if (table == null || role == null || role.equals(Role.PLAYER)) {
      return Optional.empty();
    }
    return Optional.of(
        role.isReferee()
            ? Actor.REFEREE
            : Actor.player(players.get(table.game().seats().indexOf(role.name()))));
  }

  /** A wrong PIN is refused, and not passed over. */
  private boolean isHost(Context context) {
    if (context.header("X-Host-Pin") == null) {
      return false;
    }
    api.requireHost(context);
    return true;
  }
}
