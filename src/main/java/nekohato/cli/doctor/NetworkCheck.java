package nekohato.cli.doctor;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.util.List;
import java.util.Optional;
import nekohato.web.http.Addresses;

/** Whether the service can listen, and phones can reach it. */
public final class NetworkCheck {
  private static final String PORT = "Port";
  private static final String ADDRESS = "Address";

  private final InetSocketAddress address;
  private final Optional<String> refusal;
  private final Optional<RunningService> service;

  public NetworkCheck(InetSocketAddress address) {
    this.address = address;
    refusal = tryToListen(address);
    service =
        refusal.isPresent() && isOurs(address.getAddress())
            ? RunningService.at(address)
            : Optional.empty();
  }

  public Optional<RunningService> service() {
    return service;
  }

  public Finding port() {
    int port = address.getPort();
    if (service.isPresent()) {
      return Finding.ok(PORT, "Nekohato is running on port " + port + ".");
    }
    return refusal
        .map(
            why ->
                "Cannot listen on %s, port %d: %s.".formatted(address.getHostString(), port, why))
        .map(text -> Finding.problem(PORT, text + " Choose another port or bind under [server]."))
        .orElse(Finding.ok(PORT, "Port " + port + " is free; Nekohato is not running on it."));
  }

  /** Given this machine's addresses on its networks, the likeliest first. */
  public static Finding address(InetSocketAddress address, List<InetAddress> local) {
    InetAddress bound = address.getAddress();
    if (bound.isLoopbackAddress()) {
      return Finding.note(
          ADDRESS,
          "Only this computer can connect. For phones, set bind = \"0.0.0.0\" under [server].");
    }
    Optional<InetAddress> best =
        bound.isAnyLocalAddress() ? local.stream().findFirst() : Optional.of(bound);
    if (best.isEmpty() || best.get().isLinkLocalAddress()) {
      return Finding.problem(
          ADDRESS, "No router has given this computer an address. Join the phones' Wi-Fi network.");
    }
    return Finding.ok(
        ADDRESS,
        """
        Phones open %s. If they cannot, allow the port in the firewall, and leave any \
        guest Wi-Fi that keeps devices apart.\
        """
            .formatted(Addresses.origin(best.get(), address.getPort())));
  }

  private static Optional<String> tryToListen(InetSocketAddress address) {
    try (var socket = new ServerSocket()) {
      socket.bind(address);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** A mistyped address must not send a request to some other machine. */
  private static boolean isOurs(InetAddress address) {
    try {
      return address.isAnyLocalAddress() || NetworkInterface.getByInetAddress(address) != null;
    } catch (SocketException e) {
      return false;
    }
  }
}
