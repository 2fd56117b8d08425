package nekohato.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import nekohato.testing.Client.Reply;
import nekohato.testing.LocalServer;
import nekohato.web.ServerFixture;
import org.junit.jupiter.api.Test;

class GuardTest extends ServerFixture {
  private final AtomicLong now = new AtomicLong();

  @Test
  void onlyLocalAndListedNamesAreAnswered() throws IOException {
    for (String host :
        List.of("192.168.1.5:8080", "[::1]:80", "Pi", "pi.local.", LocalServer.EXTRA_HOST)) {
      assertThat(answer("GET /api/health", "Host: " + host)).as(host).startsWith("HTTP/1.1 200");
    }
    for (String host : List.of("example.com", "pi.local.example.com", "127.0.0.1.example.com")) {
      assertThat(answer("GET /api/health", "Host: " + host)).as(host).contains("unknown-host");
    }
  }

  @Test
  void anotherSitesPageCanNeitherPostNorWatch() throws IOException {
    for (String origin : List.of("http://example.com", "null", "http://127.0.0.1:1")) {
      assertThat(server.post("/api/tables", NEKO, "Origin", origin).outcome())
          .isEqualTo("403 foreign-origin");
    }
    assertThat(server.post("/api/tables", NEKO, "Origin", server.url()).status()).isEqualTo(201);
    assertThat(
            answer(
                "GET /api/hall/live",
                "Host: pi\r\nOrigin: http://example.com\r\nSec-WebSocket-Version: 13"))
        .contains("foreign-origin");
  }

  @Test
  void thePageMayLoadOnlyItsOwnFiles() {
    String policy = server.get("/").headers().firstValue("Content-Security-Policy").orElseThrow();

    assertThat(policy)
        .contains("default-src 'none'", "script-src 'self' 'sha256-", "frame-ancestors 'none'")
        .doesNotContain("unsafe");
  }

  @Test
  void onlyThePagesFilesAreServed() throws IOException {
    Reply script = server.get("/vendor/preact.js").expect(200);
    String tag = script.headers().firstValue("ETag").orElseThrow();

    assertThat(server.get("/vendor/preact.js", "If-None-Match", tag).status()).isEqualTo(304);
    for (String path : List.of("/app/../../pom.xml", "/%2e%2e/settings.toml", "/api/no", "/app/")) {
      assertThat(answer("GET " + path, "Host: pi"))
          .as(path)
          .matches("(?s)HTTP/1.1 40[04].*reason.*");
    }
  }

  @Test
  void tooMuchIsTurnedDownUnread() throws IOException {
    assertThat(answer("POST /api/tables", "Host: pi\r\nContent-Length: 1048577"))
        .startsWith("HTTP/1.1 413");
    assertThat(server.post("/api/qr", "{\"a\":" + "[".repeat(17)).outcome())
        .isEqualTo("413 too-deep");
    assertThat(answer("GET /", "Host: pi\r\nX: " + "x".repeat(9000)))
        .startsWith("HTTP/1.1 431")
        .contains("\"reason\"");
  }

  @Test
  void clientsThatStallOrTrickleHoldFewThreads() throws IOException {
    var stalled = new ArrayList<Socket>();
    for (int phone = 0; phone < 120; phone++) {
      stalled.add(open("POST /api/check", "Host: pi", "Content-Length: 11"));
      stalled.add(open("POST /api/check", "Host: pi", "Content-Length: 5000"));
    }

    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> answered(stalled) >= 120 - SlowClients.MOST_WAITING);
    server.play(server.create(DOVES), "+AE1");
    var answers = new ArrayList<String>();
    for (int n = 0; n < stalled.size(); n++) {
      try (Socket phone = stalled.get(n)) {
        if (n % 2 == 0) {
          phone.getOutputStream().write("game: doves".getBytes(UTF_8));
        }
        if (n % 2 == 0 || answered(List.of(phone)) == 1) {
          answers.add(n % 2 + new String(phone.getInputStream().readNBytes(12), UTF_8));
        }
      }
    }
    assertThat(answers).containsOnly("0HTTP/1.1 200", "1HTTP/1.1 429");
  }

  @Test
  void clientsThatStopReadingHoldFewThreads() throws IOException {
    String path = server.create(DOVES + ("# " + "x".repeat(1000) + "\n").repeat(250)).path();
    var stalled = new ArrayList<Socket>();
    for (int phone = 0; phone < 120; phone++) {
      stalled.add(open("GET " + path + "/record", "Host: pi"));
      assertThat(new String(stalled.get(phone).getInputStream().readNBytes(12), UTF_8))
          .endsWith("200");
    }

    server.play(server.create(DOVES), "+AE1");
    for (Socket phone : stalled) {
      phone.close();
    }
  }

  @Test
  void aRateLimitAllowsABurstAndThenOneAnInterval() {
    var limit = new RateLimit(3, Duration.ofSeconds(1), now::get);

    assertThat(IntStream.range(0, 9).filter(request -> limit.take("a"))).hasSize(3);
    assertThat(limit.take("b")).isTrue();
    now.addAndGet(Duration.ofSeconds(1).toNanos());
    assertThat(IntStream.range(0, 9).filter(request -> limit.take("a"))).hasSize(1);
  }

  @Test
  void afterFiveWrongPinsEvenTheRightOneWaits() {
    for (int guess = 0; guess < 5; guess++) {
      assertThat(server.get("/api/host/pin", "X-Host-Pin", "0").status()).isEqualTo(401);
    }

    assertThat(server.get("/api/host/pin", PIN).outcome()).isEqualTo("429 too-many-guesses");
  }

  @Test
  void aGuesserGainsLittleByChangingAddressAndCannotLockTheHostOut() {
    var gate = new PinGate(() -> "1234", now::get);
    for (int guess = 0; guess < 20; guess++) {
      String address = "phone " + guess;
      assertThatThrownBy(() -> gate.check(address, "0000")).hasMessage("wrong-pin");
    }

    assertThatThrownBy(() -> gate.check("another", "1234")).hasMessage("too-many-guesses");
    gate.check("127.0.0.1", "1234");
    now.addAndGet(Duration.ofSeconds(20).toNanos());
    gate.check("another", "1234");
  }

  private static int answered(List<Socket> sockets) throws IOException {
    int count = 0;
    for (Socket socket : sockets) {
      count += socket.getInputStream().available() > 0 ? 1 : 0;
    }
    return count;
  }

  private String answer(String requestLine, String headers) throws IOException {
    try (Socket socket = open(requestLine, headers, "Connection: close")) {
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
