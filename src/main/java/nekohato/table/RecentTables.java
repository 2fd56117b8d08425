package nekohato.table;

import static java.util.Comparator.comparing;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import nekohato.game.Status;
import nekohato.store.ListingFilter;
import nekohato.store.Store;
import nekohato.store.Write;

/**
 * Which tables were in use in the last hour, in a steady order so that a big screen does not
 * shuffle them. Arrivals and departures are stored with the next change, so a restart keeps them.
 */
final class RecentTables {
  private static final String SHELF = "recent-tables";
  private static final int MAX_SHOWN = 256;
  private static final long IDLE_NANOS = Duration.ofHours(1).toNanos();

  private record Use(long nanos, boolean finished) {}

  private final Store store;
  private final LongSupplier nanoTime;
  private final Map<String, Use> uses = new LinkedHashMap<>();
  private final Map<String, Write> unsaved = new LinkedHashMap<>();
  private long arrivals;

  RecentTables(Store store, LongSupplier nanoTime) {
    this.store = store;
    this.nanoTime = nanoTime;
    var order = new TreeMap<Long, String>();
    store.shelf(SHELF).forEach((id, place) -> order.put(number(place), id));
    arrivals = order.isEmpty() ? 0 : order.lastKey();
    Set<String> finished = new HashSet<>();
    var filter = new ListingFilter("", Status.FINISHED.code(), null, null, order.values());
    if (!order.isEmpty()) {
      store.listings().search(filter, 0, order.size()).forEach(it -> finished.add(it.id()));
    }
    order
        .values()
        .forEach(id -> uses.put(id, new Use(nanoTime.getAsLong(), finished.contains(id))));
  }

  synchronized void used(Snapshot table) {
    var use = new Use(nanoTime.getAsLong(), table.game().status() == Status.FINISHED);
    if (uses.put(table.id(), use) == null) {
      unsaved.put(table.id(), store.putting(SHELF, table.id(), String.valueOf(++arrivals)));
      dropIdle();
    }
    if (uses.size() > MAX_SHOWN) {
      Comparator<Use> leastMissed = comparing((Use it) -> !it.finished()).thenComparing(Use::nanos);
      remove(Collections.min(uses.entrySet(), Map.Entry.comparingByValue(leastMissed)).getKey());
    }
  }

  synchronized void remove(String id) {
    if (uses.remove(id) != null) {
      unsaved.put(id, store.removing(SHELF, id));
    }
  }

  /** Games in play first, and otherwise in order of arrival. */
  synchronized List<String> ids() {
    dropIdle();
    return uses.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(comparing(Use::finished)))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** What the store has yet to hear. The caller commits it. */
  synchronized Write takeUnsaved() {
    Write write = unsaved.isEmpty() ? Write.NOTHING : Write.all(List.copyOf(unsaved.values()));
    unsaved.clear();
    return write;
  }

  synchronized void dropIdle() {
    long now = nanoTime.getAsLong();
    uses.entrySet().stream()
        .filter(use -> now - use.getValue().nanos() > IDLE_NANOS)
        .map(Map.Entry::getKey)
        .toList()
        .forEach(this::remove);
  }

  private static long number(String place) {
    return place.matches("\\d{1,18}") ? Long.parseLong(place) : 0;
  }
}
