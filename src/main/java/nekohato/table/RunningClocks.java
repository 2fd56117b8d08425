package nekohato.table;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import nekohato.store.Store;
import nekohato.store.StoreException;
import nekohato.store.Write;

/**
 * Stores how long each timed turn has run, every few seconds and at a stop, so that a restart
 * refunds none of it. While no timer runs it writes nothing.
 */
final class RunningClocks {
  private static final String NOTE = "clock";
  private static final int SAVE_SECONDS = 2;

  /** A timer that ran out this long ago has been abandoned, and must not wear the card for ever. */
  private static final Duration OVERRUN = Duration.ofMinutes(15);

  /** A turn that began with a table's change number {@code change}. It does not hold the table. */
  private record Turn(int change, long sinceNanos, long abandonedAtNanos) {}

  private final Store store;
  private final LongSupplier nanoTime;
  private final Map<String, Turn> turns = new ConcurrentHashMap<>();
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(RunningClocks::daemon);
  private final AtomicBoolean started = new AtomicBoolean();
  private boolean closed;

  RunningClocks(Store store, LongSupplier nanoTime) {
    this.store = store;
    this.nanoTime = nanoTime;
  }

  /**
   * When the turn of a table that is being loaded began. Time while the host was off is left out.
   */
  long sinceNanos(String id, int change, Map<String, String> notes) {
    Turn known = turns.get(id);
    if (known != null && known.change() == change) {
      return known.sinceNanos();
    }
    String note = notes.getOrDefault(NOTE, "");
    boolean current = note.matches(change + " \\d{1,12}");
    long millis = current ? Long.parseLong(note.substring(note.indexOf(' ') + 1)) : 0;
    return nanoTime.getAsLong() - MILLISECONDS.toNanos(millis);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // save() outlives its failures.
  void follow(Snapshot state) {
    if (!state.options().hasTimer() || !state.timers().running()) {
      turns.remove(state.id());
      return;
    }
    Timers timers = state.timers();
    long onClock = timers.leftMillis().getOrDefault(state.game().turn().orElse(""), 0L);
    long inTurn = state.options().turnSeconds() * 1000L - timers.turnMillis();
    long left = OVERRUN.plusMillis(Math.max(0, Math.max(onClock, inTurn))).toNanos();
    turns.put(
        state.id(),
        new Turn(state.log().changes(), state.sinceNanos(), nanoTime.getAsLong() + left));
    if (!started.getAndSet(true)) {
      timer.scheduleWithFixedDelay(() -> save(false), SAVE_SECONDS, SAVE_SECONDS, SECONDS);
    }
  }

  void forget(String id) {
    turns.remove(id);
  }

  synchronized void close() {
    started.set(true);
    timer.shutdown();
    save(true);
    closed = true;
  }

  synchronized void save(boolean abandonedToo) {
    long now = nanoTime.getAsLong();
    List<Write> writes = new ArrayList<>();
    turns.forEach(
        (id, turn) -> {
          if (abandonedToo || now - turn.abandonedAtNanos() < 0) {
            long millis = NANOSECONDS.toMillis(now - turn.sinceNanos());
            writes.add(store.logs().noting(id, NOTE, turn.change() + " " + millis));
          }
        });
    try {
      if (!writes.isEmpty() && !closed) {
        store.commitMinor(Write.all(writes));
      }
    } catch (StoreException logged) {
      // The store has logged it, and the next turn of the timer tries again.
    }
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "clocks");
    thread.setDaemon(true);
    return thread;
  }
}
