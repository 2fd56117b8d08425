package nekohato.table.devices;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import nekohato.dice.Device;
import nekohato.dice.DiceListener;
import nekohato.dice.DiceSource;
import nekohato.dice.Signal;
import nekohato.record.GameRecord;
import nekohato.store.Store;
import nekohato.table.Request;
import nekohato.table.Role;
import nekohato.table.Table;
import nekohato.table.Tables;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A dispatcher over a real store, with a clock and dice that the test moves. */
abstract class DispatcherFixture {
  @TempDir Path data;

  private final AtomicLong clock = new AtomicLong();
  private final List<String> signals = new CopyOnWriteArrayList<>();
  final List<String> loaded = new CopyOnWriteArrayList<>();
  Tables tables;
  DiceDispatcher dispatcher;
  DiceListener dice;

  @BeforeEach
  void open() {
    tables = new Tables(Store.open(data));
    tables.onLoad(table -> loaded.add(table.id()));
    dispatcher = new DiceDispatcher(tables, clock::get);
    dice =
        dispatcher.listenerFor(
            new DiceSource() {
              @Override
              public void start(DiceListener listener) {}

              @Override
              public void signal(String deviceId, Signal signal) {
                signals.add(deviceId + " " + signal);
              }

              @Override
              public void close() {}
            });
  }

  @AfterEach
  void close() {
    dispatcher.close();
    tables.store().close();
  }

  void restart() {
    settle();
    close();
    open();
  }

  void plug(String... ids) {
    for (String id : ids) {
      dice.changed(new Device(id, "serial", id, Device.State.READY, null, null));
    }
  }

  /** A game that needs two bases. */
  Table table() {
    return table("game: neko\nplayers: Aki, Ben");
  }

  Table table(String record) {
    return tables.create(GameRecord.read(record));
  }

  void thrown(String id, Integer... faces) {
    dice.thrown(id, List.of(faces));
    settle();
  }

  void pass(Duration time) {
    settle();
    clock.addAndGet(time.toNanos());
  }

  /** The second round hears what the tables said of the first. */
  void settle() {
    dispatcher.sources();
    dispatcher.sources();
  }

  TableDice diceOf(Table table) {
    settle();
    return (TableDice) table.dice();
  }

  /** The signals since the last call. */
  List<String> signals() {
    settle();
    List<String> since = new ArrayList<>(signals);
    signals.clear();
    return since;
  }

  static Request referee(Table table) {
    return new Request(Role.REFEREE, table.now().revision(), null, null, null);
  }
}
