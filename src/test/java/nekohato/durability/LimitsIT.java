package nekohato.durability;

import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.testing.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever is accepted can be opened, replayed, undone, exported and deleted, also after a restart,
 * with the heap of a 512 MB Pi. The shipped options end the process if it runs out.
 */
class LimitsIT {
  private static final long SEED = Long.getLong("fuzz.seed", 1);
  private static final int TIMES = Integer.getInteger("fuzz.times", 1);
  private static final List<String> SMALL_PI = List.of("env", "JAVA_TOOL_OPTIONS=-XX:MaxRAM=420m");

  @TempDir Path data;

  @Test
  void inputNearEveryLimitIsRefusedClearlyOrWorksThroughout() {
    try (Service service = Service.startUnder(SMALL_PI, data)) {
      for (long seed = SEED; seed < SEED + TIMES; seed++) {
        var random = new Random(seed);
        Map<String, Created> tables = createAll(service, new NearLimits(random).records());
        tables.put("long requests", sendLongRequests(service, random));
        assertThat(tables)
            .containsKeys(
                "most moves", "most lines", "grows when rewritten", "many gods", "a dense board");
        tables.forEach((name, table) -> exercise(service, name, table));

        service.restart();

        tables.entrySet().parallelStream()
            .forEach(it -> exercise(service, it.getKey(), it.getValue()));
        Reply dense =
            service.get(tables.get("a dense board").path() + "/replay?from=0").expect(200);
        assertThat(dense.bytes().length).isLessThan(9 << 20);
        service.get("/api/hall").expect(200);
        service.get("/api/export/records.zip").expect(200);
        for (Created table : tables.values()) {
          service.send("DELETE", table.path(), "", "X-Host-Pin", service.pin()).expect(204);
        }
      }
    }
  }

  private static Map<String, Created> createAll(Service service, Map<String, String> records) {
    Map<String, Created> tables = new LinkedHashMap<>();
    records.forEach(
        (name, record) -> {
          Reply made = service.post("/api/tables", record);
          if (made.status() == 201) {
            JsonNode json = made.json();
            tables.put(
                name,
                new Created(
                    json.get("id").asText(),
                    json.get("refereeToken").asText(),
                    json.get("playerToken").asText()));
          } else {
            assertThat(made.status()).as(name).isIn(400, 413, 422);
            assertThat(made.json().get("message").asText()).as(name).hasSizeBetween(10, 1000);
            assertThat(service.post("/api/check", record).status())
                .as(name)
                .isIn(200, made.status());
          }
        });
    return tables;
  }

  /** What is stored must not grow with what was typed. */
  private static Created sendLongRequests(Service service, Random random) {
    Created table = service.create("game: neko\nplayers: A, B");
    for (int revision = 0; revision < 30; revision++) {
      Map<String, Object> request =
          Map.of(
              "move",
              "roll" + ",".repeat(56_000 + random.nextInt(3000)) + "1 1",
              "revision",
              revision,
              "key",
              "🐈".repeat(190) + revision,
              "by",
              "🐈".repeat(40),
              "note",
              "🐈".repeat(200));
      service.post(table.path() + "/moves", request, bearer(table.playerToken())).expect(200);
    }
    assertThat(service.get(table.path() + "/record").bytes().length).isLessThan(30_000);
    return table;
  }

  private static void exercise(Service service, String name, Created table) {
    JsonNode state = service.state(table);
    int moves = state.get("moveCount").asInt();
    assertThat(state.get("readOnly").isNull()).as(name).isTrue();
    for (String page : List.of("limit=1", "from=" + Math.max(0, moves - 20))) {
      assertThat(service.get(table.path() + "/replay?" + page).expect(200).json().get("steps"))
          .as(name)
          .isNotEmpty();
    }
    if (moves > 0) {
      JsonNode undone = service.change(table, "undo", Map.of()).expect(200).json();
      assertThat(undone.get("moveCount").asInt()).as(name).isEqualTo(moves - 1);
    }
    assertThat(service.get(table.path() + "/record").expect(200).text())
        .as(name)
        .contains("format: 1");
  }
}
