package nekohato.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import nekohato.host.Machine;
import nekohato.settings.ServerSettings;
import nekohato.settings.Settings;
import nekohato.store.HostPin;
import nekohato.store.Store;
import nekohato.table.Tables;
import nekohato.web.WebServer;
import nekohato.web.http.Api;
import nekohato.web.http.JettyPreload;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The running service: every part, wired together, and closed in the opposite order. */
final class Service implements AutoCloseable {
  private final Options options;
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final BlockingQueue<RuntimeException> failure = new ArrayBlockingQueue<>(1);
  private volatile @Nullable Api api;
  private volatile @Nullable WebServer server;
  private volatile boolean reopening;

  /** The serial ports are those that the command line names. */
  record Options(Path data, Settings settings, List<String> serialPorts, Machine machine) {}

  /** A service that has no control over its computer. */
  Service(Path data, InetSocketAddress address, Settings settings, List<String> serialPorts) {
    this(address, new Options(data, settings, serialPorts, Machine.of(Map.of())));
  }

  Service(InetSocketAddress address, Options options) {
    this.options = options;
    open(address);
  }

  Api api() {
    return Objects.requireNonNull(api);
  }

  WebServer server() {
    return Objects.requireNonNull(server);
  }

  /** A large backup takes a slow card a while, which is no reason for a watchdog to bite. */
  boolean isReopening() {
    return reopening;
  }

  /** Waits for as long as the service runs, and throws what stopped it from opening again. */
  void awaitFailure() throws InterruptedException {
    throw failure.take();
  }

  @Override
  public synchronized void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }

  private void open(InetSocketAddress address) {
    Path data = options.data;
    List<String> hosts = ServerSettings.of(options.settings).hosts();
    var host = new HostWiring(options, () -> server().address(), this::reopenSoon);
    List<Wiring> areas =
        List.of(
            new ArchiveWiring(),
            new GameWiring(),
            new EventWiring(),
            host.dice(),
            new BoardWiring(host.dice().camera()),
            host);
    Store store = Store.open(data);
    closers.push(store::close);
    try {
      HostPin.of(data);
      JettyPreload.await();
      var opened = new Api(new Tables(store), () -> HostPin.of(data));
      opened.pinGate().sessions().keepIn(data);
      api = opened;
      var features = new ArrayList<Routes>();
      for (Wiring area : areas) {
        closers.push(area::close);
        features.addAll(area.connect(opened));
      }
      WebServer listening = listen(address, hosts, features);
      server = listening;
      closers.push(listening::close);
      areas.forEach(Wiring::start);
      listening.start();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** After a restore, every part must forget what it has read. The caller is one of them. */
  private void reopenSoon() {
    new Thread(this::reopen, "reopen").start();
  }

  private synchronized void reopen() {
    if (closers.isEmpty()) {
      return;
    }
    reopening = true;
    try {
      close();
      open(server().address());
    } catch (RuntimeException e) {
      failure.offer(e);
    } finally {
      reopening = false;
    }
  }

  private WebServer listen(InetSocketAddress address, List<String> hosts, List<Routes> features) {
    try {
      return new WebServer(address, hosts, api(), features);
    } catch (IOException e) {
      throw new CommandException(
          "Cannot listen on %s, port %d: %s. Choose another --port or --bind."
              .formatted(address.getHostString(), address.getPort(), e.getMessage()));
    }
  }
}
