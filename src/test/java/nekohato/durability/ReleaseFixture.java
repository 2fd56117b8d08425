package nekohato.durability;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nekohato.durability.ReleaseRoom.Page;
import nekohato.event.Events;
import nekohato.follow.lesson.Lessons;
import nekohato.game.Roll;
import nekohato.people.Roster;
import nekohato.store.Store;
import nekohato.table.Role;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.web.archive.ArchiveRoutes;
import nekohato.web.archive.ProfileRoutes;
import nekohato.web.board.LessonRoutes;
import nekohato.web.events.EventRoutes;
import nekohato.web.people.PeopleRoutes;
import nekohato.web.people.RosterLookup;

/**
 * Keeps a database of this release, with the answers that it gives. Run it once for each release:
 *
 * <pre>
 * mvn test-compile exec:java -Dexec.classpathScope=test \
 *   -Dexec.mainClass=nekohato.durability.ReleaseFixture -Dexec.args=VERSION
 * </pre>
 */
public final class ReleaseFixture {
  static final Path RELEASES = Path.of("src/test/resources/releases");
  static final String DATABASE = "nekohato.db";
  static final String ANSWERS = "answers.json";

  /** A table, a request that it has accepted, and its record and state. */
  record Kept(Created table, JsonNode accepted, String record, JsonNode state) {}

  /** Release 1.0.0 has no pages. */
  record Answers(List<Kept> tables, JsonNode history, JsonNode profiles, List<Page> pages) {}

  private static final Map<String, String> BOX =
      Map.of("box-size", "7x8", "box-cats", "くろ 6, みけ red 4", "box-cans", "くろ 6, みけ yellow 4");

  private final LocalServer server;
  private final List<Kept> kept = new ArrayList<>();

  private ReleaseFixture(LocalServer server) {
    this.server = server;
  }

  public static void main(String[] arguments) throws IOException {
    Path release = Files.createDirectories(RELEASES).resolve(arguments[0]);
    Files.createDirectory(release);
    Path data = Files.createTempDirectory(Path.of("target"), "release");
    try (LocalServer server = serve(data)) {
      Answers answers = new ReleaseFixture(server).playAll();
      Client.JSON
          .writerWithDefaultPrettyPrinter()
          .writeValue(release.resolve(ANSWERS).toFile(), answers);
    }
    Files.copy(data.resolve(DATABASE), release.resolve(DATABASE));
  }

  static LocalServer serve(Path data) {
    return new LocalServer(
        data,
        api -> {
          Store store = api.tables().store();
          Roster roster = RosterLookup.connect(api.tables());
          var events = new Events(api.tables(), roster, System::nanoTime);
          store.beforeClosing(events::close);
          return List.of(
              new ProfileRoutes(api),
              new ArchiveRoutes(api),
              new PeopleRoutes(api, roster),
              new EventRoutes(api, events, roster),
              new LessonRoutes(api, new Lessons(store)));
        });
  }

  private Answers playAll() {
    JsonNode profile =
        server
            .post(
                "/api/profiles",
                Map.of("name", "うちの箱", "headers", BOX),
                "X-Host-Pin",
                LocalServer.PIN)
            .expect(200)
            .json();
    nekoWithRulings();
    nekoFromProfile(profile.get("text").asText());
    dovesToTheEnd();
    dovesWithUndos();
    importedWithMissedMoves();
    List<Page> pages = new ReleaseRoom(server).fill();
    return new Answers(
        kept, server.get("/api/tables").json(), server.get("/api/profiles").json(), pages);
  }

  private void importedWithMissedMoves() {
    Created table =
        server.create(
            """
            game: neko
            players: aki, Noor
            id: paper-7
            date: 2024-05-06
            length: 0:12:00
            discarded: unknown
            roll 4 3
            roll 6 2
            """);
    JsonNode accepted = firstMove(table, "1P road 4-2 ES");
    options(table, Map.of("clockSeconds", 300, "incrementSeconds", 2, "clockStart", "first-move"));
    var missed = Map.of("moves", List.of("2P road 6-3 EW", "1P road 4-4 EW"), "inferred", true);
    change(table, "moves", missed);
    change(table, "takeback", Map.of());
    change(table, "moves", missed);
    server.play(table, "2P road 6-4 EW");
    options(table, Map.of("paused", true));
    server.api().tables().get(table.id()).noteReview(Role.REFEREE);
    server
        .post(
            "/api/tables?rematchOf=" + table.id(),
            "game: neko\nplayers: Noor, aki",
            "Idempotency-Key",
            "the rematch of paper-7",
            "Authorization",
            "Bearer " + table.playerToken())
        .expect(201);
    keep(table, accepted);
  }

