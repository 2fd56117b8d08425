package nekohato.web.infer;

import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nekohato.record.GameRecord;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.testing.LocalServer;
import nekohato.web.view.GameRoutes;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferRoutesTest {
  private static final String NEKO =
      "game: neko\nplayers: a, b, c, d\ndiscarded: unknown\nroll 2 2\nroll 2 4\nroll 5 2\nroll 5 5\n";
  private static final String DOVES = "game: doves";
  private static LocalServer server;

  @BeforeAll
  static void start(@TempDir Path data) {
    server = new LocalServer(data, api -> List.of(new InferRoutes(api), new GameRoutes()));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aPlayerMendsMissedMovesAndTheRecordSaysSo() {
    Created table = server.create(NEKO);

    JsonNode found = infer(table, NEKO, "3P", Map.of("2-1", "road EW", "2-5", "road EW")).json();

    assertThat(found.get("result").asText()).isEqualTo("moves");
    assertThat(found.at("/explanations/0/parts/1/cell").asText()).isEqualTo("2-5");
    assertThat(server.state(table).get("revision")).isEqualTo(found.get("revision"));
    Map<String, Object> batch =
        Map.of("moves", found.at("/explanations/0/moves"), "inferred", true);
    server.change(table, table.playerToken(), "moves", batch).expect(200);
    assertThat(server.get(table.path() + "/record").text())
        .endsWith("1P road 2-1 EW  # inferred\n2P road 2-5 EW  # inferred\n");
  }

  @Test
  void aQuestionComesInEveryLanguageWithTheMovesForEachAnswer() {
    String record = NEKO + "1P road 2-3 EW\n2P cat 2-3 black\n3P trade 1P\n4P trade 1P";

    JsonNode asked = infer(server.create(record), record, "3P", Map.of("2-3", "road EW")).json();

    assertThat(asked.at("/text/ja").asText()).contains("くろ").doesNotContain("black");
    assertThat(asked.get("answers")).map(it -> it.get("seat").asText()).containsExactly("1P", "2P");
    assertThat(asked.at("/answers/1/then/explanations/0/moves/1").asText())
        .isEqualTo("2P can 2-3 black");
  }

  @Test
  void anImpossibleTableComesWithACorrectionForTheReferee() {
    Created table = server.create(DOVES);

    JsonNode no = infer(table, DOVES, null, Map.of("1-2", "A")).json();

    assertThat(no.get("reason").asText()).isEqualTo("beside-boss");
    assertThat(no.at("/parts/type").asText()).isEqualTo("put");
    Map<String, Object> correction = Map.of("move", no.get("correction"));
    assertThat(
            server.change(table, table.refereeToken(), "moves", correction).json().get("position"))
        .hasToString("\"bA;B.\"");
  }

  @Test
  void badInputIsRefused() {
    Created table = server.create(NEKO);
    String path = table.path() + "/infer";
    String[] token = bearer(table.playerToken());

    assertThat(server.post(path, Map.of("cells", Map.of())).status()).isEqualTo(401);
    assertThat(server.post(path, Map.of(), token).status()).isEqualTo(400);
    assertThat(
            server
                .post(path, Map.of("cells", Collections.singletonMap("1-1", null)), token)
                .status())
        .isEqualTo(400);
    assertThat(infer(table, NEKO, "9P", Map.of()).outcome()).isEqualTo("400 unreadable");
    assertThat(infer(table, NEKO, null, Map.of("3-3", "dog")).outcome())
        .isEqualTo("400 unreadable");
  }

  @Test
  void anyPlayerMayDeclareButEndStaysTheRefereesInACountedGame() {
    Created counted = server.create(NEKO.replace("unknown", "0"));
    Created uncounted = server.create(NEKO);

    assertThat(say(counted, "end").status()).isEqualTo(403);
    assertThat(say(counted, "deck empty 2P").expect(200).json().get("deck").asInt()).isZero();
    assertThat(say(counted, "still holding").expect(200).json().get("deck").isNull()).isTrue();
    assertThat(say(counted, "finished").expect(200).json().get("winners")).isNotEmpty();
    assertThat(say(uncounted, "end").expect(200).json().get("winners")).isNotEmpty();
  }

  @Test
  void everyOptionThatAGameOffersStartsOne() {
    JsonNode games = server.get("/api/games").expect(200).json().get("games");

    assertThat(games).map(game -> game.get("name").asText()).containsExactly("neko", "doves");
    for (JsonNode game : games) {
      String start = "game: " + game.get("name").asText() + "\nplayers: a, b\n";
      for (JsonNode option : game.get("options")) {
        String name = option.get("name").asText();
        assertThat(GameRecord.read(start).start().headers())
            .containsEntry(name, option.get("standard").asText());
        for (JsonNode value : option.get("values")) {
          assertThat(GameRecord.read(start + name + ": " + value.asText()).start().headers())
              .containsEntry(name, value.asText());
        }
      }
    }
  }

  private static Reply say(Created table, String move) {
    return server.change(table, table.playerToken(), "moves", Map.of("move", move));
  }

  private static Reply infer(
      Created table, String record, String next, Map<String, String> changes) {
    Map<String, String> cells = new HashMap<>(GameRecord.read(record).replay().game().cells());
    cells.putAll(changes);
    Map<String, Object> body = new HashMap<>(Map.of("cells", cells));
    body.put("next", next);
    return server.post(table.path() + "/infer", body, bearer(table.playerToken()));
  }
}
