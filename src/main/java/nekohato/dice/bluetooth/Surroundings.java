package nekohato.dice.bluetooth;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import nekohato.game.Message;
import org.freedesktop.dbus.DBusPath;
import org.freedesktop.dbus.types.Variant;

/** All that BlueZ knew at one moment. */
final class Surroundings {
  private static final String DEVICE_INFORMATION = "0000180a-0000-1000-8000-00805f9b34fb";

  private final Map<String, Map<String, Map<String, Variant<?>>>> objects = new TreeMap<>();

  /** A radio that is switched on. */
  record Adapter(String path, boolean searching) {}

  /**
   * Another Bluetooth device.
   *
   * @param heard whether the search that is running has heard it; BlueZ remembers others too
   */
  record Peripheral(
      String path, String address, String name, boolean pixel, boolean heard, boolean connected) {}

  /** The two characteristics of a connected die. */
  record Channel(String notifies, String writes) {}

  private record Thing(String path, Map<String, Variant<?>> properties) {
    Optional<Object> value(String name) {
      return Optional.ofNullable(properties.get(name)).map(Variant::getValue);
    }

    String text(String name) {
      return value(name).map(String::valueOf).orElse("");
    }

    boolean is(String name) {
      return value(name).equals(Optional.of(true));
    }

    Map<String, byte[]> advertised(String name) {
      Map<String, byte[]> data = new TreeMap<>();
      if (value(name).orElse(Map.of()) instanceof Map<?, ?> entries) {
        entries.forEach(
            (key, it) ->
                data.put(
                    key.toString(), Bluez.bytes(it instanceof Variant<?> v ? v.getValue() : it)));
      }
      return data;
    }

    boolean offers(Generation generation) {
      return value("UUIDs").orElse(List.of()) instanceof Collection<?> services
          && services.contains(generation.service);
    }
  }

  Surroundings(Map<DBusPath, Map<String, Map<String, Variant<?>>>> managed) {
    managed.forEach((path, interfaces) -> objects.put(path.getPath(), interfaces));
  }

  Optional<Adapter> adapter() {
    return all(Bluez.ADAPTER, "")
        .filter(it -> it.is("Powered"))
        .map(it -> new Adapter(it.path, it.is("Discovering")))
        .findFirst();
  }

  /** Why there is no {@link #adapter}. */
  Message whyNoAdapter() {
    boolean present = all(Bluez.ADAPTER, "").findAny().isPresent();
    return Message.of(present ? "bluetooth.powered-off" : "bluetooth.no-adapter");
  }

  List<Peripheral> peripherals(Adapter adapter) {
    return all(Bluez.DEVICE, adapter.path)
        .map(
            it ->
                new Peripheral(
                    it.path,
                    it.text("Address"),
                    it.text("Alias"),
                    isPixel(it),
                    it.value("RSSI").isPresent(),
                    it.is("Connected")))
        .toList();
  }

  Optional<Channel> channel(Peripheral die) {
    for (Generation generation : Generation.values()) {
      Optional<String> notifies = characteristic(die, generation.notifies);
      Optional<String> writes = characteristic(die, generation.writes);
      if (notifies.isPresent() && writes.isPresent()) {
        return Optional.of(new Channel(notifies.get(), writes.get()));
      }
    }
    return Optional.empty();
  }

  /**
   * An older die shares its service with every Nordic UART gadget, and may have been renamed. It
   * advertises five bytes of state, and its id and build time under Device Information.
   */
  private static boolean isPixel(Thing device) {
    boolean advertises =
        device.advertised("ManufacturerData").values().stream().anyMatch(it -> it.length == 5)
            && device.advertised("ServiceData").getOrDefault(DEVICE_INFORMATION, new byte[0]).length
                == 8;
    return device.offers(Generation.CURRENT)
        || (device.offers(Generation.OLDER)
            && (advertises || device.text("Alias").matches("Pixel\\p{XDigit}{8}")));
  }

  private Optional<String> characteristic(Peripheral device, String uuid) {
    return all(Bluez.CHARACTERISTIC, device.path)
        .filter(it -> it.text("UUID").equals(uuid))
        .map(Thing::path)
        .findFirst();
  }

  private Stream<Thing> all(String type, String parent) {
    return objects.entrySet().stream()
        .filter(it -> it.getKey().startsWith(parent + "/") && it.getValue().containsKey(type))
        .map(it -> new Thing(it.getKey(), it.getValue().getOrDefault(type, Map.of())));
  }
}
