package nekohato.web.live;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import nekohato.web.http.ApiException;
import org.slf4j.LoggerFactory;

/** Every live connection, of either kind. None has a thread of its own. */
public final class Streams {
  public static final int MAX_STREAMS = 3000;

  private static final long MAX_HELD_BYTES = 12 << 20;
  private static final Duration BEAT = Duration.ofSeconds(10);
  private static final String FEED = "feed";
  private static final String CONNECTION = "connection";

  private final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();
  private final AtomicLong offeredBytes = new AtomicLong();
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            var thread = new Thread(task, "streams");
            thread.setDaemon(true);
            return thread;
          });

  private record OpenSocket(WebSocketConnection connection, Watcher watcher) {}

  public Streams() {
    every(BEAT, () -> watchers.forEach(Watcher::beat));
  }

  /** Serves a feed as a WebSocket. The function may refuse the request by throwing. */
  public void serve(RoutesConfig routes, String path, Function<Context, Feed> feeds) {
    routes.wsBeforeUpgrade(path, context -> context.attribute(FEED, admit(context, feeds)));
    routes.ws(
        path,
        socket -> {
          socket.onConnect(
              context -> {
                var connection = new WebSocketConnection(context.session);
                Feed feed = Objects.requireNonNull(context.<Feed>attribute(FEED));
                context.attribute(CONNECTION, new OpenSocket(connection, watch(feed, connection)));
              });
          socket.onMessage(
              context ->
                  socketOf(context).ifPresent(it -> it.connection().heard(context.message())));
          socket.onPong(context -> socketOf(context).ifPresent(it -> it.connection().ponged()));
          socket.onClose(context -> socketOf(context).ifPresent(it -> it.watcher().drop()));
          socket.onError(context -> socketOf(context).ifPresent(it -> it.watcher().drop()));
        });
  }

  /** Serves a feed as server-sent events. */
  public void serveEvents(RoutesConfig routes, String path, Function<Context, Feed> feeds) {
    routes.get(
        path,
        context -> {
          Feed feed = admit(context, feeds);
          context.future(
              () -> {
                var connection = new EventStreamConnection(context);
                connection.onHangUp(watch(feed, connection)::drop);
                return connection.closed();
              });
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  public void every(Duration interval, Runnable task) {
    Runnable guarded =
        () -> {
          try {
            task.run();
          } catch (RuntimeException e) {
            LoggerFactory.getLogger(Streams.class).error("A timed task failed", e);
          }
        };
    timer.scheduleWithFixedDelay(guarded, interval.toMillis(), interval.toMillis(), MILLISECONDS);
  }

  /** How many connections are open. */
  public int count() {
    return watchers.size();
  }

  public void close() {
    timer.shutdownNow();
    watchers.forEach(Watcher::drop);
  }

  private Feed admit(Context context, Function<Context, Feed> feeds) {
    if (count() >= MAX_STREAMS) {
      throw ApiException.of(429, "too-many-streams");
    }
    return feeds.apply(context);
  }

  public Watcher watch(Feed feed, Connection connection) {
    var watcher =
        new Watcher(
            connection,
            this::offered,
            gone -> {
              watchers.remove(gone);
              feed.remove(gone);
            });
    feed.add(watcher);
    watchers.add(watcher);
    if (watcher.isDropped()) {
      watchers.remove(watcher);
    }
    return watcher;
  }

  /** Now and then, makes sure that stalled phones do not hold too much between them. */
  private void offered(FeedMessage message) {
    if (offeredBytes.addAndGet(message.heapBytes()) < MAX_HELD_BYTES / 2) {
      return;
    }
    offeredBytes.set(0);
    Set<FeedMessage> counted = new HashSet<>();
    long held = 0;
    for (Watcher watcher : watchers) {
      List<FeedMessage> unsent = watcher.held();
      held += unsent.stream().filter(counted::add).mapToLong(FeedMessage::heapBytes).sum();
      if (held > MAX_HELD_BYTES && !unsent.isEmpty()) {
        watcher.drop();
      }
    }
  }

  private static Optional<OpenSocket> socketOf(WsContext context) {
    return Optional.ofNullable(context.attribute(CONNECTION));
  }
}
