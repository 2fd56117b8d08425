package nekohato.web.http;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where phones can reach this machine. Looked up each time, since a café's Wi-Fi moves it. */
public final class Addresses {
  private static final Pattern VIRTUAL =
      Pattern.compile("(docker|br-|veth|virbr|vmnet|tun|tap|utun|wg|tailscale|zt).*");

  /** What NetworkManager gives a computer that shares its connection. */
  private static final Pattern HOTSPOT = Pattern.compile("10\\.42\\.[0-9]+\\.1");

  private static final Path AVAHI = Path.of("/run/avahi-daemon/pid");

  private Addresses() {}

  /** This machine's addresses on local networks, the likeliest first. */
  public static List<InetAddress> local() {
    var found = new ArrayList<InetAddress>();
    try {
      List<NetworkInterface> cards = Collections.list(NetworkInterface.getNetworkInterfaces());
      cards.sort(
          Comparator.comparing((NetworkInterface card) -> VIRTUAL.matcher(card.getName()).matches())
              .thenComparing(card -> !card.getName().startsWith("wl"))
              .thenComparing(NetworkInterface::getIndex));
      for (NetworkInterface card : cards) {
        if (card.isUp() && !card.isLoopback()) {
          card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(found::add);
        }
      }
    } catch (SocketException noNetwork) {
      return List.of();
    }
    return likeliestFirst(found);
  }

  /** A host that is the hotspot has its phones there, even with a cable in. */
  static List<InetAddress> likeliestFirst(List<InetAddress> addresses) {
    return addresses.stream()
        .sorted(
            Comparator.comparing(
                    (InetAddress it) -> !HOTSPOT.matcher(it.getHostAddress()).matches())
                .thenComparing(InetAddress::isLinkLocalAddress))
        .toList();
  }

  /** The addresses to open, for a service that listens on {@code bound}. Never empty. */
  public static List<String> origins(InetAddress bound, int port) {
    List<InetAddress> reachable = bound.isAnyLocalAddress() ? local() : List.of(bound);
    return (reachable.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : reachable)
        .stream().map(address -> origin(address, port)).toList();
  }

  /** The address by this machine's mDNS name, or null where nothing announces one. */
  public static @Nullable String byName(InetAddress bound, int port) {
    String name = bound.isAnyLocalAddress() ? announcedName() : "";
    return name.matches("[a-z0-9][a-z0-9-]*") ? "http://" + name + ".local:" + port : null;
  }

  private static String announcedName() {
    try {
      String name = "";
      if (Files.exists(AVAHI)) {
        name = Files.readString(Path.of("/proc/sys/kernel/hostname"));
      } else if (System.getProperty("os.name").matches("(Mac|Windows).*")) {
        name = InetAddress.getLocalHost().getHostName();
      }
      return name.strip().toLowerCase(Locale.ROOT).replaceFirst("\\..*", "");
    } catch (IOException unknown) {
      return "";
    }
  }

  public static String origin(InetAddress address, int port) {
    String number = address.getHostAddress();
    return "http://" + (address instanceof Inet4Address ? number : "[" + number + "]") + ":" + port;
  }
}
