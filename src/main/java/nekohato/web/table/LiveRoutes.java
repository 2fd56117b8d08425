package nekohato.web.table;

import com.fasterxml.jackson.databind.util.RawValue;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import nekohato.game.Status;
import nekohato.table.Table;
import nekohato.table.TableException;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;
import nekohato.web.http.Routes;
import nekohato.web.live.Feed;
import nekohato.web.live.Streams;
import nekohato.work.BusyException;
import nekohato.work.Lane;

/** The streams of one table and of the whole hall. */
public final class LiveRoutes implements Routes {
  private static final Duration HALL_INTERVAL = Duration.ofSeconds(1);
  private static final Duration SWEEP_INTERVAL = Duration.ofSeconds(10);
  private static final int MAX_HALL_SCREENS = 24;

  /** Several times what a game on the usual board takes, and what 256 of them do. */
  private static final int MAX_HALL_TABLE_CHARS = 32 << 10;

  private static final int MAX_HALL_CHARS = 2 << 20;

  private final Api api;
  private final StateWriter states;
  private final Feed hall = new Feed(this::hall);
  private final AtomicBoolean hallChanged = new AtomicBoolean();

  /** By id. Only its watchers keep a feed, and none holds its table, which may have to make way. */
  private final Map<String, WeakReference<Feed>> feeds = new ConcurrentHashMap<>();

  private record Hall(List<RawValue> tables) {}

  public LiveRoutes(Api api, StateWriter states) {
    this.api = api;
    this.states = states;
  }

  @Override
  public void register(RoutesConfig routes) {
    Streams streams = api.streams();
    streams.serveEvents(routes, "/api/tables/{id}/events", this::watch);
    streams.serve(routes, "/api/tables/{id}/live", this::watch);
    streams.serveEvents(routes, "/api/hall/events", context -> watchHall());
    streams.serve(routes, "/api/hall/live", context -> watchHall());
    routes.get("/api/hall", context -> context.json(api.work().run(Lane.RECORD, 0, end -> hall())));
    streams.every(HALL_INTERVAL, this::refreshHall);
    streams.every(SWEEP_INTERVAL, this::sweep);
    api.tables().listen(this::changed);
    api.tables().onDelete(this::deleted);
  }

  private Feed watchHall() {
    if (hall.watchers() >= MAX_HALL_SCREENS) {
      throw ApiException.of(429, "too-many-streams");
    }
    return hall;
  }

  private Feed watch(Context context) {
    Table table = api.table(context);
    String id = table.id();
    api.tables().watched(table);
    hallChanged.set(true);
    synchronized (feeds) {
      Feed feed = feedOf(id).orElseGet(() -> new Feed(() -> view(api.tables().get(id))));
      feeds.put(id, new WeakReference<>(feed));
      return feed;
    }
  }

  private void changed(Table table) {
    hallChanged.set(true);
    if (!table.isDeleted()) {
      feedOf(table.id()).ifPresent(feed -> feed.changed(() -> view(table)));
    }
  }

  private byte[] view(Table table) {
    return states.json(table, table.now());
  }

  private void deleted(String id) {
    hallChanged.set(true);
    feedOf(id).ifPresent(Feed::close);
  }

  private Optional<Feed> feedOf(String id) {
    return Optional.ofNullable(feeds.get(id)).map(WeakReference::get);
  }

  private void sweep() {
    feeds.values().removeIf(feed -> feed.get() == null);
    feeds.keySet().forEach(api.tables()::keepInMemory);
  }

  private void refreshHall() {
    if (hallChanged.getAndSet(false)) {
      hall.changed();
    }
  }

  private Hall hall() {
    List<RawValue> playing = new ArrayList<>();
    List<RawValue> finished = new ArrayList<>();
    int chars = 0;
    for (String id : api.tables().recent()) {
      try {
        Table table = api.tables().get(id);
        String json = Json.text(TableView.forHall(table));
        if (json.length() <= MAX_HALL_TABLE_CHARS && chars + json.length() <= MAX_HALL_CHARS) {
          chars += json.length();
          boolean over = table.now().game().status() == Status.FINISHED;
          (over ? finished : playing).add(new RawValue(json));
        }
      } catch (BusyException notNow) {
        hallChanged.set(true);
      } catch (TableException goneOrDamaged) {
        // The others are still shown.
      }
    }
    playing.addAll(finished);
    return new Hall(playing);
  }
}
