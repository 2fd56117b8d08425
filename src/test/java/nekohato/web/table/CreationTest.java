package nekohato.web.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import nekohato.record.GameRecord;
import nekohato.store.Write;
import nekohato.table.EventTable;
import nekohato.table.NewTable;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.web.ServerFixture;
import nekohato.web.http.Api;
import org.junit.jupiter.api.Test;

class CreationTest extends ServerFixture {
  private static final String[] KEY = {"Idempotency-Key", "0123456789abcdef"};

  @Test
  void aKeyedCreationIsSafeToSendAgainAndGivesNoLaterTokens() {
    String path = withOptions("{\"clockSeconds\":60,\"clockStart\":\"first-move\"}");
    JsonNode made = server.post(path, DOVES, KEY).expect(201).json();
    String table = "/api/tables/" + made.get("id").asText();
    server.post(table + "/recover", Map.of(), PIN).expect(200);
    restart();

    assertThat(server.post(path, DOVES, KEY).expect(200).json()).isEqualTo(made);
    assertThat(server.get(table).json().at("/clocks/waiting").asBoolean()).isTrue();
    assertThat(server.post(path, NEKO, KEY).outcome()).isEqualTo("409 key-reused");
    assertThat(server.post("/api/tables", DOVES, KEY).outcome()).isEqualTo("409 key-reused");
    assertThat(server.post(path, DOVES, KEY[0], "1").outcome()).isEqualTo("400 unreadable");
    for (String bad : List.of("[]", "{\"help\":1}", "{\"clockSeconds\":-1}", "{\"x\":true}")) {
      assertThat(server.post(withOptions(bad), DOVES).outcome()).isEqualTo("400 unreadable");
    }
    assertThat(server.get("/api/tables").json().get("tables")).hasSize(1);
  }

  @Test
  void aReusedKeyWithOtherOptionsIsRefused() {
    Created table = server.create(DOVES);
    server
        .change(table, "options", Map.of("key", "k", "options", Map.of("help", true)))
        .expect(200);
    server.change(table, "options", Map.of("options", Map.of("turnSeconds", 30))).expect(200);
    restart();

    server
        .change(table, "options", Map.of("key", "k", "options", Map.of("help", true)))
        .expect(200);
    assertThat(
            server
                .change(table, "options", Map.of("key", "k", "options", Map.of("help", false)))
                .outcome())
        .isEqualTo("409 key-reused");
  }

  @Test
  void anImportKeepsItsDateLengthAndIdentityButGetsNoStoredLink() {
    Created first =
        server.create(DOVES + "date: 2024-01-02T03:04:05Z\nlength: 0:42:00\nresign red");
    String record = server.get(first.path() + "/record").text();

    Reply again = server.post("/api/tables?ifNew=true", record);
    Created copy = server.create(record);

    assertThat(again.outcome()).isEqualTo("409 already-stored");
    assertThat(again.json().get("id").asText()).isEqualTo(first.id());
    assertThat(server.get(first.path() + "/role", bearer(copy.refereeToken())).status())
        .isEqualTo(401);
    assertThat(server.get(copy.path() + "/record").text()).isEqualTo(record);
    JsonNode summary = server.get("/api/tables?ids=" + copy.id()).json().at("/tables/0");
    assertThat(summary.get("startedAt").asLong()).isEqualTo(1704164645000L);
    assertThat(summary.get("durationMillis").asLong()).isEqualTo(42 * 60_000);
  }

  @Test
  void aRematchTakesEachPhoneToItsPlayersNewSeat() {
    Created old = server.create(DOVES + "resign red");
    String red =
        server
            .get(old.path() + "/seats", bearer(old.playerToken()))
            .json()
            .at("/seatTokens/red")
            .asText();
    String path = "/api/tables?rematchOf=" + old.id();
    String swapped = "game: doves\nplayers: 민준, Aki";
    assertThat(server.get(old.path() + "/seats", bearer(red)).status()).isEqualTo(403);
    assertThat(server.get(old.path() + "/rematch", bearer(red)).outcome())
        .isEqualTo("404 no-rematch");
    assertThat(server.post(path, swapped).status()).isEqualTo(401);

    JsonNode next = server.post(path, swapped, bearer(old.playerToken())).expect(201).json();
    restart();

    assertThat(server.state(old).get("rematch")).isEqualTo(next.get("id"));
    assertThat(server.get(old.path() + "/rematch", bearer(red)).json().get("token"))
        .isEqualTo(next.at("/seatTokens/green"));
    assertThat(server.post(path, swapped, bearer(red)).outcome()).isEqualTo("409 rematch-exists");
  }

  @Test
  void theHostRefereesOutsideEventsAndTheirRefereesInsideAndNoLinkIsLost() {
    Created table = server.create(DOVES);
    var wanted = NewTable.of(GameRecord.read(DOVES)).at(new EventTable("cup", 1, 1));
    String inEvent =
        "/api/tables/"
            + server.api().tables().createAll(List.of(wanted), ids -> Write.NOTHING).get(0).id();
    server.api().addReferees((context, place) -> place.id().equals(Api.bearer(context)));
    server.change(table, table.playerToken(), "moves", Map.of("move", "+hN2")).expect(422);

    assertThat(server.get(table.path() + "/refusals", PIN).json().at("/refusals/0/move").asText())
        .isEqualTo("+hN2");
    assertThat(server.get(inEvent + "/role", PIN).status()).isEqualTo(401);
    assertThat(server.get(inEvent + "/role", bearer("cup")).text()).contains("referee");
    assertThat(server.get(table.path() + "/role", bearer("cup")).status()).isEqualTo(401);
    server.play(table, "+AE1");
  }

  @Test
  void aSearchFindsNamesAndNotTheGamesCode() {
    server.create(NEKO);
    Created kofi = server.create("game: doves\nplayers: Kofi, Ben");

    assertThat(server.get("/api/tables?q=Ko").json().findValuesAsText("id"))
        .containsExactly(kofi.id());
    assertThat(server.get("/api/tables?game=neko&q=ben").json().get("tables")).hasSize(1);
  }

  private static String withOptions(String json) {
    return "/api/tables?options=" + URLEncoder.encode(json, UTF_8);
  }
}
