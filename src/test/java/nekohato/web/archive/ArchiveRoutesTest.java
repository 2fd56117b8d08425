package nekohato.web.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import nekohato.record.Fixtures;
import nekohato.store.Backups;
import nekohato.store.Listing;
import nekohato.store.LogRow;
import nekohato.store.RawLogs;
import nekohato.table.HistoryQuery;
import nekohato.table.Summary;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import nekohato.work.Lane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveRoutesTest {
  @TempDir Path scratch;
  private LocalServer server;

  @BeforeEach
  void start() {
    server = new LocalServer(scratch.resolve("data"), ArchiveRoutesTest::routes);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void theCsvHasARowForEachPlayerOfEachFinishedGame() {
    Created neko = server.create(Fixtures.text("neko-rulings"));
    server.create("game: doves\nplayers: Still, Playing");
    Created doves = doves("Aki", "\"say \\\"hi\\\"\\nBen\"");

    Client.Reply reply = server.get("/api/export/results.csv").expect(200);

    assertThat(reply.headers().firstValue("Content-Disposition").orElseThrow())
        .startsWith("attachment; filename=\"nekohato-results.csv\"");
    assertThat(reply.text().replaceAll("\\d{4}-\\d\\d-\\d\\d [\\d:]{8},\\d+", "WHEN").split("\r\n"))
        .containsExactly(
            "\uFEFFtable,game,started,minutes,moves,seat,name,score,winner,left,person_id,person",
            doves.id() + ",doves,WHEN,1,red,\"Aki\",,1,0,,",
            doves.id() + ",doves,WHEN,1,green,\"say \"\"hi\"\"\nBen\",,0,0,,",
            neko.id() + ",neko,WHEN,16,1P,\"さくら\",0,0,1,,",
            neko.id() + ",neko,WHEN,16,2P,\"Ben, Jr. #2\",30,1,0,,",
            neko.id() + ",neko,WHEN,16,3P,\"민준\",30,0,0,,");
  }

  @Test
  void noNameBecomesAFormula() {
    doves("=1+1", "\" @SUM(A1)\"");
    doves("+1", "-1");
    doves("＝1", "Ben;=1");
    doves("Mary-Jane", "a@b");

    assertThat(server.get("/api/export/results.csv").text())
        .contains("\"'=1+1\"", "\"' @SUM(A1)\"", "\"'+1\"", "\"'-1\"", "\"'＝1\"", "\"Ben;'=1\"")
        .contains("\"Mary-Jane\"", "\"a@b\"");
  }

  @Test
  void oneGameIsExportedOnlyOnceItHasAResult() {
    doves("Aki", "Ben");
    Created table = server.create("game: doves\nplayers: Cho, Dai");
    String path = "/api/export/results.csv?id=" + table.id();

    assertThat(server.get(path).outcome()).isEqualTo("409 not-finished");
    server.play(table, "resign red");
    assertThat(server.get(path).text()).contains("Cho", "Dai").doesNotContain("Aki");
    assertThat(server.get(path + "x").status()).isEqualTo(404);
    assertThat(server.get(path + "&zone=Mars/Olympus").outcome()).isEqualTo("400 unreadable");
  }

  @Test
  void datesAreInTheZoneThatIsAskedFor() {
    String summary =
        """
        {"id": "old", "game": "doves", "status": "finished", "moveCount": 6,
         "players": [{"seat": "red", "name": "Aki", "score": null, "winner": true}],
         "startedAt": 1704063600000, "durationMillis": 600000}""";
    store("old", summary);

    assertThat(server.get("/api/export/results.csv?zone=Asia/Tokyo").text())
        .contains("old,doves,2024-01-01 08:00:00,10,6,");
    JsonNode play = server.get("/api/export/plays.bgsplay?zone=UTC").json().at("/plays/0");
    assertThat(play.get("playDate").asText()).isEqualTo("2023-12-31 23:00:00");
    assertThat(play.get("durationMin").asInt()).isEqualTo(10);
  }

  @Test
  void aBgStatsFileRefersOnlyToWhatItHoldsUnderStableIds() {
    Created neko = server.create(Fixtures.text("neko-score-only"));
    doves("Aki", "Aki");
    server.create(Fixtures.text("doves-enclosed"));

    JsonNode all = server.get("/api/export/plays.bgsplay").json();
    JsonNode one = server.get("/api/export/plays.bgsplay?id=" + neko.id()).json();

    assertThat(describe(all))
        .containsExactly(
            "Tokyo Doves, no points: red lost, green won",
            "Tokyo Doves, no points: Aki won, Aki (2) lost",
            "Dot Neko & Sweets: Aki won 30, Ben lost 30");
    assertThat(byId(one.get("players"), one.at("/userInfo/meRefId")).has("name")).isTrue();
    assertThat(one.get("about").asText()).isNotEmpty();
    assertThat(all.findValuesAsText("uuid"))
        .doesNotHaveDuplicates()
        .containsAll(one.findValuesAsText("uuid"));
    assertThat(all.findValuesAsText("isAnonymous"))
        .containsExactly("true", "true", "false", "false", "false");
  }

  @Test
  void winsAreCountedByNameAndGame() {
    server.create(Fixtures.text("neko-score-only"));
    doves("Aki", "Ben");
    doves("Ben", "Ben");
    server.create(Fixtures.text("doves-enclosed"));
    server.create("game: doves\nplayers: Still, Playing");

    assertThat(server.get("/api/wins").json())
        .isEqualTo(
            Client.parse(
                """
                {"players": [
                  {"id": null, "name": "Aki", "plays": 2, "wins": 2, "games":
                    {"neko": {"plays": 1, "wins": 1}, "doves": {"plays": 1, "wins": 1}}},
                  {"id": null, "name": "Ben", "plays": 3, "wins": 1, "games":
                    {"neko": {"plays": 1, "wins": 0}, "doves": {"plays": 2, "wins": 1}}}]}"""));
  }

  @Test
  void oneUnreadableGameStopsNoExport() throws IOException {
    Created before = server.create(Fixtures.text("neko-box"));
    store("broken", "{not json");
    Created after = doves("Aki", "Ben");

    Map<String, String> files = unzip(server.get("/api/export/records.zip").expect(200).bytes());

    assertThat(files.remove("unreadable.txt")).endsWith("\nbroken\n");
    assertThat(files.keySet()).allMatch(name -> name.matches("[\\d-]{10}-(neko|doves)-\\w+\\.txt"));
    assertThat(files.values())
        .containsExactly(
            server.get(after.path() + "/record").text(),
            server.get(before.path() + "/record").text());
    assertThat(describe(server.get("/api/export/plays.bgsplay").json())).hasSize(1);
    assertThat(server.get("/api/export/results.csv").text().lines()).hasSize(3);
  }

  @Test
  void theZipOfAllGamesIsImportedOnceAndInOrder() {
    server.create(Fixtures.text("neko-rulings"));
    Created deleted = doves("Aki", "Ben");
    server.create("game: doves\nplayers: Still, Playing\n+AE1");
    byte[] zip = server.get("/api/export/records.zip").bytes();
    String results = server.get("/api/export/results.csv").text();

    try (var other = new LocalServer(scratch.resolve("other"), ArchiveRoutesTest::routes)) {
      assertThat(other.post("/api/import", Arrays.copyOf(zip, 200)).outcome())
          .isEqualTo("400 unreadable");
      assertThat(other.post("/api/import", zip).text()).contains("\"imported\":3,\"known\":0");
      assertThat(other.post("/api/import", zip).text()).contains("\"imported\":0,\"known\":3");
      assertThat(other.get("/api/export/results.csv").text().replaceAll("(?m)^\\w{10},", ""))
          .isEqualTo(results.replaceAll("(?m)^\\w{10},", ""));
      assertThat(other.get("/api/hall").json().get("tables")).isEmpty();
      assertThat(
              other
                  .post("/api/import", "game: doves\n+hN2")
                  .json()
                  .at("/failed/0/message")
                  .asText())
          .startsWith("Line 2");
    }
    server.api().tables().delete(deleted.id());
    assertThat(server.post("/api/import", zip).text()).contains("\"imported\":1,\"known\":2");
  }

  @Test
  void aZipOfRelease100IsDatedAndKnownByItsFileNames() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (String name :
          List.of("games/2024-05-06-doves-abcdefghjk.txt", "__MACOSX/._a.txt", "a.png")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write("game: doves\nresign red".getBytes(UTF_8));
      }
    }

    server.post("/api/import", bytes.toByteArray()).expect(200);

    assertThat(server.post("/api/import", bytes.toByteArray()).text())
        .contains("\"imported\":0,\"known\":1");
    assertThat(server.get("/api/export/results.csv?zone=UTC").text()).contains("2024-05-06 12:00");
  }

  @Test
  void eachGameComesOnceThoughOthersAreAddedAndDeletedMeanwhile() {
    List<String> ids = IntStream.range(0, 280).mapToObj(n -> "t" + n).toList();
    ids.parallelStream().forEach(id -> store(id, ""));

    for (Runnable meanwhile :
        List.<Runnable>of(() -> store("new", ""), () -> server.api().tables().delete("new"))) {
      Iterator<Summary> games = server.api().tables().all(HistoryQuery.ALL);
      List<String> seen = new ArrayList<>(List.of(games.next().id()));
      meanwhile.run();
      games.forEachRemaining(game -> seen.add(game.id()));
      assertThat(seen).doesNotHaveDuplicates().containsAll(ids);
    }
  }

  @Test
  void onlyAFewExportsOfAllGamesRunAtOnce() {
    Created table = doves("Aki", "Ben");
    var release = new CountDownLatch(1);
    List<CompletableFuture<Boolean>> running =
        Stream.generate(
                () ->
                    server.api().work().submit(Lane.EXPORT, 0, end -> release.await(600, SECONDS)))
            .limit(3)
            .toList();

    assertThat(server.get("/api/export/records.zip").outcome()).isEqualTo("429 busy");
    server.get("/api/export/records.zip?id=" + table.id()).expect(200);
    release.countDown();
    running.forEach(CompletableFuture::join);
    server.get("/api/wins").expect(200);
  }

  @Test
  void theBackupNeedsThePinAndCanBeRestored() throws IOException {
    Created table = doves("Aki", "Ben");

    assertThat(server.get("/api/export/backup").status()).isEqualTo(401);
    byte[] backup =
        server.get("/api/export/backup", "X-Host-Pin", LocalServer.PIN).expect(200).bytes();

    Backups.restore(scratch.resolve("other"), Files.write(scratch.resolve("backup.db"), backup));
    try (var restored = new LocalServer(scratch.resolve("other"))) {
      assertThat(restored.state(table).at("/winners/0").asText()).isEqualTo("red");
    }
  }

  private static List<Routes> routes(Api api) {
    return List.of(new ArchiveRoutes(api), new ImportRoutes(api));
  }

  private Created doves(String winner, String loser) {
    return server.create("game: doves\nplayers: " + winner + ", " + loser + "\nresign green");
  }

  /** Puts a table into the store with a log that cannot be read. */
  private void store(String id, String summary) {
    var listing = new Listing(id, "doves", "finished", 0, "", summary);
    RawLogs.append(server.api().tables().store(), listing, new LogRow(0, "damaged"));
  }

  private static List<String> describe(JsonNode file) {
    List<String> plays = new ArrayList<>();
    for (JsonNode play : file.get("plays")) {
      JsonNode game = byId(file.get("games"), play.get("gameRefId"));
      assertThat(byId(file.get("locations"), play.get("locationRefId")).has("name")).isTrue();
      List<String> scores = new ArrayList<>();
      for (JsonNode score : play.get("playerScores")) {
        String name = byId(file.get("players"), score.get("playerRefId")).get("name").asText();
        String result = score.get("winner").asBoolean() ? " won " : " lost ";
        scores.add((name + result + score.get("score").textValue()).strip());
      }
      String points = game.get("noPoints").asBoolean() ? ", no points" : "";
      plays.add(game.get("name").asText() + points + ": " + String.join(", ", scores));
    }
    return plays;
  }

  private static JsonNode byId(JsonNode items, JsonNode id) {
    return items.valueStream().filter(item -> item.get("id").equals(id)).findFirst().orElseThrow();
  }

  private static Map<String, String> unzip(byte[] bytes) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
  }
}
