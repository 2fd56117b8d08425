package nekohato.web.table;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;
import nekohato.web.http.Routes;
import nekohato.web.live.Feed;
import nekohato.web.live.Streams;
import org.jspecify.annotations.Nullable;

/** The streams of one table and of the whole hall. */
public final class LiveRoutes implements Routes {
  private static final Duration HALL_INTERVAL = Duration.ofSeconds(1);

  /** Each holds its own copy of a message that has every table in it. */
  private static final int MAX_HALL_SCREENS = 24;

  private final Api api;
  private final Feed hall = new Feed(this::hall);
  private final AtomicBoolean hallChanged = new AtomicBoolean();

  /** Only its watchers keep a feed, and through it the table, in memory. */
  private final Map<Table, WeakReference<Feed>> feeds = new WeakHashMap<>();

  public LiveRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    Streams streams = api.streams();
    streams.serveEvents(routes, "/api/tables/{id}/events", this::watch);
    streams.serve(routes, "/api/tables/{id}/live", this::watch);
    streams.serve(routes, "/api/hall/live", context -> watchHall());
    streams.every(HALL_INTERVAL, this::refreshHall);
    api.tables().listen(this::changed);
  }

  private Feed watchHall() {
    if (hall.watchers() >= MAX_HALL_SCREENS) {
      throw ApiException.of(429, "too-many-streams");
    }
    return hall;
  }

  private Feed watch(Context context) {
    Table table = api.table(context);
    api.tables().watched(table);
    hallChanged.set(true);
    synchronized (feeds) {
      Feed feed = feedOf(table);
      if (feed == null) {
        feed = new Feed(() -> TableView.of(table));
        feeds.put(table, new WeakReference<>(feed));
      }
      return feed;
    }
  }

  private void changed(Table table) {
    hallChanged.set(true);
    Feed feed = feedOf(table);
    if (feed != null && table.isDeleted()) {
      feed.close();
    } else if (feed != null) {
      feed.changed();
    }
  }

  private @Nullable Feed feedOf(Table table) {
    synchronized (feeds) {
      WeakReference<Feed> feed = feeds.get(table);
      return feed == null ? null : feed.get();
    }
  }

  private void refreshHall() {
    if (hallChanged.getAndSet(false)) {
      hall.changed();
    }
  }

  private Map<String, List<RawValue>> hall() {
    return Map.of(
        "tables",
        api.tables().live().stream()
            .map(table -> TableView.of(table).<ObjectNode>without(List.of("legal", "events")))
            .map(Json::written)
            .toList());
  }
}
