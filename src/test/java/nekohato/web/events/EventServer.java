package nekohato.web.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import nekohato.event.Event;
import nekohato.event.Events;
import nekohato.people.Roster;
import nekohato.testing.Client;
import nekohato.testing.Client.Reply;
import nekohato.testing.LocalServer;
import nekohato.web.analysis.AnalysisRoutes;
import nekohato.web.archive.ArchiveRoutes;
import nekohato.web.people.PeopleRoutes;
import nekohato.web.people.RankingRoutes;
import nekohato.web.people.RosterLookup;

/** A service with people and events, whose events run on a clock that the test moves. */
public final class EventServer implements AutoCloseable {
  final AtomicLong nanos = new AtomicLong();
  private final Path data;
  private LocalServer server;
  private Events events;

  /** One event, as its organiser has it. */
  public final class Room {
    public final String path;
    public final String organiser;
    public final String referee;

    private Room(JsonNode made) {
      path = "/api/events/" + made.get("id").asText();
      organiser = made.get("organiserToken").asText();
      referee = made.get("refereeToken").asText();
    }

    public JsonNode get(String part) {
      return server.get(path + part).expect(200).json();
    }

    /** The JSON may have single quotes. */
    public Reply send(String token, String part, String json) {
      return server.post(path + part, json.replace('\'', '"'), Client.bearer(token));
    }

    public JsonNode change(String part, String json) {
      return send(organiser, part, json).expect(200).json();
    }

    public JsonNode start(int round) {
      return change("/rounds", "{'round':" + round + "}").get("round");
    }

    public List<JsonNode> tables() {
      return get("").at("/round/tables").valueStream().toList();
    }

    /** The lower starting number finishes ahead, wherever there is no result yet. */
    public void finishRound() {
      for (JsonNode table : tables()) {
        List<Integer> players = numbers(table.get("players"));
        List<Integer> order = players.stream().sorted().toList();
        if (table.get("result").isNull()) {
          change(
              at(table, "result"),
              "{'places':" + players.stream().map(it -> order.indexOf(it) + 1).toList() + "}");
        }
      }
    }

    String claim(int player) {
      return send(
              "", "/players/" + player + "/claim", "{'key':'the phone of player " + player + "'}")
          .expect(200)
          .json()
          .get("token")
          .asText();
    }

    Client.Created seatOf(String token) {
      JsonNode seat = server.get(path + "/me", Client.bearer(token)).expect(200).json().get("seat");
      return new Client.Created(seat.get("tableId").asText(), referee, seat.get("token").asText());
    }

    JsonNode standing(int player) {
      return get("/standings")
          .get("standings")
          .valueStream()
          .filter(line -> line.get("player").asInt() == player)
          .findFirst()
          .orElseThrow();
    }

    double points(int player) {
      return standing(player).get("points").asDouble();
    }
  }

  public EventServer(Path data) {
    this.data = data;
    open();
  }

  public LocalServer http() {
    return server;
  }

  public Event event(Room room) {
    return events.get(room.path.substring(room.path.lastIndexOf('/') + 1));
  }

  public Room create(String settings, int players) {
    return create(
        settings, IntStream.rangeClosed(1, players).mapToObj(it -> "Guest " + it).toList());
  }

  public Room create(String settings, List<String> names) {
    var body =
        Map.of(
            "settings", Client.parse(settings.replace('\'', '"')),
            "players", names.stream().map(name -> Map.of("name", name)).toList());
    return new Room(server.post("/api/events", body, host()).expect(201).json());
  }

  public void restart() {
    close();
    open();
  }

  @Override
  public void close() {
    events.close();
    server.close();
  }

  public static String[] host() {
    return new String[] {"X-Host-Pin", LocalServer.PIN};
  }

  public static String at(JsonNode table, String action) {
    return "/tables/" + table.get("id").asText() + "/" + action;
  }

  static List<Integer> numbers(JsonNode array) {
    return array.valueStream().map(JsonNode::asInt).toList();
  }

  private void open() {
    server =
        new LocalServer(
            data,
            api -> {
              Roster roster = RosterLookup.connect(api.tables());
              events = new Events(api.tables(), roster, nanos::get);
              return List.of(
                  new PeopleRoutes(api, roster),
                  new RankingRoutes(api, roster, events::reportedPlaces),
                  new EventRoutes(api, events, roster),
                  new ArchiveRoutes(api),
                  new AnalysisRoutes(api, events::isAnalysisShut));
            });
  }
}
