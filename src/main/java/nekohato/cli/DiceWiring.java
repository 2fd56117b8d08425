package nekohato.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import nekohato.dice.DiceSource;
import nekohato.dice.PostedDice;
import nekohato.dice.serial.SerialDice;
import nekohato.dice.serial.SerialMemory;
import nekohato.dice.serial.SerialSettings;
import nekohato.dice.serial.UsbPorts;
import nekohato.settings.Settings;
import nekohato.store.Store;
import nekohato.table.devices.DiceDispatcher;
import nekohato.table.devices.StoreShelf;
import nekohato.web.dice.DiceRoutes;
import nekohato.web.dice.PostedDiceRoutes;
import nekohato.web.dice.TableDiceRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Every dice source, the dispatcher that they talk to, and their routes. */
final class DiceWiring implements Wiring {
  private final SerialSettings serial;
  private final DeviceWiring devices;
  private final List<Runnable> starters = new ArrayList<>();
  private final Deque<Runnable> closers = new ArrayDeque<>();

  /** Only reads the settings, so that a mistake in them is found before anything is opened. */
  DiceWiring(Settings settings, List<String> serialPorts) {
    serial = SerialSettings.of(settings).withPorts(serialPorts);
    devices = new DeviceWiring(settings);
  }

  /** Makes the sources and their routes, and touches no hardware. */
  @Override
  public List<Routes> connect(Api api) {
    Store store = api.tables().store();
    var dispatcher = new DiceDispatcher(api.tables(), System::nanoTime);
    closers.push(dispatcher::close);
    var memory = new SerialMemory(new StoreShelf(store, "dice-serial"));
    var posted = new PostedDice(new StoreShelf(store, "dice-http"));
    Consumer<DiceSource> sources =
        source ->
            starters.add(
                () -> {
                  closers.push(source::close);
                  source.start(dispatcher.listenerFor(source));
                });
    sources.accept(new SerialDice(serial, memory, new UsbPorts()));
    sources.accept(posted);
    var routes = new ArrayList<>(devices.connect(api, sources));
    routes.add(new DiceRoutes(api, dispatcher, memory));
    routes.add(new TableDiceRoutes(api, dispatcher));
    routes.add(new PostedDiceRoutes(api, dispatcher, posted));
    return routes;
  }

  /** Returns at once: each source finds its hardware on a thread of its own. */
  @Override
  public void start() {
    starters.forEach(Runnable::run);
  }

  @Override
  public void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }
}
