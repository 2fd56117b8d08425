package nekohato.web.people;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nekohato.web.events.EventServer.host;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import nekohato.testing.Client;
import nekohato.web.events.EventServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleRoutesTest {
  private EventServer server;

  @BeforeEach
  void start(@TempDir Path data) {
    server = new EventServer(data);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void namesAreOnePersonInAnyCaseWidthOrEncodingAndPlaceholdersNobody() {
    beats("Aki", "José");
    beats("aki", "Player 2");
    beats("Jose\u0301", "Ａｋｉ");
    beats("プレイヤー1", "Maki");
    server.http().create("game: doves\n+AE1\nresign red");
    var practice = server.http().create("game: doves\nplayers: Maki, Opponent");
    server
        .http()
        .change(practice, "options", Map.of("options", Map.of("opponent", "gentle")))
        .expect(200);
    server.http().play(practice, "+AE1", "resign green");
    server.restart();

    assertThat(names("")).containsExactlyInAnyOrder("Aki", "José", "Maki");
    assertThat(names("ＡＫ")).containsExactly("Aki", "Maki");
    assertThat(ranking("")).containsExactly("Aki 2/3", "José 1/2", "Maki 0/1");
    assertThat(ranking("?game=neko")).isEmpty();
    assertThat(ranking("?to=1000")).isEmpty();
    assertThat(games(id("Aki"))).isEqualTo(3);
    assertThat(get("/api/people/" + id("Aki") + "/head-to-head").get("opponents"))
        .singleElement()
        .satisfies(
            it ->
                assertThat(it.toString())
                    .endsWith("\"José\"},\"ahead\":1,\"level\":0,\"behind\":1}"));
  }

  @Test
  void renamingAndMergingChangeNoRecordAndLast() {
    var game = beats("Akki", "Ben");
    beats("Aki", "Ben");
    String record = server.http().get(game.path() + "/record").text();
    String typo = id("Akki");
    String aki = id("Aki");
    server.http().post("/api/people/" + typo + "/merge", Map.of("into", aki)).expect(401);

    server.http().post("/api/people/" + typo + "/merge", Map.of("into", aki), host()).expect(200);
    server.http().post("/api/people/" + aki + "/merge", Map.of("into", typo), host()).expect(200);
    server.http().post("/api/people/" + aki, Map.of("name", "Aki S."), host()).expect(200);
    beats("aki s.", "Ben");
    server.restart();

    assertThat(ranking("")).containsExactly("Aki S. 3/3", "Ben 0/3");
    assertThat(games(aki)).isEqualTo(3);
    assertThat(server.http().get(game.path() + "/record").text()).isEqualTo(record);

    server.http().send("DELETE", "/api/people/" + typo + "/merge", "", host()).expect(200);
    server.http().post("/api/people", Map.of("name", "Aki"), host()).expect(201);
    beats("Ben", "Aki");
    assertThat(ranking("")).containsExactly("Aki S. 2/2", "Akki 1/1", "Ben 1/4", "Aki 0/1");
  }

  @Test
  void twoPeopleShareAName() {
    beats("Aki", "Ben");
    var game = beats("Aki", "Aki");
    var seats = Map.of("people", Arrays.asList("new", null));
    server
        .http()
        .post(game.path() + "/people", seats, Client.bearer(game.playerToken()))
        .expect(403);

    JsonNode people =
        server
            .http()
            .post(game.path() + "/people", seats, Client.bearer(game.refereeToken()))
            .expect(200)
            .json()
            .get("people");

    assertThat(ranking("")).containsExactly("Aki 1/1", "Aki 1/2", "Ben 0/1");
    assertThat(games(people.at("/0/id").asText())).isEqualTo(1);
    assertThat(games(people.at("/1/id").asText())).isEqualTo(2);
  }

  @Test
  void anEventsReportedResultsCountForItsPeople() {
    beats("Aki", "Ben");
    var room = server.create("{'game':'doves'}", List.of("aki", "Mia", "Aki", "Ben"));
    room.start(1);
    room.finishRound();
    server.http().post("/api/people/" + id("Mia"), Map.of("name", "Mya"), host()).expect(200);

    assertThat(ranking("")).containsExactly("Aki 2/2", "Mya 1/1", "Aki 0/1", "Ben 0/2");
    assertThat(room.get("").get("players").findValuesAsText("name"))
        .containsExactly("Aki", "Mya", "Aki", "Ben");
  }

  @Test
  void aListIsMatchedWithTheRosterAndStoresNothing() {
    beats("さくら", "Ben");
    byte[] file = "番号,氏名\r\n1,さくら\r\n2,山田 太郎\r\n3,さくら\r\n".getBytes(Charset.forName("windows-31j"));

    JsonNode list = server.http().post("/api/people/list", file).expect(200).json();

    assertThat(list.findValuesAsText("name")).containsExactly("さくら", "山田 太郎", "さくら");
    assertThat(list.findValuesAsText("person")).containsExactly(id("さくら"), "null", "null");
    assertThat(list.findValuesAsText("repeated")).containsExactly("false", "false", "true");
    assertThat(names("")).hasSize(2);
  }

  @Test
  void aListIsReadInTheEncodingsThatSpreadsheetsSave() {
    Map.of("windows-1252", "José\nZoë Müller", "x-windows-949", "민준\n서연", "UTF-16", "さくら\nBen")
        .forEach(
            (encoding, names) -> {
              byte[] file = ("Name\n" + names).getBytes(Charset.forName(encoding));
              assertThat(
                      server
                          .http()
                          .post("/api/people/list", file)
                          .expect(200)
                          .json()
                          .findValuesAsText("name"))
                  .containsExactlyElementsOf(names.lines().toList());
            });
  }

  @Test
  void aNameGoesWithItsLastGame() {
    var game = beats("Aki", "Ben");
    assertThat(names("")).hasSize(2);
    server.http().send("DELETE", game.path(), "", host()).expect(204);
    assertThat(names("")).isEmpty();
  }

  @Test
  void theGamesOfTheFirstReleaseFillTheRoster(@TempDir Path old) throws IOException {
    Files.copy(
        Path.of("src/test/resources/releases/1.0.0/nekohato.db"), old.resolve("nekohato.db"));
    server.close();
    server = new EventServer(old);

    assertThat(names("")).containsExactlyInAnyOrder("さくら", "Ben, Jr. #2", "민준", "Aki", "Ben");
    assertThat(ranking("")).containsExactly("민준 1/1", "Ben, Jr. #2 0/1", "さくら 0/1");
    assertThat(games(id("민준"))).isEqualTo(2);
  }

  private Client.Created beats(String winner, String loser) {
    return server
        .http()
        .create("game: doves\nplayers: " + winner + ", " + loser + "\n+AE1\nresign green");
  }

  private JsonNode get(String path) {
    return server.http().get(path).expect(200).json();
  }

  private JsonNode search(String text) {
    return get("/api/people?q=" + URLEncoder.encode(text, UTF_8)).get("people");
  }

  private List<String> names(String text) {
    return search(text).valueStream().map(person -> person.get("name").asText()).toList();
  }

  private String id(String name) {
    return search(name).at("/0/id").asText();
  }

  private int games(String person) {
    return get("/api/tables?person=" + person).get("tables").size();
  }

  private List<String> ranking(String query) {
    return get("/api/ranking" + query)
        .get("ranking")
        .valueStream()
        .map(
            row -> row.at("/person/name").asText() + " " + row.get("wins") + "/" + row.get("games"))
        .toList();
  }
}
