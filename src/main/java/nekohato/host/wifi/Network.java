package nekohato.host.wifi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/**
 * A Wi-Fi network within reach.
 *
 * @param ssid its name's bytes, a character each, since they need not be UTF-8
 * @param strength in percent
 */
record Network(String ssid, int strength, Security security) {
  private static final int PRIVACY = 0x1;
  private static final int KEY_PSK = 0x100;
  private static final int KEY_SAE = 0x400;
  private static final int KEY_OWE = 0x800;

  /** How a network lets a device in, with NetworkManager's {@code key-mgmt} for that. */
  enum Security {
    OPEN(""),
    OWE("owe"),
    PSK("wpa-psk"),
    SAE("sae"),
    /** WEP, or a user name with the password. */
    UNSUPPORTED("");

    final String keyManagement;

    Security(String keyManagement) {
      this.keyManagement = keyManagement;
    }

    boolean needsPassword() {
      return this == PSK || this == SAE;
    }
  }

  static Network of(Map<String, Object> accessPoint) {
    int keys =
        NetworkManager.number(accessPoint, "RsnFlags")
            | NetworkManager.number(accessPoint, "WpaFlags");
    Security security;
    // Where both are offered WPA2 is taken, since the older Pis' chips have no WPA3.
    if ((keys & KEY_PSK) != 0) {
      security = Security.PSK;
    } else if ((keys & KEY_SAE) != 0) {
      security = Security.SAE;
    } else if ((keys & KEY_OWE) != 0) {
      security = Security.OWE;
    } else {
      boolean encrypted = (NetworkManager.number(accessPoint, "Flags") & PRIVACY) != 0;
      security = encrypted ? Security.UNSUPPORTED : Security.OPEN;
    }
    return new Network(
        NetworkManager.ssid(accessPoint.get("Ssid")),
        NetworkManager.number(accessPoint, "Strength"),
        security);
  }

  static String ssidOf(String name) {
    return new String(name.getBytes(UTF_8), ISO_8859_1);
  }

  static String nameOf(String ssid) {
    return new String(ssid.getBytes(ISO_8859_1), UTF_8);
  }

  String name() {
    return nameOf(ssid);
  }
}
