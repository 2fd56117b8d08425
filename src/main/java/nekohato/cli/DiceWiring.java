package nekohato.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import nekohato.dice.DeviceSettings;
import nekohato.dice.DiceSource;
import nekohato.dice.PostedDice;
import nekohato.dice.Shelf;
import nekohato.dice.bluetooth.BluetoothSource;
import nekohato.dice.camera.TraySource;
import nekohato.dice.gpio.GpioSource;
import nekohato.dice.serial.SerialDice;
import nekohato.dice.serial.SerialMemory;
import nekohato.dice.serial.SerialSettings;
import nekohato.dice.serial.UsbPorts;
import nekohato.table.devices.DiceDispatcher;
import nekohato.table.devices.SourceView;
import nekohato.table.devices.StoreShelf;
import nekohato.vision.camera.Camera;
import nekohato.web.bluetooth.BluetoothRoutes;
import nekohato.web.camera.PhotoRoutes;
import nekohato.web.camera.TrayRoutes;
import nekohato.web.dice.DiceRoutes;
import nekohato.web.dice.PostedDiceRoutes;
import nekohato.web.dice.TableDiceRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** Every dice source, the dispatcher that they talk to, and their routes. */
final class DiceWiring implements Wiring {
  private static final String BLUETOOTH = "bluetooth";

  private final List<String> serialPorts;
  private final Camera camera;
  private final Map<String, Running> running = new LinkedHashMap<>();
  private DeviceSettings settings;
  private @Nullable Parts parts;

  private record Parts(
      DiceDispatcher dispatcher,
      SerialMemory memory,
      Shelf bluetoothShelf,
      PostedDice posted,
      TraySource tray) {}

  /** A source, and the settings that it was made with. */
  private record Running(DiceSource source, Object settings) {}

  /** The ports are those that the command line names. */
  DiceWiring(DeviceSettings settings, List<String> serialPorts) {
    this.settings = settings;
    this.serialPorts = serialPorts;
    camera = new Camera(settings.camera());
  }

  Camera camera() {
    return camera;
  }

  List<SourceView> sources() {
    return parts().dispatcher.sources();
  }

  @Override
  public List<Routes> connect(Api api) {
    var store = api.tables().store();
    var made =
        new Parts(
            new DiceDispatcher(api.tables(), System::nanoTime),
            new SerialMemory(new StoreShelf(store, "dice-serial")),
            new StoreShelf(store, "dice-bluetooth"),
            new PostedDice(new StoreShelf(store, "dice-http")),
            new TraySource(camera, new StoreShelf(store, "dice-camera")));
    parts = made;
    return List.of(
        new BluetoothRoutes(api, this::bluetooth),
        new TrayRoutes(api, made.tray),
        new PhotoRoutes(api),
        new DiceRoutes(api, made.dispatcher, made.memory),
        new TableDiceRoutes(api, made.dispatcher),
        new PostedDiceRoutes(api, made.dispatcher, made.posted));
  }

  /** Returns at once: each source finds its hardware on a thread of its own. */
  @Override
  public synchronized void start() {
    Parts made = parts();
    SerialSettings serial = settings.serial().withPorts(serialPorts);
    run("serial", serial, () -> new SerialDice(serial, made.memory, new UsbPorts()));
    run("http", "", made::posted);
    run("gpio", settings.gpio(), () -> new GpioSource(settings.gpio()));
    run(
        BLUETOOTH,
        settings.bluetooth(),
        () -> new BluetoothSource(settings.bluetooth(), made.bluetoothShelf));
    run("camera", "", made::tray);
  }

  /** Replaces the sources whose settings have changed, and leaves the others running. */
  synchronized void configure(DeviceSettings chosen) {
    settings = chosen;
    if (!running.isEmpty()) {
      camera.configure(chosen.camera());
      start();
    }
  }

  @Override
  public synchronized void close() {
    running.values().forEach(it -> it.source.close());
    running.clear();
    if (parts != null) {
      parts.dispatcher.close();
    }
  }

  private void run(String kind, Object chosen, Supplier<DiceSource> maker) {
    Running old = running.get(kind);
    if (old != null) {
      if (old.settings.equals(chosen)) {
        return;
      }
      old.source.close();
      parts().dispatcher.retire(old.source);
    }
    DiceSource source = maker.get();
    running.put(kind, new Running(source, chosen));
    source.start(parts().dispatcher.listenerFor(source));
  }

  private synchronized BluetoothSource bluetooth() {
    return (BluetoothSource) Objects.requireNonNull(running.get(BLUETOOTH)).source;
  }

  private Parts parts() {
    return Objects.requireNonNull(parts, "Not connected");
  }
}
