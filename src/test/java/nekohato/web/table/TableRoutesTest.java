package nekohato.web.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.web.ServerFixture;
import org.junit.jupiter.api.Test;

class TableRoutesTest extends ServerFixture {
  @Test
  void readingATableNeedsNoTokenAndShowsNone() {
    Created table = server.create(NEKO);
    server.play(table, "1P road 4-2 ES");

    for (String path : List.of(table.path(), table.path() + "/record", "/api/tables")) {
      assertThat(server.get(path).expect(200).text())
          .contains("さくら")
          .doesNotContain(table.refereeToken(), table.playerToken());
    }
  }

  @Test
  void aRecordIsImportedInTheEncodingThatNotepadSavedIt() {
    byte[] record = NEKO.getBytes(Charset.forName("Shift_JIS"));

    String id = server.post("/api/tables", record).expect(201).json().get("id").asText();

    assertThat(server.get("/api/tables/" + id).json().at("/players/0/name").asText())
        .isEqualTo("さくら");
  }

  @Test
  void aFaultyRecordMakesNoTableAndNamesItsLine() {
    Reply refused = server.post("/api/tables", NEKO + "2P trade 1P\n");
    Reply unreadable = server.post("/api/tables", "game: neko\ncolour: blue\n");

    assertThat(refused.outcome()).isEqualTo("422 not-your-turn");
    assertThat(refused.json().get("line").asInt()).isEqualTo(6);
    assertThat(unreadable.outcome()).isEqualTo("400 unreadable");
    assertThat(unreadable.json().get("line").asInt()).isEqualTo(2);
    assertThat(server.get("/api/tables").json().get("tables")).isEmpty();
  }

  @Test
  void checkingReportsTheRefusedLineAndStoresNothing() {
    JsonNode game = server.post("/api/check", NEKO + "2P trade 1P\n").expect(200).json();

    assertThat(game.at("/refused/reason").asText()).isEqualTo("not-your-turn");
    assertThat(game.at("/board/rows").asInt()).isEqualTo(6);
    assertThat(server.get("/api/tables").json().get("tables")).isEmpty();
  }

  @Test
  void theHistoryIsSearchedByNameAndStatusNewestFirst() {
    Created neko = server.create(NEKO);
    Created doves = server.create(DOVES + "resign red\n");

    assertThat(found("")).containsExactly(doves.id(), neko.id());
    assertThat(found("?q=bEN")).containsExactly(neko.id());
    assertThat(found("?status=finished")).containsExactly(doves.id());
    assertThat(found("?offset=1&limit=1")).containsExactly(neko.id());
    assertThat(found("?q=%25")).isEmpty();
    assertThat(server.get("/api/tables?limit=-1").status()).isEqualTo(400);
    assertThat(server.get("/api/tables?status=lost").status()).isEqualTo(400);
  }

  @Test
  void theHistoryKeepsHiddenScoresHiddenUntilTheEnd() {
    Created table = server.create(NEKO);
    server.change(table, "options", Map.of("options", Map.of("hideScores", true))).expect(200);
    assertThat(server.get("/api/tables").json().at("/tables/0/players/1/score").isNull()).isTrue();

    server.play(table, "end");

    assertThat(server.get("/api/tables").json().at("/tables/0/players/1/score").asInt())
        .isEqualTo(20);
  }

  @Test
  void aReplayHasTheStartAndEachMoveInEffect() {
    Created table = server.create(DOVES + "+AE1 +hN2\n");

    JsonNode page = server.get(table.path() + "/replay?from=1&limit=1").json();

    assertThat(page.get("total").asInt()).isEqualTo(3);
    assertThat(page.get("steps")).hasSize(1);
    assertThat(page.at("/steps/0/move").asText()).isEqualTo("+AE1");
    assertThat(page.at("/steps/0/game/position").asText()).isEqualTo("b.;BA");
  }

  @Test
  void deletingNeedsTheHostsPin() {
    Created table = server.create(NEKO);

    assertThat(server.send("DELETE", table.path(), "").outcome()).isEqualTo("401 wrong-pin");
    server.send("DELETE", table.path(), "", PIN).expect(204);

    assertThat(server.get(table.path()).outcome()).isEqualTo("404 unknown-table");
    assertThat(server.send("DELETE", table.path(), "", PIN).status()).isEqualTo(404);
  }

  private List<String> found(String query) {
    return server.get("/api/tables" + query).json().get("tables").findValuesAsText("id");
  }
}
