package nekohato.cli;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import nekohato.web.http.Addresses;
import org.slf4j.LoggerFactory;

/**
 * Tells systemd that the service is ready, and then that it is alive, but only while it answers a
 * real request and its store is healthy. When the news stops, systemd restarts the service.
 */
final class Watchdog {
  private static final int BEATS_PER_PERIOD = 4;
  private static final long USUAL_PERIOD_MICROS = 60_000_000;
  private static final int ANSWER_MILLIS = 10_000;

  private final Map<String, String> environment;
  private final InetSocketAddress address;
  private final BooleanSupplier storeIsHealthy;
  private final BooleanSupplier isReopening;
  private String status = "";

  Watchdog(
      Map<String, String> environment,
      InetSocketAddress address,
      BooleanSupplier storeIsHealthy,
      BooleanSupplier isReopening) {
    this.environment = environment;
    this.address = address;
    this.storeIsHealthy = storeIsHealthy;
    this.isReopening = isReopening;
  }

  /** Call once the server listens. Outside systemd it does nothing. */
  void start() {
    if (environment.containsKey("NOTIFY_SOCKET")) {
      var thread = new Thread(this::watch, "watchdog");
      thread.setDaemon(true);
      thread.start();
    }
  }

  void beat() throws InterruptedException {
    if (isReopening.getAsBoolean() || (storeIsHealthy.getAsBoolean() && answers())) {
      tell("WATCHDOG=1");
    } else {
      LoggerFactory.getLogger(Watchdog.class)
          .warn("Unhealthy: systemd restarts the service if this lasts.");
    }
  }

  /** Keeps the addresses in {@code systemctl status} true: at boot there are none yet. */
  void show(List<String> origins) throws InterruptedException {
    String now = "STATUS=Open " + String.join(" or ", origins);
    if (!now.equals(status)) {
      status = now;
      tell(now);
    }
  }

  private void watch() {
    long period = Long.parseLong(environment.getOrDefault("WATCHDOG_USEC", "0"));
    try {
      tell("READY=1");
      while (true) {
        show(Addresses.origins(address.getAddress(), address.getPort()));
        MICROSECONDS.sleep((period > 0 ? period : USUAL_PERIOD_MICROS) / BEATS_PER_PERIOD);
        if (period > 0) {
          beat();
        }
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean answers() {
    try {
      InetAddress bound = address.getAddress();
      String host = bound.isAnyLocalAddress() ? "127.0.0.1" : bound.getHostAddress();
      var health = new URI("http", null, host, address.getPort(), "/api/health", null, null);
      var request = (HttpURLConnection) health.toURL().openConnection(Proxy.NO_PROXY);
      request.setConnectTimeout(ANSWER_MILLIS);
      request.setReadTimeout(ANSWER_MILLIS);
      try {
        // A 429 is an answer too: a flood of requests must not cause a restart.
        return request.getResponseCode() < HttpURLConnection.HTTP_INTERNAL_ERROR;
      } finally {
        request.disconnect();
      }
    } catch (IOException | URISyntaxException silent) {
      return false;
    }
  }

  // systemd listens on a datagram socket of a kind that Java cannot open.
  private void tell(String news) throws InterruptedException {
    var notify = new ProcessBuilder("systemd-notify", news);
    notify.environment().putAll(environment);
    try {
      notify.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT).start().waitFor();
    } catch (IOException e) {
      LoggerFactory.getLogger(Watchdog.class)
          .warn("Could not tell systemd {}: {}", news, e.toString());
    }
  }
}
