package nekohato.table.devices;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nekohato.dice.Device;
import nekohato.dice.DiceListener;
import nekohato.dice.DiceSource;
import nekohato.dice.Signal;
import nekohato.game.Status;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.table.Tables;

/** Stands between the dice and the tables. Any thread may call it. */
public final class DiceDispatcher implements AutoCloseable {
  private static final Duration IDLE_CHECK = Duration.ofSeconds(5);
  private static final Duration REDRAW = Duration.ofMillis(100);
  private static final Duration LESSON = Duration.ofMinutes(2);

  /** A serial face counts only once it has settled, so the lesson's last throw may come late. */
  private static final Duration AFTER_LESSON = Duration.ofSeconds(2);

  private static final int LINE_BACKLOG = 128;
  private static final int THROW_BACKLOG = 1024;

  private final DeviceThread thread = new DeviceThread();
  private final Map<String, Long> revisionsInSetup = new ConcurrentHashMap<>();
  private final Map<String, Source> sources = new LinkedHashMap<>();
  private final Set<DiceSource> retired = Collections.newSetFromMap(new WeakHashMap<>());
  private final LongSupplier nanoTime;
  private final Tables tables;
  private final StoredLeases stored;
  private final DieOrder order;
  private final DeviceLeases leases;
  private volatile Consumer<List<SourceView>> watcher = views -> {};
  private boolean redrawDue;

  public DiceDispatcher(Tables tables, LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    order = new DieOrder(new StoreShelf(tables.store(), "dice-order"));
    this.tables = tables;
    stored = new StoredLeases(tables, new StoreShelf(tables.store(), "dice-holders"));
    leases = new DeviceLeases(stored, order, nanoTime);
    tables.onLoad(this::tableLoaded);
    tables.onDelete(id -> later(() -> stored.takeAll(id)));
    tables.listen(this::tableChanged);
    thread.later(this::checkIdle);
  }

  public DiceListener listenerFor(DiceSource driver) {
    return new SourceListener(this, driver);
  }

  /** Forgets a closed driver's devices, and whatever its threads may still say. */
  public void retire(DiceSource driver) {
    later(
        () -> {
          retired.add(driver);
          List.copyOf(sources.values()).stream()
              .filter(source -> source.isOf(driver))
              .forEach(source -> remove(source.id()));
        });
  }

  /** The watcher gets every source shortly after any change, on the dispatcher's thread. */
  public void watch(Consumer<List<SourceView>> newWatcher) {
    watcher = newWatcher;
  }

  /** As they are after all that the dispatcher has been told so far. */
  public List<SourceView> sources() {
    return change(() -> {}, this::views);
  }

  /** For what a table's phones ask. */
  public DiceRequests at(Table table) {
    return new DiceRequests(this, table, leases, order);
  }

  public List<SourceView> clearCounts(String source) {
    return change(() -> known(source).clearCounts(), this::views);
  }

  /** While a die is taught, no table gets its throws. A lesson that is not renewed ends. */
  public List<SourceView> setTeaching(String source, boolean teaching) {
    long nanos = (teaching ? LESSON : AFTER_LESSON).toNanos();
    return change(() -> known(source).teachUntil(nanoTime.getAsLong() + nanos), this::views);
  }

  @Override
  public void close() {
    thread.close();
  }

  /** Makes a change on the dispatcher's thread, and waits for what holds after it. */
  <T> T change(Runnable change, Supplier<T> answer) {
    return thread.ask(
        () -> {
          step(change);
          return answer.get();
        });
  }

  void changed(Device device, DiceSource driver) {
    later(
        () -> {
          if (retired.contains(driver)) {
            return;
          }
          boolean worked = sources.containsKey(device.id()) && known(device.id()).canWork();
          Source source = sources.computeIfAbsent(device.id(), id -> new Source(device, driver));
          source.changed(device);
          if (!source.canWork()) {
            leases.gone(source.id());
          } else if (!worked) {
            leases.appeared(source.id());
          }
        });
  }

