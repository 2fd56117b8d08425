package nekohato.table;

import static nekohato.table.TableException.Reason.REMATCH_EXISTS;
import static nekohato.table.TableException.Reason.UNKNOWN_TABLE;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import nekohato.game.Status;
import nekohato.record.GameRecord;
import nekohato.store.Store;
import nekohato.store.StoreException;
import nekohato.store.Write;
import nekohato.table.LogReader.Loaded;
import nekohato.table.TableMaker.Draft;
import nekohato.work.WorkQueue;

/** Every table. One is read from the store when it is first asked for, never at the start. */
public final class Tables {
  private final Store store;
  private final WorkQueue work = new WorkQueue();
  private final OpenTables open = new OpenTables();
  private final RecentTables recent;
  private final RunningClocks clocks;
  private final LogReader reader;
  private final LogWriter writer;
  private final TableMaker maker;
  private final History history;
  private final Object creating = new Object();
  private final List<Consumer<Table>> loadListeners = new CopyOnWriteArrayList<>();
  private final List<Consumer<String>> deleteListeners = new CopyOnWriteArrayList<>();

  public Tables(Store store) {
    this(store, System::nanoTime);
  }

  public Tables(Store store, LongSupplier nanoTime) {
    this.store = store;
    recent = new RecentTables(store, nanoTime);
    clocks = new RunningClocks(store, nanoTime);
    reader = new LogReader(store, work, clocks, nanoTime);
    writer = new LogWriter(store, recent, clocks);
    maker = new TableMaker(store, reader, nanoTime);
    history = new History(store, id -> reader.inTurn(id, () -> reader.load(id).state()));
    store.beforeClosing(this::close);
  }

  public WorkQueue work() {
    return work;
  }

  public Store store() {
    return store;
  }

  /**
   * The listener hears of a table's creation, changes and notes, and of its deletion if it is in
   * memory. It is called in order and under that table's lock, so it must not block.
   */
  public void listen(Consumer<Table> listener) {
    writer.listen(listener);
  }

  /** The listener hears of each table that is read from the store. */
  public void onLoad(Consumer<Table> listener) {
    loadListeners.add(listener);
  }

  /** The listener hears the id of each table that is deleted. */
  public void onDelete(Consumer<String> listener) {
    deleteListeners.add(listener);
  }

  public PersonLookup people() {
    return history.people();
  }

  public void setPeople(PersonLookup lookup) {
    history.setPeople(lookup);
  }

  public Table create(GameRecord record) {
    return create(NewTable.of(record), Creation.PLAIN).table();
  }

  public Creation.Result create(NewTable wanted, Creation how) {
    if (how.key() == null && !how.onlyIfNew() && how.rematchOf() == null) {
      return new Creation.Result(make(wanted, how), true);
    }
    Optional<String> earlier;
    synchronized (creating) {
      earlier = maker.earlier(wanted, how);
      if (earlier.isEmpty()) {
        return new Creation.Result(make(wanted, how), true);
      }
    }
    return new Creation.Result(get(earlier.get()), false);
  }

  /** Stores all the tables, and what {@code alongside} makes of their ids, in one commit. */
  public List<Table> createAll(List<NewTable> wanted, Function<List<String>, Write> alongside) {
    maker.requireRoom(wanted.size(), null);
    List<Draft> drafts = wanted.stream().map(one -> maker.draft(one, Creation.PLAIN)).toList();
    return commit(drafts, alongside.apply(drafts.stream().map(Draft::id).toList()), true);
  }

  public Table get(String id) {
    Table known = open.find(id);
    return known != null ? known : reader.inTurn(id, () -> load(id));
  }

  /** The table, unless it is gone or damaged. */
  public Optional<Table> find(String id) {
    try {
      return Optional.of(get(id));
    } catch (TableException unavailable) {
      return Optional.empty();
    }
  }

  /** The record as it stands. It is read from the store, and loads no table. */
  public String record(String id) {
    return reader.inTurn(id, () -> reader.record(id));
  }

  /** Deletes a table for good, without reading it. */
  public void delete(String id) {
    if (deleteAll(List.of(id), Write.NOTHING) == 0) {
      throw new TableException(UNKNOWN_TABLE);
    }
  }

  /** Deletes the tables in one commit with {@code alongside}, and returns how many there were. */
  public int deleteAll(Collection<String> ids, Write alongside) {
    Write all = Write.all(ids.stream().map(store.logs()::deleting).toList());
    int deleted = store.commitDeletion(all.alongWith(alongside));
    for (String id : ids) {
      recent.remove(id);
      open.forget(id).ifPresent(Table::markDeleted);
      clocks.forget(id);
      LogWriter.tell(deleteListeners, id);
    }
    return deleted;
  }

  /** The ids of the tables in use lately, games in play first. */
  public List<String> recent() {
    return recent.ids();
  }

  /** Counts an unfinished game that somebody has begun to watch as in use. */
  public void watched(Table table) {
    if (table.now().game().status() != Status.FINISHED) {
      writer.show(table.now());
    }
  }

  /** Makes a table that is in memory one of the last to make way. */
  public void keepInMemory(String id) {
    var unused = open.find(id);
  }

  /** Loads no table. */
  public Optional<Summary> summary(String id) {
    return history.get(id);
  }

  /** Newest first. */
  public List<Summary> search(HistoryQuery query, int offset, int limit) {
    return history.search(query, offset, limit);
  }

  /** Newest first, read a page at a time. */
  public Iterator<Summary> all(HistoryQuery query) {
    return history.all(query);
  }

  RunningClocks clocks() {
    return clocks;
  }

  private Table make(NewTable wanted, Creation how) {
    Table old = how.rematchOf();
    String next = old == null ? null : old.notes().rematch();
    if (next != null && store.listings().get(next).isPresent()) {
      throw new TableException(REMATCH_EXISTS, next);
    }
    Draft draft = maker.draft(wanted, how);
    maker.requireRoom(1, how.address());
    Write link =
        old == null ? Write.NOTHING : store.logs().noting(old.id(), Notes.REMATCH, draft.id());
    Table table = commit(List.of(draft), link, how.inHall()).get(0);
    if (old != null) {
      old.showRematch(table.id());
    }
    return table;
  }

  private List<Table> commit(List<Draft> drafts, Write alongside, boolean inHall) {
    if (inHall) {
      drafts.forEach(draft -> writer.show(draft.table().state()));
    }
    Write all = Write.all(drafts.stream().map(Draft::write).toList());
    try {
      store.commit(all.and(alongside).and(recent.takeUnsaved()));
    } catch (StoreException e) {
      drafts.forEach(draft -> recent.remove(draft.id()));
      throw e;
    }
    List<Table> tables =
        drafts.stream().map(draft -> open.get(draft.id(), () -> table(draft.table()))).toList();
    tables.forEach(Table::announce);
    return tables;
  }

  private Table load(String id) {
    var loaded = new AtomicBoolean();
    Table table =
        open.get(
            id,
            () -> {
              loaded.set(true);
              return table(reader.load(id));
            });
    if (loaded.get()) {
      LogWriter.tell(loadListeners, table);
    }
    return table;
  }

  private Table table(Loaded loaded) {
    clocks.follow(loaded.state());
    return new Table(writer, reader, work, loaded);
  }

  private void close() {
    work.close();
    clocks.close();
    recent.dropIdle();
    Write unsaved = recent.takeUnsaved();
    try {
      if (unsaved != Write.NOTHING) {
        store.commitMinor(unsaved);
      }
    } catch (StoreException logged) {
      // The hall will show a few tables more or fewer.
    }
  }
}
