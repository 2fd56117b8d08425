package nekohato.host.wifi;

import java.util.List;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/**
 * The Wi-Fi as the Host page shows it.
 *
 * @param mode {@code unmanaged}, {@code off}, {@code searching}, {@code joining}, {@code joined} or
 *     {@code hotspot}
 * @param network the name of the one that the host is on or joining
 * @param country null where it cannot be set, and empty while it has not been
 */
public record WifiState(
    String mode,
    @Nullable String network,
    boolean alwaysHotspot,
    Hotspot hotspot,
    @Nullable String country,
    List<Nearby> networks,
    @Nullable Message problem) {

  /** {@code security} is {@code open}, {@code password} or {@code unsupported}. */
  public record Nearby(String name, int strength, String security, boolean known) {
    static Nearby of(Network network, boolean known) {
      String security =
          switch (network.security()) {
            case OPEN, OWE -> "open";
            case PSK, SAE -> "password";
            case UNSUPPORTED -> "unsupported";
          };
      return new Nearby(network.name(), network.strength(), security, known);
    }
  }
}
