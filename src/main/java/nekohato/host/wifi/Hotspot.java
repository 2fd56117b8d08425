package nekohato.host.wifi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import nekohato.host.HostException;
import nekohato.host.HostFile;

/** The name and password of the host's own Wi-Fi network. */
public record Hotspot(String name, String password) {
  public static final String ADDRESS = "10.42.0.1";

  private static final String NAME = "hotspotName";
  private static final String PASSWORD = "hotspotPassword";
  private static final String LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

  /** The password is empty until one has been made or chosen. */
  public static Hotspot of(HostFile choices) {
    String name = choices.text(NAME);
    return new Hotspot(name.isEmpty() ? "Nekohato" : name, choices.text(PASSWORD));
  }

  public static void checkName(String name) {
    if (!name.matches("\\P{Cc}+") || name.isBlank() || name.getBytes(UTF_8).length > 32) {
      throw new HostException("bad-network-name");
    }
  }

  /** What WPA2 allows as a passphrase. */
  public static void checkPassword(String password) {
    if (!password.matches("[ -~]{8,63}")) {
      throw new HostException("bad-wifi-password");
    }
  }

  /** A missing password is made up, so that no two hosts share one. */
  public void save(HostFile choices) {
    checkName(name);
    String kept = password.isEmpty() ? newPassword() : password;
    checkPassword(kept);
    choices.update(all -> all.put(NAME, name).put(PASSWORD, kept));
  }

  private static String newPassword() {
    var made = new StringBuilder();
    new SecureRandom().ints(12, 0, LETTERS.length()).forEach(it -> made.append(LETTERS.charAt(it)));
    return made.toString();
  }
}
