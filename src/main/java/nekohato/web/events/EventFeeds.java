package nekohato.web.events;

import static nekohato.web.events.EventAccess.EVENT;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import nekohato.event.Event;
import nekohato.event.Events;
import nekohato.people.Roster;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import nekohato.web.live.Feed;

/** Streams each event. A burst of results goes out as one message, since a room is watching. */
final class EventFeeds implements Routes {
  private static final Duration BURST = Duration.ofMillis(250);

  /** A table turns slow, and a person is renamed, with no change to the event. */
  private static final Duration REFRESH = Duration.ofSeconds(15);

  private final Api api;
  private final Events events;
  private final Roster roster;
  private final Map<String, Feed> feeds = new ConcurrentHashMap<>();
  private final Set<String> changed = ConcurrentHashMap.newKeySet();

  EventFeeds(Api api, Events events, Roster roster) {
    this.api = api;
    this.events = events;
    this.roster = roster;
  }

  @Override
  public void register(RoutesConfig routes) {
    api.streams().serveEvents(routes, EVENT + "/events", this::watch);
    api.streams().serve(routes, EVENT + "/live", this::watch);
    api.streams().every(BURST, this::send);
    api.streams().every(REFRESH, () -> changed.addAll(feeds.keySet()));
    events.listen(changed::add);
  }

  private Feed watch(Context context) {
    String id = context.pathParam("event");
    Event event = events.get(id);
    return feeds.computeIfAbsent(id, key -> new Feed(() -> EventView.of(event, roster)));
  }

  private void send() {
    for (String id : List.copyOf(changed)) {
      changed.remove(id);
      Feed feed = feeds.get(id);
      if (feed != null && events.find(id).isPresent()) {
        feed.changed();
      } else if (feed != null) {
        feeds.remove(id);
        feed.close();
      }
    }
  }
}
