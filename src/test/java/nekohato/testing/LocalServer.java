package nekohato.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import nekohato.store.Store;
import nekohato.table.Tables;
import nekohato.web.WebServer;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** The real server and store inside the test's own JVM, which starts in a moment. */
public final class LocalServer extends Client implements AutoCloseable {
  public static final String PIN = "24681357";
  public static final String EXTRA_HOST = "games.example.org";

  private final Api api;
  private final WebServer server;

  public LocalServer(Path data) {
    this(data, api -> List.of());
  }

  public LocalServer(Path data, Function<Api, List<Routes>> features) {
    api = new Api(new Tables(Store.open(data)), () -> PIN);
    var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try {
      server = new WebServer(address, List.of(EXTRA_HOST), api, features.apply(api));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // No test may race against it on a machine that stalls.
    server.setIdleTimeout(Duration.ofHours(1));
    server.start();
  }

  public Api api() {
    return api;
  }

  public int port() {
    return server.address().getPort();
  }

  @Override
  public String url() {
    return server.origins().get(0);
  }

  @Override
  public void close() {
    server.close();
    api.tables().store().close();
  }
}
