package nekohato.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import nekohato.settings.ServerSettings;
import nekohato.settings.Settings;
import nekohato.store.HostPin;
import nekohato.store.Store;
import nekohato.table.Tables;
import nekohato.web.WebServer;
import nekohato.web.http.Api;
import nekohato.web.http.JettyPreload;
import nekohato.web.http.Routes;

/** The running service: every part, wired together, and closed in the opposite order. */
final class Service implements AutoCloseable {
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final Api api;
  private final WebServer server;

  Service(Path data, InetSocketAddress address, Settings settings, List<String> serialPorts) {
    List<String> hosts = ServerSettings.of(settings).hosts();
    List<Wiring> areas =
        List.of(
            new ArchiveWiring(),
            new GameWiring(),
            new EventWiring(),
            new DiceWiring(settings, serialPorts),
            new BoardWiring());
    Store store = Store.open(data);
    closers.push(store::close);
    try {
      HostPin.of(data);
      JettyPreload.await();
      api = new Api(new Tables(store), () -> HostPin.of(data));
      api.pinGate().sessions().keepIn(data);
      var features = new ArrayList<Routes>();
      for (Wiring area : areas) {
        closers.push(area::close);
        features.addAll(area.connect(api));
      }
      server = listen(address, hosts, features);
      closers.push(server::close);
      areas.forEach(Wiring::start);
      server.start();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  Api api() {
    return api;
  }

  WebServer server() {
    return server;
  }

  @Override
  public synchronized void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }

  private WebServer listen(InetSocketAddress address, List<String> hosts, List<Routes> features) {
    try {
      return new WebServer(address, hosts, api, features);
    } catch (IOException e) {
      throw new CommandException(
          "Cannot listen on %s, port %d: %s. Choose another --port or --bind."
              .formatted(address.getHostString(), address.getPort(), e.getMessage()));
    }
  }
}
