package nekohato.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.JettyConfig;
import io.javalin.json.JsonMapper;
import io.javalin.router.InternalRouter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import nekohato.web.host.HostRoutes;
import nekohato.web.http.Addresses;
import nekohato.web.http.Api;
import nekohato.web.http.Guard;
import nekohato.web.http.Json;
import nekohato.web.http.Problems;
import nekohato.web.http.Routes;
import nekohato.web.http.ShortBodies;
import nekohato.web.http.SlowClients;
import nekohato.web.table.LiveRoutes;
import nekohato.web.table.PlayRoutes;
import nekohato.web.table.RecordRoutes;
import nekohato.web.table.StateWriter;
import nekohato.web.table.TableRoutes;
import nekohato.web.table.TokenRoutes;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;

/** Javalin on a Jetty that is sized for a Pi. */
public final class WebServer implements AutoCloseable {
  /** More than can wait at once for the work queue and for slow clients together. */
  private static final int MAX_THREADS = 96;

  private static final int MAX_CONNECTIONS = 8000;
  private static final int BACKLOG = 2048;

  /** Small, so that a stalled phone soon shows as a write that does not finish. */
  private static final int SEND_BUFFER_BYTES = 64 * 1024;

  private final Api api;
  private final ServerSocketChannel channel;
  private final InetSocketAddress address;
  private final Javalin javalin;
  private Duration idleTimeout = Duration.ofSeconds(30);

  /**
   * Takes the port at once, and answers after {@link #start}.
   *
   * @param extraHosts names to answer to, besides numeric and local ones
   * @throws IOException if the address cannot be listened on
   */
  public WebServer(
      InetSocketAddress wanted, List<String> extraHosts, Api api, List<Routes> features)
      throws IOException {
    this.api = api;
    channel = ServerSocketChannel.open();
    channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(wanted, BACKLOG);
    address = new InetSocketAddress(wanted.getAddress(), channel.socket().getLocalPort());
    var states = new StateWriter(api);
    List<Routes> core =
        List.of(
            new Problems(),
            new Guard(extraHosts),
            new HostRoutes(api, address.getAddress()),
            new RecordRoutes(api),
            new TableRoutes(api, states),
            new PlayRoutes(api, states),
            new TokenRoutes(api),
            new LiveRoutes(api, states));
    javalin =
        Javalin.create(
            config -> {
              configure(config);
              core.forEach(routes -> routes.register(config.routes));
              features.forEach(routes -> routes.register(config.routes));
              new PageRoutes().register(config.routes);
            });
  }

  /** How long a connection may be silent; 30 seconds unless this is called before the start. */
  public void setIdleTimeout(Duration timeout) {
    idleTimeout = timeout;
  }

  public void start() {
    javalin.start();
  }

  /** The addresses to open, the likeliest first. */
  public List<String> origins() {
    return Addresses.origins(address.getAddress(), address.getPort());
  }

  /** The address for a program on this machine. */
  public String localOrigin() {
    InetAddress bound = address.getAddress();
    InetAddress local = bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound;
    return Addresses.origins(local, address.getPort()).get(0);
  }

  public InetSocketAddress address() {
    return address;
  }

  /** Every route, such as {@code GET /api/health}. A WebSocket counts as a GET. */
  public List<String> routes() {
    InternalRouter router = javalin.unsafe.internalRouter;
    return Stream.concat(
            router.allHttpHandlers().stream()
                .map(parsed -> parsed.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod())
                .map(endpoint -> endpoint.method + " " + endpoint.path),
            router.allWsHandlers().stream().map(socket -> "GET " + socket.getPath()))
        .toList();
  }

  @Override
  public void close() {
    api.streams().close();
    javalin.stop();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.prefer405over404 = false; // The page's catch-all would make every address a 405.
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.http.responseBufferSize = 4096;
    config.jsonMapper(
        new JsonMapper() {
          @Override
          public String toJsonString(Object value, Type type) {
            return Json.text(value);
          }
        });
    configure(config.jetty);
  }

  private void configure(JettyConfig jetty) {
    var threads = new QueuedThreadPool(MAX_THREADS, 4);
    threads.setName("http");
    jetty.threadPool = threads;
    jetty.addConnector(this::connector);
    jetty.modifyServer(
        server -> {
          server.insertHandler(new SlowClients());
          server.insertHandler(new EagerContentHandler(new ShortBodies()));
          server.setErrorHandler(Problems::answerForJetty);
          server.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, server));
        });
    // A deflater for each socket would take more memory than all the rest.
    jetty.modifyServletContextHandler(
        handler ->
            handler.addServletContainerInitializer(
                (classes, context) ->
                    WebSocketServerComponents.ensureWebSocketComponents(
                            handler.getServer(), handler)
                        .getExtensionRegistry()
                        .unregister("permessage-deflate")));
    jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setIdleTimeout(Duration.ofMinutes(1));
          sockets.setMaxTextMessageSize(64);
          sockets.setMaxBinaryMessageSize(64);
          sockets.setMaxOutgoingFrames(16);
        });
  }

  private Connector connector(Server server, HttpConfiguration http) {
    // Jetty's header cache takes about 100 KB for each open connection.
    http.setHeaderCacheSize(0);
    var connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
    connector.setIdleTimeout(idleTimeout.toMillis());
    connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
    try {
      connector.open(channel);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return connector;
  }
}
