package nekohato.web.table;

import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.web.ServerFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayRoutesTest extends ServerFixture {
  private static final String ROAD = "1P road 4-2 ES";

  private Created table;

  @BeforeEach
  void create() {
    table = server.create(NEKO);
  }

  @Test
  void aMoveAnswersWithTheNewStateAndEntersTheRecord() {
    JsonNode state = move("１ｐ Road 4ー2 se", 0, "a").expect(200).json();

    assertThat(state.get("revision").asLong()).isEqualTo(1);
    assertThat(state.get("turn").asText()).isEqualTo("2P");
    assertThat(state.get("lastMove").asText()).isEqualTo(ROAD);
    assertThat(server.get(table.path() + "/record").text()).contains("さくら").endsWith(ROAD + "\n");
  }

  @Test
  void aRefusalNamesTheRuleAndTheCellsInThePhonesLanguage() {
    Reply refused =
        server.post(
            table.path() + "/moves",
            Map.of("move", "1P road 2-2 NS", "revision", 0),
            "Authorization",
            "Bearer " + table.playerToken(),
            "Accept-Language",
            "fr, ko-KR;q=0.8, en;q=0.5");

    assertThat(refused.outcome()).isEqualTo("422 not-connected");
    assertThat(refused.json().at("/cells/0").asText()).isEqualTo("2-2");
    assertThat(refused.json().get("message").asText()).containsPattern("\\p{IsHangul}");
    assertThat(server.state(table).get("revision").asLong()).isZero();
  }

  @Test
  void aRetryChangesNothingEvenAfterAnUndoAndARestart() {
    move(ROAD, 0, "a").expect(200);
    assertThat(move(ROAD, 0, "a").json().get("revision").asLong()).isEqualTo(1);

    server.change(table, "undo", Map.of()).expect(200);
    restart();

    JsonNode again = move(ROAD, 0, "a").expect(200).json();
    assertThat(again.get("revision").asLong()).isEqualTo(2);
    assertThat(again.get("turn").asText()).isEqualTo("1P");
    assertThat(move("1P road 4-4 EW", 2, "a").outcome()).isEqualTo("409 key-reused");
  }

  @Test
  void aRefusedRequestsKeyCanBeUsedAgain() {
    move("2P road 5-2 S", 0, "a").expect(422);

    assertThat(move(ROAD, 0, "a").outcome()).isEqualTo("200");
  }

  @Test
  void ofMovesSentAtOnceOneWinsAndTheOthersAreTold() {
    List<CompletableFuture<Reply>> sent =
        IntStream.range(0, 8)
            .mapToObj(
                phone ->
                    CompletableFuture.supplyAsync(
                        () -> move(ROAD, 0, "phone " + phone), task -> new Thread(task).start()))
            .toList();

    assertThat(sent.stream().map(reply -> reply.join().outcome()))
        .containsOnly("200", "409 stale-revision")
        .containsOnlyOnce("200");
  }

  @Test
  void eachRoleMayDoItsOwnPartOnly() {
    JsonNode seats = tokens(table.refereeToken()).json().get("seatTokens");
    String first = seats.get("1P").asText();
    String second = seats.get("2P").asText();
    String stranger = server.create(NEKO).refereeToken();

    assertThat(server.post(table.path() + "/moves", Map.of()).outcome())
        .isEqualTo("401 unauthorized");
    assertThat(as(stranger, "moves", ROAD)).isEqualTo("401 unauthorized");
    assertThat(as(second, "moves", ROAD)).isEqualTo("403 not-your-seat");
    assertThat(as(first, "moves", ROAD)).isEqualTo("200");
    for (String action : List.of("undo", "redo", "revoke")) {
      assertThat(as(table.playerToken(), action, "")).isEqualTo("403 referee-only");
    }
    for (String ruling : List.of("end", "leave 1P", "correct deck 3", "allow 2P road 2-2 NS")) {
      assertThat(as(table.playerToken(), "moves", ruling)).isEqualTo("403 referee-only");
    }
    assertThat(tokens(table.playerToken()).outcome()).isEqualTo("403 referee-only");
    assertThat(as(second, "takeback", "")).isEqualTo("403 not-your-move");
    assertThat(as(first, "takeback", "")).isEqualTo("200");
    assertThat(as(first, "takeback", "")).isEqualTo("422 nothing-to-take-back");
  }

  @Test
  void oneSeatMayResignButNotAgreeADrawAlone() {
    table = server.create(DOVES);
    String red = tokens(table.refereeToken()).json().at("/seatTokens/red").asText();

    assertThat(as(red, "moves", "draw")).isEqualTo("403 not-your-seat");
    assertThat(as(red, "moves", "resign green")).isEqualTo("403 not-your-seat");
    assertThat(as(red, "moves", "resign red")).isEqualTo("200");
  }

  @Test
  void revokedAndLostLinksStopWorkingForGood() {
    server.change(table, "revoke", Map.of()).expect(200);
    String player = tokens(table.refereeToken()).json().get("playerToken").asText();
    assertThat(server.post(table.path() + "/recover", "").outcome()).isEqualTo("401 wrong-pin");
    String referee =
        server.post(table.path() + "/recover", "", PIN).json().get("refereeToken").asText();
    restart();

    assertThat(role(table.playerToken()).status()).isEqualTo(401);
    assertThat(role(table.refereeToken()).status()).isEqualTo(401);
    assertThat(role(player).json().get("role").asText()).isEqualTo("player");
    assertThat(role(referee).json().get("role").asText()).isEqualTo("referee");
  }

  @Test
  void aTrialScoresAMoveWithoutPlayingIt() {
    Reply trial = server.post(table.path() + "/try", Map.of("move", "1P god 1P 2P"));

    assertThat(trial.json().at("/players/0/base").asText()).isEqualTo("6-2");
    assertThat(server.state(table).at("/players/0/base").asText()).isEqualTo("4-3");
    assertThat(server.post(table.path() + "/try", Map.of("move", "1P trade 1P")).outcome())
        .isEqualTo("422 same-player");
  }

  @Test
  void optionsChangeOnlyWhatTheyName() {
    options(Map.of("turnSeconds", 30)).expect(200);
    JsonNode options = options(Map.of("hideScores", true)).json().get("options");

    assertThat(options.get("turnSeconds").asInt()).isEqualTo(30);
    assertThat(options.get("hideScores").asBoolean()).isTrue();
    for (Map<String, ?> bad :
        List.<Map<String, ?>>of(
            Map.of("colour", 1), Map.of("turnSeconds", -1), Map.of("help", "yes"))) {
      assertThat(options(bad).expect(400).json().get("message").asText())
          .contains(bad.keySet().iterator().next());
    }
  }

  @Test
  void unreadableRequestsAreTurnedDown() {
    for (String body :
        List.of(
            "",
            "null",
            "[]",
            "{",
            "{\"revision\":0}",
            "{\"move\":\"" + ROAD + "\"}",
            "{\"move\":\"" + ROAD + "\",\"revision\":0.5}",
            "{\"move\":\"" + ROAD + "\",\"revision\":\"0\"}",
            "{\"move\":\"" + ROAD + "\",\"revision\":0} {}",
            "{\"move\":\"" + ROAD + "\",\"revision\":0,\"key\":\"\\ud800\"}",
            "{\"move\":\"" + ROAD + "\",\"revision\":0,\"by\":\"" + "x".repeat(41) + "\"}",
            "{\"move\":\"" + ROAD + "\\n2P road 5-2 S\",\"revision\":0}",
            "{\"move\":\"roll 7 1\",\"revision\":0}",
            "{\"move\":\"1P dance\",\"revision\":0}")) {
      Reply reply = server.post(table.path() + "/moves", body, bearer(table.playerToken()));
      assertThat(reply.outcome()).as(body).isEqualTo("400 unreadable");
    }
  }

  private Reply move(String move, long revision, String key) {
    return server.post(
        table.path() + "/moves",
        Map.of("move", move, "revision", revision, "key", key),
        bearer(table.playerToken()));
  }

  private String as(String token, String action, String move) {
    return server.change(table, token, action, Map.of("move", move)).outcome();
  }

  private Reply tokens(String token) {
    return server.get(table.path() + "/tokens", bearer(token));
  }

  private Reply role(String token) {
    return server.get(table.path() + "/role", bearer(token));
  }

  private Reply options(Map<String, ?> options) {
    return server.change(table, "options", Map.of("options", options));
  }
}
