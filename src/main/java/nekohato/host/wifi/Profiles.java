package nekohato.host.wifi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.freedesktop.dbus.types.UInt32;
import org.freedesktop.dbus.types.Variant;

/** NetworkManager's connection profiles, in the terms of nm-settings-dbus(5). */
final class Profiles {
  static final String WIRELESS = "802-11-wireless";
  static final String HOTSPOT_ID = "Nekohato hotspot";
  static final String CLIENT_PREFIX = "Nekohato: ";

  private static final String SECURITY = "802-11-wireless-security";
  private static final int PMF_DISABLE = 1;

  private Profiles() {}

  static Map<String, Map<String, Variant<?>>> client(
      Network network, String password, boolean hidden) {
    var profile = base(CLIENT_PREFIX + network.name(), network.ssid(), "infrastructure");
    put(profile, WIRELESS, "hidden", hidden);
    if (network.security() != Network.Security.OPEN) {
      put(profile, SECURITY, "key-mgmt", network.security().keyManagement);
    }
    if (network.security().needsPassword()) {
      put(profile, SECURITY, "psk", password);
    }
    return profile;
  }

  static Map<String, Map<String, Variant<?>>> hotspot(Hotspot hotspot) {
    var profile = base(HOTSPOT_ID, Network.ssidOf(hotspot.name()), "ap");
    // Only the service raises it, so that without the service the computer joins its old networks.
    put(profile, "connection", "autoconnect", false);
    put(profile, WIRELESS, "band", "bg");
    put(profile, SECURITY, "key-mgmt", "wpa-psk");
    put(profile, SECURITY, "psk", hotspot.password());
    put(profile, SECURITY, "proto", new Variant<>(List.of("rsn"), "as"));
    put(profile, SECURITY, "pairwise", new Variant<>(List.of("ccmp"), "as"));
    put(profile, SECURITY, "group", new Variant<>(List.of("ccmp"), "as"));
    // The older Pis' chips refuse the key for protected management frames: raspberrypi/linux#7247.
    put(profile, SECURITY, "pmf", PMF_DISABLE);
    Map<String, Variant<?>> address =
        Map.of("address", new Variant<>(Hotspot.ADDRESS), "prefix", new Variant<>(new UInt32(24)));
    put(profile, "ipv4", "method", "shared");
    put(profile, "ipv4", "address-data", new Variant<>(List.of(address), "aa{sv}"));
    put(profile, "ipv6", "method", "ignore");
    return profile;
  }

  private static Map<String, Map<String, Variant<?>>> base(String id, String ssid, String mode) {
    Map<String, Map<String, Variant<?>>> profile = new HashMap<>();
    put(profile, "connection", "id", id);
    put(profile, "connection", "uuid", UUID.randomUUID().toString());
    put(profile, "connection", "type", WIRELESS);
    put(profile, WIRELESS, "ssid", ssid.getBytes(ISO_8859_1));
    put(profile, WIRELESS, "mode", mode);
    return profile;
  }

  private static void put(
      Map<String, Map<String, Variant<?>>> profile, String group, String key, Object value) {
    profile
        .computeIfAbsent(group, name -> new HashMap<>())
        .put(key, value instanceof Variant<?> typed ? typed : new Variant<>(value));
  }
}
