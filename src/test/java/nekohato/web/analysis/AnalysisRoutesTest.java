package nekohato.web.analysis;

import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import nekohato.record.GameRecord;
import nekohato.store.Write;
import nekohato.table.EventTable;
import nekohato.table.NewTable;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.testing.LocalServer;
import nekohato.work.WorkQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisRoutesTest {
  private static final String POSITION = "/api/analysis/position";
  private static final String GREEN_IN_DANGER = "game: doves\nposition: .a.;ybt;..B\n";

  private static final AtomicBoolean SHUT = new AtomicBoolean();

  private static LocalServer server;

  @BeforeAll
  static void start(@TempDir Path data) {
    // Its clock stands still, so that no search is cut short on a slow machine.
    var work = new WorkQueue(2, 256 << 20, () -> 0);
    server = new LocalServer(data, api -> List.of(new AnalysisRoutes(api, SHUT::get, work)));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aPositionComesWithItsValueAndTheLineToTheEnd() {
    var question = Map.of("position", ".B.b;hyMm;..TY;Aat.", "turn", "green", "returns", "on");

    JsonNode answer = server.post(POSITION, question).expect(200).json();

    assertThat(answer.get("value")).hasToString("{\"outcome\":\"loss\",\"plies\":6}");
    assertThat(answer.get("line")).hasSize(6);
    assertThat(answer.at("/line/5/game/winners")).hasToString("[\"red\"]");
  }

  @Test
  void aMoveThatEndsTheGameLeavesNoValue() {
    JsonNode answer =
        server.post(POSITION, Map.of("position", ".a.;ybt;..B", "move", "BW1")).json();

    assertThat(answer.at("/game/enclosed").asText()).isEqualTo("green");
    assertThat(answer.get("value").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "position | {}                                   | 400 unreadable",
        "position | {'position': 'b.B'}                  | 400 unreadable",
        "position | {'position': 'b;B', 'turn': 'dice'}  | 400 unreadable",
        "position | {'position': 'b;B', 'depth': 0}      | 400 unreadable",
        "position | {'position': 'b;B', 'job': 'a b'}    | 400 unreadable",
        "position | {'position': 'b;B', 'move': '+AS3'}  | 422 not-touching-own",
        "puzzle   | {'plies': 3}                         | 400 unreadable",
        "puzzle   | {'number': 1, 'plies': 4}            | 400 unreadable",
        "tables/none/review | {}                         | 404 unknown-table",
      })
  void aBadQuestionIsExplained(String route, String body, String outcome) {
    assertThat(server.post("/api/analysis/" + route, body.replace('\'', '"')).outcome())
        .isEqualTo(outcome);
  }

  @Test
  void untilTheEndOnlyTheRefereeMayReview() {
    Created table = server.create(GREEN_IN_DANGER + "BN1E1");

    assertThat(review(table, table.playerToken()).outcome()).isEqualTo("403 still-playing");
    assertThat(review(table, table.refereeToken()).outcome()).isEqualTo("200");
    assertThat(server.state(table).at("/reviewed/moveCount").asInt()).isEqualTo(1);
    server.play(table, "resign green");
    JsonNode review = review(table, "").expect(200).json();
    assertThat(review.at("/steps/0/best").asText()).isEqualTo("BW1");
    assertThat(review.at("/steps/1/mark").asText()).isIn("missed-win", "losing-move");
    assertThat(review.get("turningPoint").asInt()).isEqualTo(1);
  }

  @Test
  void aVeryLongGameIsReviewedFromNearItsEnd() {
    Created table = server.create("game: doves\n" + "BE1 bN1 BW1 bN1\n".repeat(100) + "draw");

    JsonNode steps = server.post(path(table, "review"), Map.of("depth", 3)).json().get("steps");

    assertThat(steps).hasSize(301);
    assertThat(steps.at("/300/number").asInt()).isEqualTo(401);
    assertThat(steps.at("/300/move").asText()).isEqualTo("draw");
  }

  @Test
  void helpIsOffUntilTheRefereeTurnsItOnForEverybody() {
    Created table = server.create(GREEN_IN_DANGER);

    assertThat(server.get(path(table, "hint")).outcome()).isEqualTo("403 help-off");
    assertThat(server.get(path(table, "threats")).outcome()).isEqualTo("403 help-off");
    server.change(table, "options", Map.of("options", Map.of("help", true))).expect(200);
    assertThat(server.get(path(table, "hint")).json().get("move").asText()).isEqualTo("BW1");
    assertThat(server.get(path(table, "threats")).json().get("threatened"))
        .hasToString("[\"green\"]");
    server.play(table, "BW1");
    assertThat(server.get(path(table, "hint")).outcome()).isEqualTo("409 nobody-to-move");
  }

  @Test
  void theOpponentTellsEveryPhoneTheSameLegalMove() {
    Created table = server.create("game: doves");
    server.change(table, "options", Map.of("options", Map.of("opponent", "gentle"))).expect(200);
    assertThat(server.get(path(table, "opponent")).outcome()).isEqualTo("409 opponent-idle");
    server.play(table, "+AE1");

    JsonNode answer = server.get(path(table, "opponent")).expect(200).json();

    assertThat(server.get(path(table, "opponent")).json()).isEqualTo(answer);
    assertThat(server.play(table, answer.get("move").asText()).get("turn").asText())
        .isEqualTo("red");
  }

  @Test
  void anEventsTableGivesItsPlayersNoHintAndNoReview() {
    var planned =
        NewTable.of(GameRecord.read(GREEN_IN_DANGER + "BW1")).at(new EventTable("e", 1, 1));
    Snapshot table =
        server.api().tables().createAll(List.of(planned), ids -> Write.NOTHING).get(0).now();
    String path = "/api/analysis/tables/" + table.id();

    assertThat(server.get(path + "/hint").outcome()).isEqualTo("403 event-table");
    assertThat(
            server.post(path + "/review", Map.of(), bearer(table.token(new Role("red")))).outcome())
        .isEqualTo("403 event-table");
    server.post(path + "/review", Map.of(), bearer(table.token(Role.REFEREE))).expect(200);
  }

  @Test
  void anOrganiserCanShutEveryWayToHaveAPositionSolved() {
    Created copy = server.create(GREEN_IN_DANGER + "turn: green");
    Map<String, Object> options = Map.of("help", true, "opponent", "sharp");
    server.change(copy, "options", Map.of("options", options)).expect(200);
    SHUT.set(true);
    try {
      assertThat(
              List.of(
                  server.post(POSITION, Map.of("position", "b;B")),
                  server.get(path(copy, "hint")),
                  server.get(path(copy, "opponent")),
                  review(copy, copy.refereeToken())))
          .map(Reply::outcome)
          .containsOnly("403 analysis-shut");
    } finally {
      SHUT.set(false);
    }
  }

  @Test
  void nekoIsNotAnalysed() {
    Created table = server.create("game: neko\nplayers: A, B");

    assertThat(review(table, table.refereeToken()).outcome()).isEqualTo("409 not-doves");
  }

  @Test
  void aFullQueueRefusesMoreWhileTablesPlayOnAndItsJobsCanBeCancelled() {
    ExecutorService phones = Executors.newCachedThreadPool();
    List<CompletableFuture<String>> outcomes =
        IntStream.range(0, 14)
            .mapToObj(i -> Map.of("position", "b;B", "depth", 99, "job", "job-" + i))
            .map(
                body ->
                    CompletableFuture.supplyAsync(
                        () -> server.post(POSITION, body).outcome(), phones))
            .toList();
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> outcomes.stream().anyMatch(CompletableFuture::isDone));

    Created table = server.create("game: doves");
    server.change(table, "options", Map.of("options", Map.of("help", true))).expect(200);
    server.play(table, server.get(path(table, "hint")).expect(200).json().get("move").asText());

    await()
        .atMost(Duration.ofMinutes(1))
        .until(
            () -> {
              IntStream.range(0, outcomes.size())
                  .forEach(
                      i -> server.send("DELETE", "/api/analysis/jobs/job-" + i, "").expect(204));
              return outcomes.stream().allMatch(CompletableFuture::isDone);
            });
    assertThat(outcomes)
        .map(CompletableFuture::join)
        .contains("429 analysis-busy", "409 analysis-stopped");
    phones.shutdown();
  }

  private static Reply review(Created table, String token) {
    return server.post(path(table, "review"), Map.of(), bearer(token));
  }

  private static String path(Created table, String what) {
    return "/api/analysis/tables/" + table.id() + "/" + what;
  }
}
