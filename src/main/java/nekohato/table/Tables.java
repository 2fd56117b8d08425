package nekohato.table;

import static nekohato.table.TableException.Reason.TOO_MANY_TABLES;
import static nekohato.table.TableException.Reason.UNKNOWN_TABLE;
import static nekohato.table.TableException.Reason.UNREADABLE_TABLE;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import nekohato.record.GameRecord;
import nekohato.record.Replay;
import nekohato.store.Entry;
import nekohato.store.Listing;
import nekohato.store.Store;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every table. One is read from the store when it is first asked for, never at the start. */
public final class Tables {
  static final int MAX_TABLES = 50_000;

  private static final Logger LOG = LoggerFactory.getLogger(Tables.class);
  // No 0, 1, i, l or o, for whoever reads an address aloud.
  private static final String ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";
  private static final int ID_LENGTH = 10;

  private final Store store;
  private final LongSupplier nanoTime;
  private final WorkQueue work = new WorkQueue();
  private final OpenTables open = new OpenTables();
  private final Hall hall;
  private final List<Consumer<Table>> listeners = new CopyOnWriteArrayList<>();

  public Tables(Store store) {
    this(store, System::nanoTime);
  }

  public Tables(Store store, LongSupplier nanoTime) {
    this.store = store;
    this.nanoTime = nanoTime;
    this.hall = new Hall(nanoTime);
  }

  public WorkQueue work() {
    return work;
  }

  public Store store() {
    return store;
  }

  /**
   * The listener hears of a table's creation, changes, dice and deletion, in order and under that
   * table's lock, so it must not block.
   */
  public void listen(Consumer<Table> listener) {
    listeners.add(listener);
  }

  public Table create(GameRecord record) {
    Replay replay = record.replay();
    Replay.Refused refused = replay.refused();
    if (refused != null) {
      throw new RefusedException(refused.refusal(), refused.line());
    }
    if (store.count() >= MAX_TABLES) {
      throw new TableException(TOO_MANY_TABLES);
    }
    String text = record.withLines(replay.accepted()).write();
    var opening = new Opening(text, Tokens.newSecret(), System.currentTimeMillis());
    var first =
        new Snapshot(
            origin(newId(), record, opening),
            store.revisionFloor(),
            Ledger.opened(replay.accepted(), opening.secret()),
            replay.game());
    Journal.append(store, first, opening);
    Table table = open.get(first.id(), () -> table(first, new IdempotencyKeys(opening)));
    synchronized (table) {
      announce(table);
    }
    return table;
  }

  public Table get(String id) {
    return open.get(id, () -> load(id));
  }

  /** Read from the store and not kept in memory, for going through every game. */
  public GameRecord record(String id) {
    return load(id).record();
  }

  /** The table, unless it is gone or damaged. */
  public Optional<Table> find(String id) {
    try {
      return Optional.of(get(id));
    } catch (TableException unavailable) {
      return Optional.empty();
    }
  }

  /** Deletes a table for good, even one that can no longer be read. */
  public void delete(String id) {
    Optional<Table> table = find(id);
    if (table.isPresent()) {
      table.get().delete();
      open.forget(id);
    } else if (!store.delete(id)) {
      throw new TableException(UNKNOWN_TABLE);
    }
  }

  /** The tables in use lately, oldest first. */
  public List<Table> live() {
    return hall.ids().stream().map(this::find).flatMap(Optional::stream).toList();
  }

  /** Counts a table that somebody watches as live, as after a restart. */
  public void watched(Table table) {
    hall.watched(table.now());
  }

  /** Newest first. */
  public List<Summary> search(String text, @Nullable String status, int offset, int limit) {
    var found = new ArrayList<Summary>();
    for (Listing listing : store.search(text, status, offset, limit)) {
      found.add(summary(listing));
    }
    return found;
  }

  private static Summary summary(Listing listing) {
    try {
      return Journal.read(listing.summary(), Summary.class);
    } catch (IllegalStateException damaged) {
      return new Summary(
          listing.id(), listing.game(), listing.status(), List.of(), 0, listing.startedAt(), 0);
    }
  }

  private Table load(String id) {
    List<Entry> log = store.log(id);
    if (log.isEmpty()) {
      throw new TableException(UNKNOWN_TABLE);
    }
    try {
      return replay(id, log);
    } catch (RuntimeException damage) {
      LOG.warn("Table {} cannot be read: {}", id, damage.toString());
      throw new TableException(UNREADABLE_TABLE);
    }
  }

  private Table replay(String id, List<Entry> log) {
    Opening opening = Journal.read(log.get(0).body(), Opening.class);
    GameRecord record = GameRecord.read(opening.record());
    Ledger ledger = Ledger.opened(record.lines(), opening.secret());
    var keys = new IdempotencyKeys(opening);
    for (Entry entry : log.subList(1, log.size())) {
      Change change = Journal.read(entry.body(), Change.class);
      ledger = ledger.after(change, entry.revision());
      keys.add(change);
    }
    Replay replay = record.withLines(ledger.sheet().lines()).replay();
    if (replay.refused() != null) {
      throw new IllegalStateException("A stored move is refused: " + replay.refused());
    }
    long revision = Math.max(log.get(log.size() - 1).revision(), store.revisionFloor());
    return table(new Snapshot(origin(id, record, opening), revision, ledger, replay.game()), keys);
  }

  private Snapshot.Origin origin(String id, GameRecord record, Opening opening) {
    return new Snapshot.Origin(id, record.withLines(List.of()), opening.startedAt(), nanoTime);
  }

  private Table table(Snapshot state, IdempotencyKeys keys) {
    return new Table(store, state, keys, this::announce);
  }

  private void announce(Table table) {
    hall.changed(table.id());
    for (Consumer<Table> listener : listeners) {
      try {
        listener.accept(table);
      } catch (RuntimeException e) {
        // The change is on disk, so its sender must still hear that it was accepted.
        LOG.error("A listener failed on table {}", table.id(), e);
      }
    }
  }

  private static String newId() {
    var id = new StringBuilder();
    new SecureRandom()
        .ints(ID_LENGTH, 0, ID_LETTERS.length())
        .forEach(index -> id.append(ID_LETTERS.charAt(index)));
    return id.toString();
  }
}
