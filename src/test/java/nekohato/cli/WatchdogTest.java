package nekohato.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real systemd-notify, talking to a socket of ours. */
class WatchdogTest {
  private static final String LISTENER =
      """
      import os, socket, sys
      listener = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
      listener.bind(sys.argv[1])
      while True:
          os.write(1, listener.recv(4096))
      """;

  @TempDir Path folder;
  private Process systemd;
  private HttpServer server;
  private Watchdog watchdog;
  private volatile int status = 200;
  private volatile boolean storeIsHealthy = true;

  @BeforeEach
  void start() throws IOException {
    Path socket = folder.resolve("notify");
    systemd =
        new ProcessBuilder("python3", "-c", LISTENER, socket.toString())
            .redirectOutput(folder.resolve("heard").toFile())
            .start();
    await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(socket));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/api/health", request -> request.sendResponseHeaders(status, -1));
    server.start();
    var environment = Map.of("NOTIFY_SOCKET", socket.toString());
    watchdog = new Watchdog(environment, server.getAddress(), () -> storeIsHealthy, () -> false);
  }

  @AfterEach
  void stop() {
    server.stop(0);
    systemd.destroy();
  }

  @Test
  void aHealthyServiceBeatsEvenUnderAFlood() throws Exception {
    watchdog.beat();
    status = 429;
    watchdog.beat();

    assertThat(heard()).isEqualTo("WATCHDOG=1WATCHDOG=1READY=1");
  }

  @Test
  void anUnhealthyStoreOrAFailingOrSilentServerDoesNot() throws Exception {
    storeIsHealthy = false;
    watchdog.beat();
    storeIsHealthy = true;
    status = 500;
    watchdog.beat();
    server.stop(0);
    watchdog.beat();

    assertThat(heard()).isEqualTo("READY=1");
  }

  @Test
  void theStatusIsSentOnlyWhenTheAddressChanges() throws Exception {
    watchdog.show(List.of("http://127.0.0.1:80"));
    watchdog.show(List.of("http://127.0.0.1:80"));
    watchdog.show(List.of("http://10.42.0.1:80", "http://192.168.1.5:80"));

    assertThat(heard())
        .isEqualTo(
            "STATUS=Open http://127.0.0.1:80"
                + "STATUS=Open http://10.42.0.1:80 or http://192.168.1.5:80READY=1");
  }

  /** Everything up to a READY sent now, which shows that nothing is still on its way. */
  private String heard() throws IOException {
    watchdog.start();
    Path heard = folder.resolve("heard");
    await().atMost(Duration.ofMinutes(1)).until(() -> Files.readString(heard).contains("READY=1"));
    return Files.readString(heard).replace("BARRIER=1", "").replaceFirst("(?<=READY=1).*", "");
  }
}
