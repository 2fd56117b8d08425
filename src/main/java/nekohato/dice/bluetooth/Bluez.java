package nekohato.dice.bluetooth;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import nekohato.dice.Worker;
import org.freedesktop.dbus.annotations.DBusInterfaceName;
import org.freedesktop.dbus.annotations.DBusMemberName;
import org.freedesktop.dbus.connections.impl.DBusConnection;
import org.freedesktop.dbus.connections.impl.DBusConnectionBuilder;
import org.freedesktop.dbus.errors.AccessDenied;
import org.freedesktop.dbus.exceptions.DBusException;
import org.freedesktop.dbus.exceptions.DBusExecutionException;
import org.freedesktop.dbus.interfaces.DBusInterface;
import org.freedesktop.dbus.interfaces.ObjectManager;
import org.freedesktop.dbus.interfaces.Properties.PropertiesChanged;
import org.freedesktop.dbus.types.Variant;

/** A connection to BlueZ. Paths name its objects, and any call may throw {@link Failure}. */
final class Bluez implements AutoCloseable {
  static final String ADAPTER = "org.bluez.Adapter1";
  static final String DEVICE = "org.bluez.Device1";
  static final String CHARACTERISTIC = "org.bluez.GattCharacteristic1";

  private static final String NAME = "org.bluez";

  private final DBusConnection bus;

  /** dbus-java keeps every proxy that it makes, so each is made once. */
  private final Map<String, DBusInterface> proxies = new HashMap<>();

  /** Hears BlueZ's signals, in order, on one thread. */
  interface Watcher {
    void notified(String characteristic, byte[] value);

    void connectionChanged(String device, boolean connected);
  }

  /** BlueZ is absent, or turned a call down. */
  static final class Failure extends RuntimeException {
    Failure(Exception cause) {
      super(Worker.cause(cause), cause);
    }

    boolean isForbidden() {
      return getCause() instanceof AccessDenied;
    }

    /** dbus-java drops the name of an error that it has no class for, which leaves its words. */
    boolean says(String words) {
      return Worker.cause(this).contains(words);
    }
  }

  @DBusInterfaceName(ADAPTER)
  interface Adapter extends DBusInterface {
    @DBusMemberName("SetDiscoveryFilter")
    void setDiscoveryFilter(Map<String, Variant<?>> filter);

    @DBusMemberName("StartDiscovery")
    void startDiscovery();

    @DBusMemberName("StopDiscovery")
    void stopDiscovery();
  }

  @DBusInterfaceName(DEVICE)
  interface Remote extends DBusInterface {
    @DBusMemberName("Connect")
    void connect();

    @DBusMemberName("Disconnect")
    void disconnect();
  }

  @DBusInterfaceName(CHARACTERISTIC)
  interface Characteristic extends DBusInterface {
    @DBusMemberName("StartNotify")
    void startNotify();

    @DBusMemberName("WriteValue")
    void writeValue(byte[] value, Map<String, Variant<?>> options);
  }

  private interface Call<T> {
    T make() throws DBusException;
  }

  Bluez(String address) {
    var builder = attempt(() -> DBusConnectionBuilder.forAddress(address).withShared(false));
    // Otherwise a missing socket is tried again for ten seconds.
    builder.transportConfig().withTimeout(0);
    bus = attempt(builder::build);
  }

  void watch(Watcher watcher) {
    attempt(() -> bus.addSigHandler(PropertiesChanged.class, signal -> relay(signal, watcher)));
  }

  Surroundings look() {
    return new Surroundings(attempt(() -> object("/", ObjectManager.class).GetManagedObjects()));
  }

  void startSearch(String adapter) {
    Map<String, Variant<?>> lowEnergy = Map.of("Transport", new Variant<>("le"));
    call(adapter, Adapter.class, it -> it.setDiscoveryFilter(lowEnergy));
    callDespite("already in progress", adapter, Adapter::startDiscovery);
  }

  void stopSearch(String adapter) {
    callDespite("No discovery started", adapter, Adapter::stopDiscovery);
  }

  /** Returns at once, since a die that has gone to sleep keeps BlueZ trying for a long time. */
  void connect(String device) {
    attempt(() -> bus.callMethodAsync(object(device, Remote.class), "connect"));
  }

  void disconnect(String device) {
    call(device, Remote.class, Remote::disconnect);
  }

  void subscribe(String characteristic) {
    call(characteristic, Characteristic.class, Characteristic::startNotify);
  }

  void write(String characteristic, byte[] value) {
    call(characteristic, Characteristic.class, it -> it.writeValue(value, Map.of()));
  }

  @Override
  public void close() {
    bus.disconnect();
  }

  private static void relay(PropertiesChanged signal, Watcher watcher) {
    Variant<?> value = signal.getPropertiesChanged().get("Value");
    Variant<?> connected = signal.getPropertiesChanged().get("Connected");
    if (value != null && signal.getInterfaceName().equals(CHARACTERISTIC)) {
      watcher.notified(signal.getPath(), bytes(value.getValue()));
    } else if (connected != null && signal.getInterfaceName().equals(DEVICE)) {
      watcher.connectionChanged(signal.getPath(), connected.getValue().equals(true));
    }
  }

  /** dbus-java gives an array inside a variant as a list, or as an array. */
  static byte[] bytes(Object value) {
    if (value instanceof List<?> list) {
      byte[] bytes = new byte[list.size()];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = ((Number) list.get(i)).byteValue();
      }
      return bytes;
    }
    return (byte[]) value;
  }

  /** BlueZ answers with an error when the search is already as it was asked to be. */
  private void callDespite(String error, String adapter, Consumer<Adapter> method) {
    try {
      call(adapter, Adapter.class, method);
    } catch (Failure e) {
      if (!e.says(error)) {
        throw e;
      }
    }
  }

  private <T extends DBusInterface> void call(String path, Class<T> type, Consumer<T> method) {
    attempt(
        () -> {
          method.accept(object(path, type));
          return path;
        });
  }

  private <T extends DBusInterface> T object(String path, Class<T> type) throws DBusException {
    DBusInterface known = proxies.get(path);
    if (known == null) {
      known = bus.getRemoteObject(NAME, path, type);
      proxies.put(path, known);
    }
    return type.cast(known);
  }

  private static <T> T attempt(Call<T> call) {
    try {
      return call.make();
    } catch (DBusException | DBusExecutionException e) {
      throw new Failure(e);
    }
  }
}
