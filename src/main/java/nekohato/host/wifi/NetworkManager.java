package nekohato.host.wifi;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import nekohato.host.HostException;
import nekohato.host.SystemBus;
import nekohato.host.SystemBus.Remote;
import org.freedesktop.dbus.DBusPath;
import org.freedesktop.dbus.types.Variant;
import org.jspecify.annotations.Nullable;

/** The calls that we make to NetworkManager. Objects are named by their paths. */
final class NetworkManager {
  private static final String NAME = "org.freedesktop.NetworkManager";
  private static final String NONE = "/";
  private static final int TYPE_ETHERNET = 1;
  private static final int TYPE_WIFI = 2;
  private static final int STATE_UNMANAGED = 10;
  private static final int STATE_ACTIVATED = 100;
  private static final int MODE_INFRASTRUCTURE = 2;

  private final Remote manager;
  private final Remote settings;

  /**
   * The Wi-Fi adapter as it is now.
   *
   * @param profile the one that it uses or is starting to use
   * @param cable whether a wired network is up
   */
  record Adapter(String path, @Nullable Profile profile, boolean connected, boolean cable) {
    boolean uses(String profilePath) {
      return profile != null && profile.path.equals(profilePath);
    }

    boolean isHotspot() {
      return profile != null && profile.isHotspot();
    }
  }

  /** A saved Wi-Fi connection. */
  record Profile(String path, String id, String ssid, boolean accessPoint) {
    boolean isHotspot() {
      return id.equals(Profiles.HOTSPOT_ID);
    }
  }

  NetworkManager(SystemBus bus) {
    manager = bus.daemon(NAME, NAME);
    settings = manager.at(manager.path() + "/Settings", NAME + ".Settings");
  }

  Adapter adapter() {
    String wifi = null;
    Map<String, Object> state = Map.of();
    boolean cable = false;
    for (String path : paths(manager.call("GetDevices", ""))) {
      Map<String, Object> device = properties(path, ".Device");
      int type = number(device, "DeviceType");
      cable |= type == TYPE_ETHERNET && number(device, "State") == STATE_ACTIVATED;
      if (wifi == null && type == TYPE_WIFI && number(device, "State") > STATE_UNMANAGED) {
        wifi = path;
        state = device;
      }
    }
    if (wifi == null) {
      throw new HostException("no-wifi-adapter");
    }
    String active = path(state.get("ActiveConnection"));
    Profile profile =
        active.equals(NONE)
            ? null
            : profile(path(properties(active, ".Connection.Active").get("Connection")))
                .orElse(null);
    return new Adapter(wifi, profile, number(state, "State") == STATE_ACTIVATED, cable);
  }

  boolean isRadioOn() {
    return Boolean.TRUE.equals(manager.properties().get("WirelessEnabled"));
  }

  void turnRadioOn() {
    manager.set("WirelessEnabled", true);
  }

  void scan(Adapter adapter) {
    wireless(adapter).call("RequestScan", "a{sv}", Map.of());
  }

  List<Network> networks(Adapter adapter) {
    var found = new ArrayList<Network>();
    for (String path : paths(wireless(adapter).call("GetAccessPoints", ""))) {
      try {
        Map<String, Object> point = properties(path, ".AccessPoint");
        if (number(point, "Mode") == MODE_INFRASTRUCTURE) {
          found.add(Network.of(point));
        }
      } catch (HostException outOfRange) {
        // It went between the two calls.
      }
    }
    return found;
  }

  List<Profile> profiles() {
    return paths(settings.call("ListConnections", "")).stream()
        .flatMap(path -> profile(path).stream())
        .toList();
  }

  String add(Map<String, Map<String, Variant<?>>> profile) {
    return path(settings.call("AddConnection", "a{sa{sv}}", profile));
  }

  /** Returns at once; {@link #adapter} shows how it goes. */
  void activate(String profile, Adapter adapter) {
    manager.call(
        "ActivateConnection",
        "ooo",
        new DBusPath(profile),
        new DBusPath(adapter.path),
        new DBusPath(NONE));
  }

  /** A profile that is in use is disconnected too. */
  void delete(String profile) {
    manager.at(profile, NAME + ".Settings.Connection").call("Delete", "");
  }

  static int number(Map<String, Object> properties, String name) {
    return properties.get(name) instanceof Number value ? value.intValue() : 0;
  }

  static String ssid(@Nullable Object bytes) {
    var ssid = new StringBuilder();
    items(bytes).forEach(it -> ssid.append((char) (((Number) it).intValue() & 0xFF)));
    return ssid.toString();
  }

  /** Empty for another kind of connection, and for one that is a user's private own. */
  private Optional<Profile> profile(String path) {
    Map<String, Object> groups;
    try {
      groups =
          SystemBus.unwrap(manager.at(path, NAME + ".Settings.Connection").call("GetSettings", ""));
    } catch (HostException goneOrPrivate) {
      return Optional.empty();
    }
    Map<String, Object> wireless = SystemBus.unwrap(groups.get(Profiles.WIRELESS));
    String id = String.valueOf(SystemBus.unwrap(groups.get("connection")).get("id"));
    return wireless.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Profile(path, id, ssid(wireless.get("ssid")), "ap".equals(wireless.get("mode"))));
  }

  private Remote wireless(Adapter adapter) {
    return manager.at(adapter.path, NAME + ".Device.Wireless");
  }

  private Map<String, Object> properties(String path, String type) {
    return manager.at(path, NAME + type).properties();
  }

  private static List<String> paths(Object array) {
    return items(array).stream().map(NetworkManager::path).toList();
  }

  private static String path(@Nullable Object value) {
    return value instanceof DBusPath path
        ? path.getPath()
        : value == null ? NONE : value.toString();
  }

  /** dbus-java gives an array as a list, or as an array. */
  private static List<?> items(@Nullable Object array) {
    if (array instanceof List<?> list) {
      return list;
    }
    return array == null || !array.getClass().isArray()
        ? List.of()
        : IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).toList();
  }
}
