package nekohato.bench;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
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
      String body = "{'round':" + round + "}";
      double millis = millis(() -> room.send(room.organiser, "/rounds", body).expect(200));
      System.out.printf(
          "%s, round %d: %d tables in %.0f ms%n", game, round, room.tables().size(), millis);
      slowest = Math.max(slowest, millis);
      room.finishRound();
    }
    String record =
        "game: "
            + game
            + "\nplayers: "
            + String.join(", ", List.of("A", "B", "C", "D").subList(0, seats));
    double singly =
        millis(() -> IntStream.range(0, TABLES).forEach(table -> server.http().create(record)));
    System.out.printf(
        "%s, one at a time: %.0f ms; the slowest round took %.2f of that%n",
        game, singly, slowest / singly);
  }

  private static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }
}
