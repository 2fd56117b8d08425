package nekohato.web.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nekohato.table.Table;
import nekohato.testing.Client.Created;
import nekohato.testing.Watch;
import nekohato.web.ServerFixture;
import nekohato.web.live.Feed;
import nekohato.web.live.HeldConnection;
import nekohato.web.live.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveRoutesTest extends ServerFixture {
  @ParameterizedTest
  @ValueSource(strings = {"/events", "/live"})
  void aPhoneGetsTheWholeStateAtOnceAndAfterEachChange(String kind) {
    Created table = server.create(DOVES);
    try (Watch phone = watch(table, kind)) {
      assertThat(phone.next().get("position").asText()).isEqualTo("b;B");
      System.gc(); // The feed is held weakly, and its watcher must be enough to keep it.
      server.play(table, "+AE1");
      server.change(table, "undo", Map.of());

      assertThat(phone.next().get("position").asText()).isEqualTo("b.;BA");
      assertThat(phone.next().get("revision").asLong()).isEqualTo(2);

      server.send("DELETE", table.path(), "", PIN);
      assertThat(phone.nextText()).isEqualTo(Watch.CLOSED);
    }
  }

  @Test
  void aSocketAnswersAPing() {
    try (Watch phone = watch(server.create(DOVES), "/live")) {
      phone.next();
      phone.send("ping");

      assertThat(phone.nextText()).isEqualTo("pong");
    }
  }

  @Test
  void aSocketIsNotCompressed() throws IOException {
    try (Socket phone = connect(server.create(DOVES), "/live")) {
      var head = new BufferedReader(new InputStreamReader(phone.getInputStream(), UTF_8));

      assertThat(head.lines().takeWhile(line -> !line.isEmpty()))
          .contains("HTTP/1.1 101 Switching Protocols")
          .noneMatch(line -> line.contains("deflate"));
    }
  }

  @Test
  void theHallShowsEachTableInUse() {
    Created first = server.create(NEKO);
    Created second = server.create(DOVES);
    try (Watch screen = Watch.socket(server, "/api/hall/live")) {
      assertThat(screen.next().get("tables").findValuesAsText("id"))
          .containsExactly(first.id(), second.id());
      server.play(second, "+AE1");

      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> screen.next().at("/tables/1/position").asText().equals("b.;BA"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/events", "/live"})
  void aStalledPhoneDelaysNobodyAndIsDropped(String kind) throws IOException {
    Created created = server.create(NEKO);
    Table table = server.api().tables().get(created.id());
    try (Socket stalled = connect(created, kind);
        Watch awake = watch(created, kind)) {
      awake.next();
      await().atMost(Duration.ofMinutes(1)).until(() -> streams() == 2);
      for (int change = 0; change < 200; change++) {
        table.showDice(change);
        assertThat(awake.next().get("dice").asInt()).isEqualTo(change);
      }

      assertThat(streams()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/events", "/live"})
  void phonesThatHangUpAreForgottenWithoutAWrite(String kind) throws IOException {
    Created table = server.create(DOVES);
    var phones = new ArrayList<Socket>();
    for (int phone = 0; phone < 100; phone++) {
      phones.add(connect(table, kind));
    }
    await().atMost(Duration.ofMinutes(1)).until(() -> streams() == phones.size());

    for (Socket phone : phones) {
      phone.close();
    }

    await().atMost(Duration.ofMinutes(1)).until(() -> streams() == 0);
  }

  @Test
  void streamsPastTheLimitAreTurnedDown() {
    var feed = new Feed(List::of);
    for (int phone = 0; phone < Streams.MAX_STREAMS; phone++) {
      server.api().streams().watch(feed, new HeldConnection());
    }

    assertThat(server.get(server.create(DOVES).path() + "/events").outcome())
        .isEqualTo("429 too-many-streams");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/events", "/live"})
  void anUnknownTableHasNoStream(String kind) throws IOException {
    try (Socket phone = connect(new Created("nowhere", "", ""), kind)) {
      assertThat(new String(phone.getInputStream().readNBytes(12), UTF_8)).endsWith("404");
    }
  }

  private int streams() {
    return server.api().streams().count();
  }

  private Watch watch(Created table, String kind) {
    String path = table.path() + kind;
    return kind.equals("/live") ? Watch.socket(server, path) : Watch.events(server, path);
  }

  private Socket connect(Created table, String kind) throws IOException {
    String line = "GET " + table.path() + kind;
    return kind.equals("/events")
        ? open(line, "Host: localhost")
        : open(
            line,
            "Host: localhost",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Extensions: permessage-deflate",
            "Sec-WebSocket-Key: bmVrb2hhdG8gbmVrb2hhdA==");
  }
}
