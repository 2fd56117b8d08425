package nekohato.cli;

import static nekohato.dice.RecordingListener.soon;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nekohato.host.Machine;
import nekohato.host.ServiceLog;
import nekohato.testing.Client.Created;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Host page's routes on a checkout, which has no control over its computer. */
class HostRoutesTest {
  private static final String PIN = "X-Host-Pin";
  private static final String SETTINGS =
      "[camera]\nwidth = 800\ncommand = ['ffmpeg', 'rtsp://cam/?key=1', 'sesame-street']";

  @TempDir Path data;
  private LocalHost host;

  @BeforeEach
  void start() {
    host = new LocalHost(data, new Machine(data.resolve("no-root"), ""), SETTINGS);
  }

  @AfterEach
  void stop() {
    host.close();
  }

  @Test
  void aStrangerCanNeitherClaimANewHostNorSeeItsInsides() throws IOException {
    var open =
        Set.of("GET /api/host/defaults", "GET /api/host/wifi/country", "DELETE /api/host/session");
    assertThat(host.routes())
        .filteredOn(route -> route.contains(" /api/host/") && !open.contains(route))
        .hasSizeGreaterThan(20)
        .allSatisfy(
            route -> {
              String[] parts = route.replaceAll("\\{\\w+}", "x").split(" ", -1);
              assertThat(host.send(parts[0], parts[1], "").outcome()).isEqualTo("401 wrong-pin");
            });
    assertThat(host.ask("POST", "shutdown", "").outcome()).isEqualTo("409 not-controlled");
    assertThat(host.ask("PUT", "wifi", Map.of("managed", true)).outcome())
        .isEqualTo("409 not-controlled");

    try (var socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(host.url()).getPort())) {
      String request = "GET / HTTP/1.0\r\nHost: pi.fritz.box\r\nAccept: text/html\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
          .contains(" 403 ", "text/html", "<a href=\"" + host.url() + "/\">");
    }
  }

  @Test
  void aSignInStandsInForThePinUntilThatChanges() {
    String token = host.ask("POST", "session", "").expect(201).json().get("token").asText();
    host.get("/api/dice/token", PIN, token).expect(200);
    assertThat(host.post("/api/host/session", "", PIN, token).outcome()).isEqualTo("401 wrong-pin");
    assertThat(host.ask("PUT", "pin", Map.of("pin", "1234")).outcome()).isEqualTo("400 bad-pin");

    JsonNode next = host.ask("PUT", "pin", Map.of("pin", "007007")).expect(200).json();

    assertThat(host.pin()).isEqualTo("007007");
    assertThat(host.get("/api/host/pin", PIN, token).outcome()).isEqualTo("401 signed-out");
    host.get("/api/host/pin", PIN, next.get("token").asText()).expect(204);
  }

  @Test
  void aDeviceIsChosenWithNoRestartAndThePageCanSetNoCommand() {
    for (Map<String, ?> values :
        List.<Map<String, ?>>of(
            Map.of("kind", "command"),
            Map.of("command", List.of("sh")),
            Map.of("kind", "usb", "device", "/dev/v4l/by-id/../../../etc/passwd"))) {
      assertThat(choose("camera", values)).isEqualTo("400 file-only");
    }
    assertThat(choose("serial", Map.of("ports", List.of("/etc/passwd"))))
        .isEqualTo("400 file-only");
    assertThat(choose("bluetooth", Map.of("bus", "unix:path=" + data))).isEqualTo("400 file-only");
    assertThat(choose("gpio", Map.of("keys", "keypad", "buzzer", 5))).isEqualTo("400 bad-choice");
    assertThat(choose("server", Map.of("port", 1))).isEqualTo("404 not-found");

    assertThat(choose("serial", Map.of("ports", List.of("/dev/ttyNOWHERE")))).isEqualTo("200");
    assertThat(choose("camera", Map.of("width", 1280, "height", 480))).isEqualTo("200");
    soon().until(() -> sources().equals(List.of("serial:/dev/ttyNOWHERE")));
    stop();
    start();
    JsonNode camera = host.read("devices").at("/sections/camera");
    assertThat(camera.at("/values/width").asInt()).isEqualTo(1280);
    assertThat(camera.get("fromPage")).hasToString("[\"width\"]");
    assertThat(host.read("findings").toString()).contains("the Host page's choice is in force");

    host.ask("DELETE", "devices/serial", "").expect(200);
    soon().until(() -> sources().isEmpty());
  }

  @Test
  void theDefaultsAreOptionsThatTheGamesHave() {
    Map<String, ?> rules = Map.of("neko", Map.of("touching", "apart", "without", "god wizard"));
    host.ask("PUT", "defaults", Map.of("box", "Ours", "rules", rules)).expect(200);
    for (Map<String, ?> bad :
        List.of(Map.of("chess", Map.of()), Map.of("neko", Map.of("touching", "apart\nend")))) {
      host.ask("PUT", "defaults", Map.of("rules", bad)).expect(400);
    }

    assertThat(host.get("/api/host/defaults").json().at("/rules/neko/touching").asText())
        .isEqualTo("apart");
  }

  @Test
  void theSupportFileHasTheLogAndNoSecrets() {
    Created table = host.create("game: doves");
    try (PrintStream log =
        new ServiceLog(data).copying(new PrintStream(OutputStream.nullOutputStream()))) {
      log.println("ffmpeg: cannot open rtsp://aki:hunter2@cam/ with sesame-street");
      log.println("It printed " + host.pin() + " and " + table.refereeToken());
      log.println("at java.util.ScheduledThreadPoolExecutor for xLqWvNbRtYuPoKjHgFdSaZ");
    }

    assertThat(host.ask("GET", "support", "").expect(200).text())
        .contains(
            "Data folder",
            "width=800",
            "ThreadPoolExecutor for [removed]",
            "ffmpeg: cannot open rtsp://[removed]@cam/")
        .doesNotContain("hunter2", "sesame", "key=1", host.pin(), table.refereeToken());
  }

  @Test
  void aRestoreHasAPreviewAndAWayBack() {
    Created old = host.create("game: doves\n+AE1");
    byte[] backup = host.get("/api/export/backup", PIN, host.pin()).expect(200).bytes();
    Created later = host.create("game: doves\n+AE1");
    assertThat(host.ask("POST", "backups", Arrays.copyOf(backup, backup.length - 1)).outcome())
        .isEqualTo("400 bad-backup");
    assertThat(host.ask("POST", "backups/pin/restore", "").outcome())
        .isEqualTo("409 no-such-backup");

    JsonNode preview = host.ask("POST", "backups", backup).expect(200).json();
    assertThat(preview.get("games").asInt()).isEqualTo(1);
    host.state(later);
    host.restore(preview.get("name").asText());
    host.get(later.path()).expect(404);
    host.play(old, "+hN1W1");

    assertThat(host.read("backups/way-back").get("games").asInt()).isEqualTo(2);
    host.restore("way-back");
    host.state(later);
  }

  @Test
  void emptyAndOldGamesAreDeletedOnlyAsCounted() {
    Created empty = host.create("game: doves");
    Created playing = host.create("game: doves\n+AE1");
    Created finished = host.create("game: doves\n+AE1\nresign red");
    String old = "cleanup?before=" + (System.currentTimeMillis() + 86_400_000);

    assertThat(host.read("cleanup").get("games").asInt()).isEqualTo(1);
    assertThat(host.ask("POST", "cleanup", Map.of("games", 2)).outcome())
        .isEqualTo("409 count-changed");
    host.ask("POST", "cleanup", Map.of("games", 1)).expect(200);
    host.get(empty.path()).expect(404);
    assertThat(host.read("cleanup?before=1000").get("games").asInt()).isZero();
    host.ask("POST", old, Map.of("games", 1)).expect(200);

    host.get(finished.path()).expect(404);
    host.state(playing);
  }

  private String choose(String section, Map<String, ?> values) {
    return host.ask("PUT", "devices/" + section, Map.of("values", values)).outcome();
  }

  private List<String> sources() {
    return host.get("/api/dice").json().get("sources").findValuesAsText("id");
  }
}
