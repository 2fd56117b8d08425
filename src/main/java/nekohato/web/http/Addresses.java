package nekohato.web.http;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Where phones can reach this machine. Looked up each time, since a café's Wi-Fi moves it. */
public final class Addresses {
  private static final Pattern VIRTUAL =
      Pattern.compile("(docker|br-|veth|virbr|vmnet|tun|tap|utun|wg|tailscale|zt).*");

  private Addresses() {}

  /** This machine's addresses on local networks, the likeliest first. */
  public static List<InetAddress> local() {
    var found = new ArrayList<InetAddress>();
    try {
      List<NetworkInterface> cards = Collections.list(NetworkInterface.getNetworkInterfaces());
      cards.sort(
          Comparator.comparing((NetworkInterface card) -> VIRTUAL.matcher(card.getName()).matches())
              .thenComparing(NetworkInterface::getIndex));
      for (NetworkInterface card : cards) {
        if (card.isUp() && !card.isLoopback()) {
          card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(found::add);
        }
      }
    } catch (SocketException noNetwork) {
      return List.of();
    }
    found.sort(Comparator.comparing(InetAddress::isLinkLocalAddress));
    return found;
  }

  /** The addresses to open, for a service that listens on {@code bound}. Never empty. */
  public static List<String> origins(InetAddress bound, int port) {
    List<InetAddress> reachable = bound.isAnyLocalAddress() ? local() : List.of(bound);
    return (reachable.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : reachable)
        .stream().map(address -> origin(address, port)).toList();
  }

  public static String origin(InetAddress address, int port) {
    String number = address.getHostAddress();
    return "http://" + (address instanceof Inet4Address ? number : "[" + number + "]") + ":" + port;
  }
}
