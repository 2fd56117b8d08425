package nekohato.table;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import nekohato.store.LogRow;
import nekohato.store.Store;
import nekohato.store.Write;
import nekohato.table.log.LogCodec;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.StoredSummary;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts the tables' changes on disk, and then tells those who listen. */
final class LogWriter {
  private static final Logger LOG = LoggerFactory.getLogger(LogWriter.class);

  /**
   * Replaying more moves than this takes its turn, and such a table is no game for a big screen.
   */
  static final int LONG_GAME_MOVES = 1000;

  private final Store store;
  private final RecentTables recent;
  private final RunningClocks clocks;
  private final List<Consumer<Table>> listeners = new CopyOnWriteArrayList<>();

  LogWriter(Store store, RecentTables recent, RunningClocks clocks) {
    this.store = store;
    this.recent = recent;
    this.clocks = clocks;
  }

  void listen(Consumer<Table> listener) {
    listeners.add(listener);
  }

  /** Returns once the change that led to {@code state} is on disk. */
  void append(Snapshot state, Change change) {
    StoredSummary summary = state.summary().stored();
    var entry = new LogRow(state.revision(), LogCodec.write(change));
    Write write =
        store.logs().appending(state.id(), summary.status(), LogCodec.write(summary), entry);
    show(state);
    if (store.commit(write.alongWith(recent.takeUnsaved())) == 0) {
      recent.remove(state.id());
      throw new TableException(TableException.Reason.UNKNOWN_TABLE);
    }
    clocks.follow(state);
  }

  void note(String id, String name, String value) {
    store.commit(store.logs().noting(id, name, value));
  }

  /** Counts a table as in use. */
  void show(Snapshot state) {
    if (state.moveCount() <= LONG_GAME_MOVES) {
      recent.used(state);
    }
  }

  void announce(Table table) {
    tell(listeners, table);
  }

  static <T> void tell(List<Consumer<T>> listeners, T news) {
    for (Consumer<T> listener : listeners) {
      try {
        listener.accept(news);
      } catch (RuntimeException e) {
        // The change is on disk, so its sender must still hear that it was accepted.
        LOG.error("A listener of the tables failed", e);
      }
    }
  }
}
