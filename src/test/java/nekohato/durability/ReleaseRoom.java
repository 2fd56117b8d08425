package nekohato.durability;

import static nekohato.testing.Client.bearer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Style;
import nekohato.web.board.LessonZip;

/** The part of a release's fixture that lies around the tables: people, an event and a lesson. */
final class ReleaseRoom {
  static final String[] PIN = {"X-Host-Pin", LocalServer.PIN};

  /** What a GET with that token was answered. */
  record Page(String path, String token, JsonNode answer) {}

  private final LocalServer server;
  private final String event;
  private final String organiser;

  ReleaseRoom(LocalServer server) {
    this.server = server;
    var body =
        Map.of(
            "settings", Map.of("game", "doves", "name", "Café cup", "clockSeconds", 600),
            "players",
                Stream.of("Aki", "민준", "José", "さくら", "Noor")
                    .map(it -> Map.of("name", it))
                    .toList());
    JsonNode made = server.post("/api/events", body, PIN).expect(201).json();
    event = "/api/events/" + made.get("id").asText();
    organiser = made.get("organiserToken").asText();
  }

  List<Page> fill() {
    JsonNode tables = send(organiser, event + "/rounds", Map.of("round", 1)).at("/round/tables");
    String red = claim(tables.at("/0/players/0").asInt());
    String green = claim(tables.at("/0/players/1").asInt());
    Created redSeat = seat(red);
    Created greenSeat = seat(green);
    for (boolean accept : List.of(true, false)) {
      change(redSeat, "moves", Map.of("move", "+AE1"));
      change(redSeat, "takeback", Map.of());
      change(greenSeat, "takeback/answer", Map.of("accept", accept));
    }
    change(greenSeat, "moves", Map.of("move", "resign green"));
    String other = event + "/tables/" + tables.at("/1/id").asText();
    send(organiser, other + "/result", Map.of("places", List.of(2, 1)));
    send(organiser, event + "/players", Map.of("players", List.of(Map.of("name", "Late"))));
    LessonZip.load(server, LocalServer.PIN, "doves", DrawnLesson.doves(new Style(1)));

    List<Page> pages = new ArrayList<>();
    // One by one, since the roster's order is not stored.
    for (String name : List.of("Aki", "Jos", "Late")) {
      pages.add(page("/api/people?q=" + name, ""));
    }
    for (String path : List.of("/api/wins", "/api/lessons", event + "/standings")) {
      pages.add(page(path, ""));
    }
    pages.add(page(event + "/tokens", organiser));
    pages.add(page(event + "/me", red));
    Page table = page(redSeat.path(), "");
    ((ObjectNode) table.answer()).retain("winners", "revision", "event", "events", "clocks");
    pages.add(table);
    return pages;
  }

  private Page page(String path, String token) {
    return new Page(path, token, server.get(path, bearer(token)).expect(200).json());
  }

  private String claim(int player) {
    return send(
            "",
            event + "/players/" + player + "/claim",
            Map.of("key", "the phone of player " + player))
        .get("token")
        .asText();
  }

  private Created seat(String token) {
    JsonNode seat = page(event + "/me", token).answer().get("seat");
    return new Created(seat.get("tableId").asText(), "", seat.get("token").asText());
  }

  private void change(Created seat, String action, Map<String, ?> fields) {
    server.change(seat, seat.playerToken(), action, fields).expect(200);
  }

  private JsonNode send(String token, String path, Object body) {
    return server.post(path, body, bearer(token)).expect(200).json();
  }
}
