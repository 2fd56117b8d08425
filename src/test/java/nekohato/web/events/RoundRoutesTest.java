package nekohato.web.events;

import static nekohato.web.events.EventServer.at;
import static nekohato.web.events.EventServer.host;
import static nekohato.web.events.EventServer.numbers;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nekohato.testing.Client;
import nekohato.tournament.Standings;
import nekohato.tournament.Trf;
import nekohato.web.events.EventServer.Room;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundRoutesTest {
  private static final String DOVES = "{'game':'doves'}";

  @TempDir static Path data;
  private static EventServer server;

  @BeforeAll
  static void start() {
    server = new EventServer(data);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aSwissEventFollowsArrivalsAndDepartures() {
    Room room = server.create("{'game':'doves','title':'Café cup'}", 14);
    room.change("/apart", "{'groups':[[1,8],[2,3,9]]}");
    room.start(1);
    room.finishRound();
    room.change("/players", "{'players':[{'name':'=Late'}]}");
    int bye = room.start(2).at("/byes/0").asInt();
    room.finishRound();
    room.change("/players/5/presence", "{'present':false}");
    room.change("/players/6/round-off", "{'halfPoint':true}");
    assertThat(everybody(room.start(3))).hasSize(13).doesNotContain(5, 6);
    room.finishRound();
    room.change("/players/5/presence", "{'present':true}");
    assertThat(everybody(room.start(4))).hasSize(15);
    room.finishRound();

    assertThat(room.get("").get("status").asText()).isEqualTo("finished");
    assertThat(room.send(room.organiser, "/rounds", "{'round':5}").outcome())
        .isEqualTo("409 no-more-rounds");
    assertThat(pairs(room))
        .doesNotHaveDuplicates()
        .doesNotContain(Set.of(1, 8), Set.of(2, 3), Set.of(2, 9), Set.of(3, 9));
    assertThat(room.get("/rounds").findValues("byes").stream().flatMap(it -> numbers(it).stream()))
        .hasSize(3)
        .doesNotHaveDuplicates();
    assertThat(room.standing(1).get("rank").asInt()).isEqualTo(1);
    assertThat(room.points(1)).isEqualTo(4);
    assertThat(room.standing(bye).at("/working/1/kind").asText()).isEqualTo("bye");
    assertThat(room.standing(6).at("/working/2/kind").asText()).isEqualTo("half-bye");
    assertThat(room.standing(15).at("/working/0/kind").asText()).isEqualTo("absent");

    var exported =
        Standings.of(Trf.read(server.http().get(room.path + "/report.trf").bytes()).crosstable());
    assertThat(exported)
        .hasSize(15)
        .allSatisfy(
            line -> {
              assertThat(room.points(line.number())).isEqualTo(line.points());
              assertThat(room.standing(line.number()).at("/tieBreaks/1").asDouble())
                  .isEqualTo(line.buchholz());
            });
    assertThat(server.http().get(room.path + "/standings.csv").text())
        .startsWith(
            "\uFEFFrank,number,name,note,points,buchholz_cut1,buchholz,sonneborn_berger,wins,left\r\n1,1,\"Guest 1\",\"\",4,")
        .contains(",15,\"'=Late\",");
    assertThat(server.http().get(room.path + "/results.csv").text().lines())
        .hasSize(1 + 14 + 15 + 13 + 15);
  }

  @Test
  void aRoundStartsOnceHoweverOftenItIsPressed() {
    Room room = server.create(DOVES, 6);
    int before = server.http().api().tables().store().listings().count();

    Stream.generate(
            () ->
                CompletableFuture.supplyAsync(
                    () -> room.start(1), task -> new Thread(task).start()))
        .limit(4)
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(server.http().api().tables().store().listings().count()).isEqualTo(before + 3);
    assertThat(room.send(room.referee, "/rounds", "{'round':3}").outcome())
        .isEqualTo("409 wrong-round");
    room.change(at(room.tables().get(1), "result"), "{'places':[1,1]}");
    var warning = room.send(room.referee, "/rounds", "{'round':2,'key':'k'}");
    assertThat(warning.outcome()).isEqualTo("409 games-running");
    assertThat(warning.text()).contains("(2): 1, 3.");
    JsonNode next = room.change("/rounds", "{'round':2,'key':'k','force':true}");
    assertThat(next.get("unfinished").findValuesAsText("state")).containsExactly("slow", "slow");
  }

  @Test
  void anOldResultIsCorrectedAndARoundUndone() {
    Room room = server.create(DOVES, 4);
    JsonNode old = room.start(1).at("/tables/0");
    room.finishRound();
    JsonNode tables = room.start(2).get("tables");
    var begun = new Client.Created(tables.at("/0/id").asText(), room.referee, "");
    server.http().play(begun, "+AE1");

    room.change(at(old, "result"), "{'forfeits':[1]}");
    assertThat(room.standing(1).at("/working/0/kind").asText()).isEqualTo("forfeit-loss");
    assertThat(room.points(3)).isEqualTo(1);

    assertThat(room.send(room.referee, "/rounds/undo", "{'round':2}").outcome())
        .isEqualTo("403 organiser-only");
    assertThat(room.send(room.organiser, "/rounds/undo", "{'round':2}").outcome())
        .isEqualTo("409 round-in-use");
    room.change("/rounds/undo", "{'round':2,'force':true}");
    JsonNode again = room.change("/rounds/undo", "{'round':2,'force':true}");
    assertThat(again.at("/round/number").asInt()).isEqualTo(1);
    assertThat(again.get("status").asText()).isEqualTo("between");
    server.http().get(begun.path()).expect(200);
    server.http().get("/api/tables/" + tables.at("/1/id").asText()).expect(404);
  }

  @Test
  void playersAreSwappedByHand() {
    Room room = server.create(DOVES, 5);
    assertThat(room.start(1).get("byes").toString()).isEqualTo("[5]");
    String old = room.tables().get(0).get("id").asText();

    JsonNode round = room.change("/swap", "{'round':1,'players':[1,5]}").get("round");
    assertThat(round.get("byes").toString()).isEqualTo("[1]");
    assertThat(
            server
                .http()
                .get("/api/tables/" + round.at("/tables/0/id").asText())
                .json()
                .get("players")
                .findValuesAsText("name"))
        .containsExactlyInAnyOrder("Guest 5", "Guest 3");
    server.http().get("/api/tables/" + old).expect(404);

    room.change("/players", "{'players':[{'name':'Late'}]}");
    round = room.change("/swap", "{'round':1,'players':[1,6]}").get("round");
    assertThat(round.at("/tables/2/players").toString()).isEqualTo("[1,6]");
    assertThat(round.get("byes")).isEmpty();

    room.finishRound();
    assertThat(room.send(room.referee, "/swap", "{'round':1,'players':[1,2]}").outcome())
        .isEqualTo("409 table-in-use");
    room.start(2);
    int rival =
        room.tables().stream()
            .map(it -> numbers(it.get("players")))
            .filter(it -> it.contains(1))
            .flatMap(List::stream)
            .filter(it -> it != 1)
            .findFirst()
            .orElseThrow();
    assertThat(
            room.send(room.referee, "/swap", "{'round':2,'players':[6," + rival + "]}").outcome())
        .isEqualTo("409 rematch");
  }

  @Test
  void aRoundRobinGoesOnUntilALateEntryHasMetEverybody() {
    Room room = server.create("{'game':'doves','format':'round-robin'}", 5);
    room.change("/players/2/presence", "{'present':false}");
    assertThat(room.get("").get("length").asInt()).isEqualTo(3);
    room.start(1);
    room.finishRound();
    room.change("/players", "{'players':[{'name':'Late'}]}");
    for (int round = 2; !room.get("").get("status").asText().equals("finished"); round++) {
      room.start(round);
      room.finishRound();
    }

    assertThat(pairs(room)).hasSize(10).doesNotHaveDuplicates();
    assertThat(room.get("").get("standings").findValuesAsText("points"))
        .containsExactly("4.0", "3.0", "2.0", "1.0", "0.0");
    assertThat(room.get("").get("tieBreaks").toString())
        .isEqualTo("[\"sonnebornBerger\",\"wins\"]");
  }

  @Test
  void aNekoEventSeatsEverybodyOnTheBoxesAtHand() {
    Room room =
        server.create(
            "{'game':'neko','boxes':2,'lastRoundByStanding':true,'rules':{'edition':'revised'}}",
            19);
    assertThat(room.send(room.referee, "/rounds", "{'round':1}").outcome())
        .isEqualTo("409 too-few-boxes");
    room.change("/settings", "{'settings':{'boxes':4}}");

    JsonNode tables = room.start(1).get("tables");
    assertThat(tables.findValues("players"))
        .extracting(JsonNode::size)
        .containsExactlyInAnyOrder(5, 5, 5, 4);
    assertThat(server.http().get("/api/tables/" + tables.at("/0/id").asText() + "/record").text())
        .contains("edition: revised", "discarded: unknown");
    room.finishRound();
    assertThat(
            room.get("").get("standings").findValuesAsText("points").stream().filter("1.0"::equals))
        .hasSize(4);

    room.start(2);
    JsonNode table = room.tables().get(0);
    int absent = table.at("/players/0").asInt();
    double before = room.points(absent);
    assertThat(
            room.send(room.referee, at(table, "result"), "{'forfeits':[" + absent + "]}").outcome())
        .isEqualTo("400 bad-result");
    List<Integer> places = IntStream.rangeClosed(1, table.get("players").size()).boxed().toList();
    room.change(at(table, "result"), "{'forfeits':[" + absent + "],'places':" + places + "}");
    assertThat(room.points(absent)).isEqualTo(before);
    assertThat(room.standing(table.at("/players/1").asInt()).at("/working/1/points").asDouble())
        .isEqualTo(1);
    room.finishRound();

    List<Integer> leaders =
        room.get("").get("standings").findValues("player").stream()
            .limit(4)
            .map(JsonNode::asInt)
            .toList();
    assertThat(numbers(room.start(3).at("/tables/0/players")))
        .containsExactlyInAnyOrderElementsOf(leaders);
    assertThat(server.http().get(room.path + "/report.trf").outcome())
        .isEqualTo("409 two-players-only");
    assertThat(room.send(room.organiser, "/end", "").outcome()).isEqualTo("409 games-running");
    assertThat(room.change("/end", "{'force':true}").get("status").asText()).isEqualTo("finished");
  }

  @Test
  void badInputIsRefusedByName() {
    Map.of(
            "{'settings':{}}", "game",
            "{'settings':{'game':'chess'}}", "chess",
            "{'settings':{'game':'neko','format':'swiss'}}", "format",
            "{'settings':{'game':'doves','rounds':'4'}}", "rounds",
            "{'settings':{'game':'doves','clockSeconds':-1}}", "clockSeconds",
            "{'settings':{'game':'doves','rules':{'players':'A, B'}}}", "players",
            "{'settings':{'game':'doves','rules':{'returns':'maybe'}}}", "maybe",
            "{'settings':{'game':'doves'},'players':[null]}", "players",
            "{'settings':{'game':'doves'},'players':[{'name':' '}]}", "Type a name",
            "[]", "body")
        .forEach(
            (body, word) ->
                assertThat(
                        server
                            .http()
                            .post("/api/events", body.replace('\'', '"'), host())
                            .expect(400)
                            .json()
                            .get("message")
                            .asText())
                    .contains(word)
                    .doesNotContain("Line"));
    assertThat(server.http().post("/api/events", "{}").status()).isEqualTo(401);

    Room room = server.create(DOVES, List.of("Ben, \"Jr\" #2"));
    assertThat(room.send(room.referee, "/rounds", "{'round':1}").outcome())
        .isEqualTo("409 too-few-players");
    assertThat(room.send(room.referee, "/players/x/free", "").outcome())
        .isEqualTo("404 unknown-player");
    assertThat(room.send(room.referee, "/apart", "{'groups':[[1,7]]}").outcome())
        .isEqualTo("404 unknown-player");
    room.change("/players", "{'players':[{'name':'Mia'}]}");
    assertThat(room.send(room.referee, "/players", "{'players':[{'name':'ＭＩＡ'}]}").outcome())
        .isEqualTo("409 already-entered");
    String table = room.start(1).at("/tables/0/id").asText();
    assertThat(
            server
                .http()
                .get("/api/tables/" + table)
                .json()
                .get("players")
                .findValuesAsText("name"))
        .contains("Ben, \"Jr\" #2");
    assertThat(room.send(room.organiser, "/settings", "{'settings':{'game':'neko'}}").outcome())
        .isEqualTo("409 already-started");
  }

  private static List<Integer> everybody(JsonNode round) {
    return Stream.concat(round.findValues("players").stream(), Stream.of(round.get("byes")))
        .flatMap(it -> numbers(it).stream())
        .toList();
  }

  private static List<Set<Integer>> pairs(Room room) {
    return room.get("/rounds").findValues("players").stream()
        .map(it -> Set.copyOf(numbers(it)))
        .toList();
  }
}
