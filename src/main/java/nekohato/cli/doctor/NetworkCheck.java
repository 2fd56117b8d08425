package nekohato.cli.doctor;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.util.List;
import java.util.Optional;
import nekohato.host.Finding;
import nekohato.web.http.Addresses;

/** Whether the service can listen, and phones can reach it. */
public final class NetworkCheck {
  private static final String PORT = "port";
  private static final String ADDRESS = "address";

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
      return Finding.ok(PORT, "running", port);
    }
    return refusal
        .map(why -> Finding.problem(PORT, "cannot-listen", address.getHostString(), port, why))
        .orElse(Finding.ok(PORT, "port-free", port));
  }

  /** Given this machine's addresses on its networks, the likeliest first. */
  static Finding address(InetSocketAddress address, List<InetAddress> local) {
    InetAddress bound = address.getAddress();
    if (bound.isLoopbackAddress()) {
      return Finding.note(ADDRESS, "loopback");
    }
    Optional<InetAddress> best =
        bound.isAnyLocalAddress() ? local.stream().findFirst() : Optional.of(bound);
    if (best.isEmpty() || best.get().isLinkLocalAddress()) {
      return Finding.problem(ADDRESS, "no-address");
    }
    return Finding.ok(ADDRESS, "address", Addresses.origin(best.get(), address.getPort()));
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
