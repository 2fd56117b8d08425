package nekohato.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import nekohato.event.Actor;
import nekohato.event.Event;
import nekohato.event.EventRequest;
import nekohato.event.Match;
import nekohato.event.Result;
import nekohato.testing.Client;
import nekohato.web.events.EventServer;

/** How long "Next round" takes over HTTP, beside making as many tables one request at a time. */
public final class EventBenchmark {
  private static final int TABLES = 200;

  private EventBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    try (var scratch = Scratch.create();
        var server = new EventServer(scratch.path())) {
      measure(server, "doves", 2, 5);
      measure(server, "neko", 4, 3);
    }
  }

  private static void measure(EventServer server, String game, int seats, int rounds) {
    var room =
        server.create(
            "{'game':'%s','rounds':%d,'boxes':%d}".formatted(game, rounds, TABLES), seats * TABLES);
    double slowest = 0;
    for (int round = 1; round <= rounds; round++) {
      String body = "{\"round\":" + round + "}";
      double millis = millis(() -> post(server, room.path + "/rounds", room.organiser, body));
      System.out.printf(
          "%s, round %d: %d tables in %.0f ms%n", game, round, room.tables().size(), millis);
      slowest = Math.max(slowest, millis);
      finishRound(server.event(room));
    }
    String record =
        "game: "
            + game
            + "\nplayers: "
            + String.join(", ", List.of("A", "B", "C", "D").subList(0, seats));
    double singly =
        millis(
            () ->
                IntStream.range(0, TABLES)
                    .forEach(table -> post(server, "/api/tables", "", record)));
    System.out.printf(
        "%s, one at a time: %.0f ms; the slowest round took %.2f of that%n",
        game, singly, slowest / singly);
  }

  private static void finishRound(Event event) {
    for (Match match : event.now().latest().orElseThrow().matches()) {
      List<Integer> places = IntStream.rangeClosed(1, match.players().size()).boxed().toList();
      Result result = Result.given(match.players(), places, List.of(), List.of());
      event.match(match.id()).report(EventRequest.by(Actor.REFEREE), result);
    }
  }

  /** Not through the test client, whose check of each answer would be timed too. */
  private static void post(EventServer server, String path, String token, String body) {
    var request =
        HttpRequest.newBuilder(URI.create(server.http().url() + path))
            .headers(Client.bearer(token))
            .POST(HttpRequest.BodyPublishers.ofString(body));
    var answer =
        Client.HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    if (answer.statusCode() >= 300) {
      throw new IllegalStateException(answer.body());
    }
  }

  private static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }
}
