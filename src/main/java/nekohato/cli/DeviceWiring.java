package nekohato.cli;

import java.util.List;
import java.util.function.Consumer;
import nekohato.dice.DiceSource;
import nekohato.dice.bluetooth.BluetoothSettings;
import nekohato.dice.bluetooth.BluetoothSource;
import nekohato.dice.camera.CameraSettings;
import nekohato.dice.camera.TraySource;
import nekohato.dice.gpio.GpioSettings;
import nekohato.dice.gpio.GpioSource;
import nekohato.settings.Settings;
import nekohato.store.Store;
import nekohato.table.devices.StoreShelf;
import nekohato.web.bluetooth.BluetoothRoutes;
import nekohato.web.camera.PhotoRoutes;
import nekohato.web.camera.TrayRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** The GPIO, Bluetooth and camera sources, and their routes. */
record DeviceWiring(GpioSettings gpio, BluetoothSettings bluetooth, CameraSettings camera) {
  DeviceWiring(Settings settings) {
    this(GpioSettings.of(settings), BluetoothSettings.of(settings), CameraSettings.of(settings));
  }

  /** Hands each source over to be started, and later closed. */
  List<Routes> connect(Api api, Consumer<DiceSource> sources) {
    Store store = api.tables().store();
    var pixels = new BluetoothSource(bluetooth, new StoreShelf(store, "dice-bluetooth"));
    var tray = new TraySource(camera, new StoreShelf(store, "dice-camera"));
    List.of(new GpioSource(gpio), pixels, tray).forEach(sources);
    return List.of(
        new BluetoothRoutes(api, pixels), new TrayRoutes(api, tray), new PhotoRoutes(api));
  }
}