  void removed(String id) {
    later(() -> remove(id));
  }

  private void remove(String id) {
    sources.remove(id);
    leases.gone(id);
  }

  void heard(String id, String line) {
    thread.unlessBehind(
        LINE_BACKLOG,
        () -> {
          Optional.ofNullable(sources.get(id)).ifPresent(source -> source.heard(line));
          redrawSoon();
        });
  }

  void thrown(String id, List<Integer> faces) {
    fromDevice(
        id,
        source -> {
          Optional<RollCollector> taken = deliver(source, (setup, from) -> setup.take(from, faces));
          source.threw(new SourceView.Throw(faces, taken.map(RollCollector::id).orElse(null)));
        });
  }

  /** Brings the source's table, if it has one, a piece of news that it accepts or not. */
  void tell(String id, BiPredicate<RollCollector, Source> news) {
    fromDevice(id, source -> deliver(source, news));
  }

  private void fromDevice(String id, Consumer<Source> task) {
    thread.unlessBehind(
        THROW_BACKLOG, () -> step(() -> Optional.ofNullable(sources.get(id)).ifPresent(task)));
  }

  private Optional<RollCollector> deliver(Source source, BiPredicate<RollCollector, Source> news) {
    if (source.isBeingTaught(nanoTime.getAsLong())) {
      return Optional.empty();
    }
    stored.holderOf(source.id()).flatMap(table -> tables.find(table.id())).ifPresent(this::resume);
    Optional<RollCollector> taken =
        leases.holderOf(source.id()).filter(it -> news.test(it, source));
    taken.ifPresent(leases::renew);
    source.answer(taken.isPresent() && !taken.get().asksAgain());
    return taken;
  }

  private void tableLoaded(Table table) {
    if (isInSetup(table)) {
      later(() -> resume(table));
    }
  }

  private void resume(Table table) {
    if (leases.resume(table)) {
      revisionsInSetup.putIfAbsent(table.id(), table.now().revision());
    }
  }

  /** Runs under the table's lock, for every move of every table, so it only sorts and passes on. */
  private void tableChanged(Table table) {
    Snapshot now = table.now();
    if (!isInSetup(table)) {
      if (revisionsInSetup.remove(now.id()) != null || table.dice() != null) {
        later(() -> leases.setupOf(now.id()).ifPresent(leases::end));
      }
      return;
    }
    Long before = revisionsInSetup.put(now.id(), now.revision());
    if (before == null || before != now.revision()) {
      later(() -> setupChanged(table, before == null));
    }
  }

  private void setupChanged(Table table, boolean started) {
    Optional<RollCollector> known = leases.setupOf(table.id());
    known.ifPresent(RollCollector::catchUp);
    known.ifPresent(leases::renew);
    if (started && known.isEmpty()) {
      leases.start(
          table, sources.values().stream().filter(Source::canWork).map(Source::id).toList());
    }
  }

  private void later(Runnable change) {
    thread.later(() -> step(change));
  }

  private void step(Runnable change) {
    leases.endTheIdle();
    change.run();
    leases.publish();
    for (Source source : sources.values()) {
      source.show(leases.isWanted(source.id()) ? Signal.THROW_NOW : Signal.IDLE);
    }
    redrawSoon();
  }

  private void checkIdle() {
    thread.after(IDLE_CHECK, this::checkIdle);
    step(() -> {});
  }

  private void redrawSoon() {
    if (!redrawDue) {
      redrawDue = true;
      thread.after(
          REDRAW,
          () -> {
            redrawDue = false;
            watcher.accept(views());
          });
    }
  }

  private List<SourceView> views() {
    return sources.values().stream().map(source -> source.view(leases, order)).toList();
  }

  Source known(String id) {
    return Optional.ofNullable(sources.get(id))
        .orElseThrow(() -> new DiceException(DiceException.UNKNOWN_SOURCE));
  }

  static boolean isInSetup(Table table) {
    return !table.isDeleted() && table.now().game().status() == Status.SETUP;
  }
}
