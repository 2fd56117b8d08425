package nekohato.web.events;

import static nekohato.web.events.EventServer.at;
import static nekohato.web.events.EventServer.host;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nekohato.event.log.EventCodec;
import nekohato.event.log.EventEntry;
import nekohato.store.EventStore;
import nekohato.store.LogRow;
import nekohato.store.Store;
import nekohato.store.Write;
import nekohato.testing.Client;
import nekohato.web.events.EventServer.Room;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventStorageTest {
  @TempDir Path data;

  @Test
  void anEventIsWholeAfterARestartAndInABackup(@TempDir Path elsewhere) throws IOException {
    try (var server = new EventServer(data)) {
      String create = "{\"key\":\"once\",\"settings\":{\"game\":\"doves\"}}";
      String made = server.http().post("/api/events", create, host()).expect(201).text();
      Room room = server.create("{'game':'doves','rounds':3}", 6);
      String phone = room.claim(1);
      room.start(1);
      server.http().play(room.seatOf(phone), "+AE1", "draw");
      room.finishRound();
      room.change("/players/2/round-off", "");
      String late = "{'key':'late','players':[{'name':'Late'}],'force':true}";
      room.change("/players", late);
      room.start(2);
      JsonNode table =
          room.tables().stream()
              .filter(it -> EventServer.numbers(it.get("players")).contains(1))
              .findFirst()
              .orElseThrow();
      room.send(phone, at(table, "call"), "").expect(200);
      room.send(phone, at(table, "result"), "{'places':[1,2]}").expect(200);
      JsonNode before = lasting(room.get(""));
      Files.write(
          elsewhere.resolve("nekohato.db"),
          server.http().get("/api/export/backup", host()).expect(200).bytes());

      server.restart();

      assertThat(lasting(room.change("/players", late))).isEqualTo(before);
      assertThat(room.send(room.referee, "/apart", "{'key':'late'," + "'groups':[]}").outcome())
          .isEqualTo("409 key-reused");
      assertThat(server.http().post("/api/events", create, host()).text()).isEqualTo(made);
      assertThat(room.seatOf(phone).id()).isEqualTo(table.get("id").asText());
      assertThat(server.http().get("/api/events").json().findValuesAsText("status"))
          .containsExactly("playing", "entering");
      try (var restored = new EventServer(elsewhere)) {
        assertThat(lasting(restored.http().get(room.path).json())).isEqualTo(before);
      }
    }
  }

  @Test
  void theStandingsOutlastTheGamesAndTheGamesTheEvent() {
    try (var server = new EventServer(data)) {
      Room room = server.create("{'game':'doves'}", 4);
      room.start(1);
      var won = room.seatOf(room.claim(1));
      var other = room.seatOf(room.claim(2));
      server.http().play(won, "draw");
      var rows = new EventStore(server.http().api().tables().store());
      String id = room.get("").get("id").asText();
      await()
          .atMost(Duration.ofSeconds(60))
          .until(() -> rows.entries(id).toString().contains("\"games\""));

      server.http().send("DELETE", won.path(), "", host()).expect(204);
      server.restart();
      assertThat(room.points(1)).isEqualTo(0.5);

      server.http().send("DELETE", room.path, "", Client.bearer(room.referee)).expect(403);
      server.http().send("DELETE", room.path, "", host()).expect(204);
      assertThat(server.http().get(room.path).outcome()).isEqualTo("404 unknown-event");
      server.http().get(other.path()).expect(200);
    }
  }

  /** The file has every kind of entry as release 1.1.0 writes it, and is never edited. */
  @Test
  void aStoredLogOpensAndOneFromALaterReleaseIsReadOnly() throws IOException {
    List<String> log = Files.readAllLines(Path.of("src/test/resources/events/version-1.jsonl"));
    assertThat(
            log.stream()
                .map(line -> EventCodec.read(line).orElseThrow().entry().getClass())
                .collect(Collectors.<Class<?>>toSet()))
        .containsExactlyInAnyOrder(EventEntry.class.getPermittedSubclasses());
    assertThat(log)
        .allMatch(line -> EventCodec.write(EventCodec.read(line).orElseThrow()).equals(line));

    try (var server = new EventServer(data)) {
      Store store = server.http().api().tables().store();
      var rows = new EventStore(store);
      List<Write> writes = new ArrayList<>(List.of(rows.creating("old", null)));
      log.forEach(line -> writes.add(rows.appending("old", "", new LogRow(writes.size(), line))));
      writes.add(
          rows.appending(
              "old", "", new LogRow(writes.size(), log.get(1).replace("\"v\":1", "\"v\":2"))));
      store.commit(Write.all(writes));

      JsonNode event = server.http().get("/api/events/old").expect(200).json();

      assertThat(event.get("readOnly").asBoolean()).isTrue();
      assertThat(event.get("status").asText()).isEqualTo("finished");
      assertThat(event.get("standings").findValuesAsText("player"))
          .containsExactly("4", "1", "2", "3");
      assertThat(event.get("standings").findValuesAsText("points"))
          .containsExactly("1.0", "0.5", "0.5", "0.0");
      assertThat(server.http().post("/api/events/old/end", "", host()).outcome())
          .isEqualTo("409 read-only");
      assertThat(server.http().get("/api/events/old/results.csv").text()).contains("さくら");
    }
  }

  /** The copy of a game's result is logged a moment after the game, so the revision may differ. */
  private static JsonNode lasting(JsonNode event) {
    return ((ObjectNode) event).without(List.of("revision", "elapsedMillis"));
  }
}
