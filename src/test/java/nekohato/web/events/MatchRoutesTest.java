package nekohato.web.events;

import static nekohato.web.events.EventServer.at;
import static nekohato.web.events.EventServer.host;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nekohato.testing.Client;
import nekohato.testing.Watch;
import nekohato.web.events.EventServer.Room;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchRoutesTest {
  @TempDir static Path data;
  private static EventServer server;

  private Room room;
  private JsonNode table;
  private int first;
  private String red;
  private String green;

  @BeforeAll
  static void start() {
    server = new EventServer(data);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void startARound() {
    room = server.create("{'game':'doves','clockSeconds':6000,'roundMinutes':30}", 4);
    table = room.start(1).at("/tables/0");
    first = table.at("/players/0").asInt();
    red = room.claim(first);
    green = room.claim(table.at("/players/1").asInt());
  }

  @Test
  void aNameIsBoundToOnePhoneUntilItIsFreed() {
    String claim = "/players/" + first + "/claim";
    assertThat(room.claim(first)).isEqualTo(red);
    assertThat(room.send("", claim, "{'key':'some other phone, later'}").outcome())
        .isEqualTo("409 name-claimed");
    assertThat(
            server
                .http()
                .get(room.path + "/me", Client.bearer(green))
                .json()
                .at("/seat/seat")
                .asText())
        .isEqualTo("green");
    assertThat(room.get("").toString()).doesNotContain(red, room.organiser, room.referee);
    for (String part : List.of("/players/" + first + "/free", "/players", "/apart")) {
      assertThat(room.send(green, part, "{'groups':[]}").outcome()).isEqualTo("403 referee-only");
    }

    room.change("/players/" + first + "/free", "");

    room.send("", claim, "{'key':'some other phone, later'}").expect(200);
    server.http().get(room.path + "/me", Client.bearer(red)).expect(401);
  }

  @Test
  void aReportStandsOnceAnOpponentConfirmsIt() {
    String stranger = room.claim(room.tables().get(1).at("/players/0").asInt());
    assertThat(room.send(stranger, at(table, "result"), "{'places':[1,2]}").outcome())
        .isEqualTo("403 not-your-table");
    String wrong = report(red, "[2,1]");
    String right = report(room.seatOf(red).playerToken(), "[1,2]");
    assertThat(state()).isEqualTo("reported");
    assertThat(room.points(first)).isZero();

    assertThat(room.send(red, at(table, "confirm"), right).outcome()).isEqualTo("403 own-report");
    assertThat(room.send(green, at(table, "confirm"), wrong).outcome())
        .isEqualTo("409 report-changed");
    room.send(green, at(table, "confirm"), right).expect(200);

    assertThat(room.points(first)).isEqualTo(1);
    assertThat(room.send(green, at(table, "result"), "{'places':[2,1]}").outcome())
        .isEqualTo("403 result-final");
    assertThat(room.send(green, at(table, "reopen"), "").outcome()).isEqualTo("403 referee-only");
    room.send(room.referee, at(table, "reopen"), "").expect(200);
    assertThat(room.points(first)).isZero();

    report(red, "[1,1]");
    room.send(green, at(table, "result"), "{'places':[2,2]}").expect(200);
    assertThat(room.points(first)).isEqualTo(0.5);
  }

  @Test
  void aGameCountsAsSoonAsItEndsAndUntilTheRefereeReopensIt() {
    var seat = room.seatOf(green);
    server.http().change(seat, seat.playerToken(), "moves", Map.of("move", "+AE1")).expect(200);
    server
        .http()
        .change(seat, seat.playerToken(), "moves", Map.of("move", "resign green"))
        .expect(200);
    assertThat(room.points(first)).isEqualTo(1);
    assertThat(room.tables().get(0).at("/result/source").asText()).isEqualTo("game");

    server.http().change(seat, green, "undo", Map.of()).expect(401);
    assertThat(room.send(room.referee, at(table, "reopen"), "").outcome())
        .isEqualTo("409 game-finished");
    server.http().change(seat, room.referee, "undo", Map.of()).expect(200);

    assertThat(room.points(first)).isZero();
    server.http().change(seat, seat.playerToken(), "moves", Map.of("move", "+hN2")).expect(200);
  }

  @Test
  void aResultComesFromAGameThatWasScoredElsewhere() {
    Room neko = server.create("{'game':'neko'}", 2);
    JsonNode pod = neko.start(1).at("/tables/0");
    String board = "game: neko\\nplayers: A, B\\nroll 2 2\\nroll 5 5\\n";
    assertThat(neko.send(neko.referee, at(pod, "result"), "{'record':'" + board + "'}").outcome())
        .isEqualTo("400 bad-result");

    JsonNode result =
        neko.change(at(pod, "result"), "{'record':'" + board + "leave 1P\\nend'}")
            .at("/round/tables/0/result");

    assertThat(result.get("places").toString()).isEqualTo("[2,1]");
    assertThat(result.get("scores").toString()).isEqualTo("[0,0]");
  }

  @Test
  void aCallPausesTheClockUntilItIsAnswered() {
    var seat = room.seatOf(red);
    server.http().play(seat, "+AE1");
    try (var watch = Watch.events(server.http(), room.path + "/events")) {
      room.send(seat.playerToken(), at(table, "call"), "").expect(200);
      room.send(green, at(table, "call"), "").expect(200);
      assertThat(
              Stream.generate(watch::next)
                  .limit(10)
                  .map(it -> it.at("/round/tables/0/state").asText())
                  .anyMatch("calling"::equals))
          .isTrue();
    }
    assertThat(server.http().state(seat).at("/clocks/running").asBoolean()).isFalse();
    assertThat(room.send(green, at(table, "answer"), "").outcome()).isEqualTo("403 referee-only");

    room.send(room.referee, at(table, "answer"), "").expect(200);

    assertThat(state()).isEqualTo("playing");
    assertThat(server.http().state(seat).at("/clocks/running").asBoolean()).isTrue();
  }

  @Test
  void aTableIsSlowWhenItsMovesStopOrTheRoundIsOver() {
    server.http().play(room.seatOf(red), "+AE1");
    server.nanos.addAndGet(Duration.ofMinutes(6).toNanos());
    assertThat(room.get("").findValuesAsText("state")).containsExactly("slow", "playing");
    server.nanos.addAndGet(Duration.ofMinutes(24).toNanos());
    assertThat(room.get("").findValuesAsText("state")).containsExactly("slow", "slow");
  }

  @Test
  void anInvitedRefereeHasThisEventsTablesUntilRevoked() {
    Room other = server.create("{'game':'doves'}", 2);
    String refusals = room.seatOf(red).path() + "/refusals";
    server.http().get(refusals, Client.bearer(room.referee)).expect(200);
    server.http().get(refusals, host()).expect(200);
    server.http().get(refusals, Client.bearer(other.organiser)).expect(401);
    server.http().get(room.path + "/tokens", Client.bearer(room.referee)).expect(403);

    String next = room.change("/tokens", "").get("refereeToken").asText();

    server.http().get(refusals, Client.bearer(room.referee)).expect(401);
    server.http().get(refusals, Client.bearer(next)).expect(200);
  }

  @Test
  void theAnalysisBoardIsShutOnlyDuringARound() {
    room.change("/settings", "{'settings':{'shutAnalysis':true}}");
    assertThat(server.http().post("/api/analysis/position", "{}").outcome())
        .isEqualTo("403 analysis-shut");
    room.finishRound();
    assertThat(server.http().post("/api/analysis/position", "{}").status()).isNotEqualTo(403);
  }

  /** Returns the body that confirms it. */
  private String report(String token, String places) {
    JsonNode event =
        room.send(token, at(table, "result"), "{'places':" + places + "}").expect(200).json();
    return "{'report':" + event.at("/round/tables/0/report/id") + "}";
  }

  private String state() {
    return room.tables().get(0).get("state").asText();
  }
}