  private void nekoWithRulings() {
    Created table = server.create("game: neko\nplayers: さくら, \"Ben, Jr. #2\", 민준\ndiscarded: 44\n");
    JsonNode accepted = firstMove(table, "roll 1 3");
    options(table, Map.of("hideScores", true));
    server.play(table, "roll 6 6", "roll 3 1", "roll 6 4", "1P road 1-2 EW", "2P road 2-1 NS");
    server.play(table, "3P road 6-5 EW", "1P cat 1-2 black red", "2P can 1-2 black yellow");
    server.play(table, "3P god 1P 3P");
    change(
        table,
        "moves",
        Map.of("move", "allow 1P wizard 2-1 NE", "note", "seen too late", "by", "Aki"));
    server.play(table, "2P trade 3P", "correct cat 6-5 white; caught 3P 1", "leave 1P", "end");
    keep(table, accepted);
  }

  private void nekoFromProfile(String box) {
    Created table = server.create("game: neko\nplayers: Aki, Ben\n" + box);
    JsonNode accepted = firstMove(table, "roll 4 3");
    server.api().tables().get(table.id()).roll(new Roll(2, 5), "the blue die");
    keep(table, accepted);
  }

  private void dovesToTheEnd() {
    Created table = server.create("game: doves\n+MS1E1 +hN1W1  # typed from paper\n");
    JsonNode accepted = firstMove(table, "+AE1");
    server.play(table, "+mN2W1", "+TW1", "hS1");
    keep(table, accepted);
  }

  private void dovesWithUndos() {
    Created table = server.create("game: doves\nplayers: Aki, 민준\nreturns: on\nturn: dice\n");
    JsonNode accepted = firstMove(table, "roll 5 2");
    options(
        table, Map.of("clockSeconds", 600, "incrementSeconds", 5, "turnSeconds", 30, "help", true));
    server.play(table, "+AE1", "+hN2");
    change(table, "takeback", Map.of());
    server.play(table, "+hN2", "+TW1", "correct .b.;TBA green", "+yN2");
    change(table, "undo", Map.of("note", "wrong dove"));
    change(table, "undo", Map.of());
    change(table, "redo", Map.of());
    options(table, Map.of("paused", true));
    change(table, "revoke", Map.of());
    JsonNode tokens =
        server
            .post(table.path() + "/recover", Map.of(), "X-Host-Pin", LocalServer.PIN)
            .expect(200)
            .json();
    keep(
        new Created(
            table.id(), tokens.get("refereeToken").asText(), tokens.get("playerToken").asText()),
        accepted);
  }

  private JsonNode firstMove(Created table, String move) {
    var request =
        Map.of("move", move, "revision", server.state(table).get("revision"), "key", "k1");
    server.post(table.path() + "/moves", request, Client.bearer(table.playerToken())).expect(200);
    return Client.JSON.valueToTree(request);
  }

  private void options(Created table, Map<String, ?> options) {
    change(table, "options", Map.of("options", options));
  }

  private void change(Created table, String action, Map<String, ?> fields) {
    server.change(table, action, fields).expect(200);
  }

  private void keep(Created table, JsonNode accepted) {
    var state = (ObjectNode) server.state(table);
    // What is stored, and not what is worked out from it for the page or depends on the time.
    state.retain(
        "game",
        "status",
        "turn",
        "winners",
        "players",
        "deck",
        "position",
        "revision",
        "moveCount",
        "lastMove",
        "redo",
        "takeBack",
        "options",
        "events",
        "inferred",
        "rematch",
        "reviewed",
        "clocks");
    if (!state.at("/options/paused").asBoolean()) {
      state.remove("clocks");
    }
    kept.add(new Kept(table, accepted, server.get(table.path() + "/record").text(), state));
  }
}
