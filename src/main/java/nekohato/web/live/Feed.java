package nekohato.web.live;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import nekohato.web.http.Json;

/** Something that phones watch: each gets its whole JSON at once, and again after each change. */
public final class Feed {
  private final Supplier<?> state;
  private final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();

  /** The supplier gives a value or the bytes of its JSON, and runs under the feed's lock. */
  public Feed(Supplier<?> state) {
    this.state = state;
  }

  /** Costs nothing while nobody watches, and never waits for a phone. */
  public void changed() {
    changed(state);
  }

  /** The same, for a caller that has the state at hand. */
  public synchronized void changed(Supplier<?> latest) {
    if (!watchers.isEmpty()) {
      var frame = message(latest.get());
      watchers.forEach(watcher -> watcher.offer(frame));
    }
  }

  synchronized void add(Watcher watcher) {
    var first = message(state.get());
    watchers.add(watcher);
    watcher.offer(first);
  }

  private static FeedMessage message(Object value) {
    return new FeedMessage(value instanceof byte[] json ? json : Json.bytes(value));
  }

  public int watchers() {
    return watchers.size();
  }

  void remove(Watcher watcher) {
    watchers.remove(watcher);
  }

  public synchronized void close() {
    watchers.forEach(Watcher::drop);
  }
}
