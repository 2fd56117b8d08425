package nekohato.web.events;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import nekohato.testing.Client;
import nekohato.testing.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventKillIT {
  @Test
  void aKillLeavesAllOfARoundOrNoneAndARetryFinishesIt(@TempDir Path data) {
    try (var service = Service.start(data)) {
      var players =
          IntStream.rangeClosed(1, 60).mapToObj(it -> Map.of("name", "Guest " + it)).toList();
      var wanted = Map.of("settings", Map.of("game", "doves"), "players", players);
      JsonNode made =
          service.post("/api/events", wanted, "X-Host-Pin", service.pin()).expect(201).json();
      String id = made.get("id").asText();
      String[] organiser = Client.bearer(made.get("organiserToken").asText());
      String rounds = "/api/events/" + id + "/rounds";
      JsonNode first =
          service.post(rounds, Map.of("round", 1), organiser).expect(200).json().get("round");
      var next = Map.of("round", 2, "force", true, "key", "second");

      var cutShort = CompletableFuture.runAsync(() -> service.post(rounds, next, organiser));
      service.get(rounds).expect(200);
      service.kill();
      cutShort.exceptionally(lost -> null).join();
      service.restart();

      JsonNode kept = service.get(rounds).json().get("rounds");
      assertThat(kept.get(0).findValues("players")).isEqualTo(first.findValues("players"));
      assertThat(tables(service, id))
          .containsExactlyInAnyOrderElementsOf(kept.findValuesAsText("id"));
      service.post(rounds, next, organiser).expect(200);
      assertThat(tables(service, id)).hasSize(60);
    }
  }

  private static List<String> tables(Service service, String event) {
    return service
        .get("/api/tables?limit=100&event=" + event)
        .expect(200)
        .json()
        .get("tables")
        .valueStream()
        .map(table -> table.get("id").asText())
        .toList();
  }
}
