package nekohato.web.table;

import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import nekohato.store.RawLogs;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.web.ServerFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Logs that another release wrote, or that today's rules disagree with. */
class StoredGamesTest extends ServerFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 | "role"      | "mood":"calm","role" | unknown-entry | 1 | +hN2
          2 | "v":2       | "v":3                | unknown-entry | 1 | +hN2
          2 | "move","    | "castle","           | unknown-entry | 1 | unknown entry
          2 | {           | not JSON             | unknown-entry | 1 | unknown entry
          0 | "secret"    | "new":1,"secret"     | unknown-entry | 0 | +hN2
          2 | +hN2        | +hN9                 | refused-move  | 1 | +hN9
          2 | +hN2        | gibberish            | refused-move  | 1 | gibberish
          """)
  void aTableOpensReadOnlyAtItsValidPrefixAndIsExportedWhole(
      int revision, String from, String to, String reason, int moves, String exported) {
    Created table = server.create(DOVES);
    server.play(table, "+AE1", "+hN2", "+TW1");
    rewrite(revision, from, to);

    JsonNode state = server.state(table);

    assertThat(state.at("/readOnly/reason").asText()).isEqualTo(reason);
    assertThat(state.get("moveCount").asInt()).isEqualTo(moves);
    assertThat(state.get("revision").asInt()).isEqualTo(3);
    assertThat(server.get(table.path() + "/replay").json().get("steps")).hasSize(moves + 1);
    assertThat(server.change(table, "undo", Map.of()).outcome()).isEqualTo("409 read-only");
    assertThat(server.get(table.path() + "/record").text())
        .containsSubsequence("+AE1", exported, "+TW1");
    server.send("DELETE", table.path(), "", PIN).expect(204);
  }

  @Test
  void aTableWhoseHeadersAreRefusedCanStillBeExported() {
    Created table = server.create(DOVES);
    server.play(table, "+AE1");
    rewrite(0, "returns: on", "returns: twice");

    assertThat(server.get(table.path()).outcome()).isEqualTo("500 unreadable-table");
    assertThat(server.get(table.path() + "/record").text()).contains("returns: twice", "+AE1");
  }

  @Test
  void aRequestThatRelease100KeptAsTypedIsStillKnown() {
    Created table = server.create("game: neko\nplayers: A, B");
    String typed = "roll" + ",".repeat(60_000) + "1 1";
    var request = Map.of("move", typed, "revision", 0, "key", "k");
    server.post(table.path() + "/moves", request, bearer(table.playerToken())).expect(200);
    assertThat(server.api().tables().store().logs().bytes(table.id())).isLessThan(1000);
    RawLogs.execute(
        server.api().tables().store(),
        "UPDATE entries SET body = json_set(json_remove(body, '$.v', '$.digest'), '$.asked', ?)"
            + " WHERE revision = 1",
        "move " + typed);
    restart();

    Reply retry = server.post(table.path() + "/moves", request, bearer(table.playerToken()));

    assertThat(retry.expect(200).json().get("moveCount").asInt()).isOne();
  }

  private void rewrite(int revision, String from, String to) {
    String sql = "UPDATE entries SET body = replace(body, ?, ?) WHERE revision = ?";
    RawLogs.execute(server.api().tables().store(), sql, from, to, revision);
    restart();
  }
}
