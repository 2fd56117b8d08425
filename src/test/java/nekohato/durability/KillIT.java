package nekohato.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.stream.LongStream;
import nekohato.testing.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills the service at random moments of play. */
class KillIT {
  private static final int KILLS = Integer.getInteger("nekohato.kills", 20);
  private static final int STREAMS = 4;
  private static final int KILLS_PER_INTERRUPTED_START = 5;

  @TempDir Path data;
  @TempDir Path temp;
  private final Random random = new Random(7);

  @Test
  void noAcknowledgedMoveIsLostOrDoubled() throws Exception {
    List<String> ownTemp = List.of("env", "JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=" + temp);
    try (Service service = Service.startUnder(ownTemp, data)) {
      List<MoveStream> streams =
          LongStream.range(0, STREAMS).mapToObj(seed -> new MoveStream(service, seed)).toList();
      for (int kill = 1; kill <= KILLS; kill++) {
        killAmid(streams, service);
        if (kill % KILLS_PER_INTERRUPTED_START == 0) {
          killWhileStarting();
        }
        service.restart();
        streams.forEach(stream -> stream.current().carryOn());
        assertThat(service.get("/api/host").json().get("notices")).isEmpty();
      }

      List<Player> all = streams.stream().flatMap(stream -> stream.games.stream()).toList();
      all.forEach(Player::assertNothingLost);
      int moves = all.stream().mapToInt(game -> game.acknowledged().size()).sum();
      System.out.printf(
          "%d kills: all %d moves of %d games were kept.%n", KILLS, moves, all.size());
    }
    assertThat(data.toFile().list()).noneMatch(name -> name.contains("draft"));
    try (var left = Files.walk(temp)) {
      assertThat(left.map(Path::toString)).noneMatch(name -> name.matches(".*(sqlite|draft).*"));
    }
  }

  // The longest waits pass the first automatic backup, so that some kills land in one.
  private void killAmid(List<MoveStream> streams, Service service) throws Exception {
    var flowing = new CountDownLatch(streams.size());
    var runs =
        streams.stream().map(stream -> new FutureTask<>(() -> stream.play(flowing), true)).toList();
    runs.forEach(run -> new Thread(run).start());
    flowing.await();
    Thread.sleep(random.nextInt(4) == 0 ? random.nextInt(900, 1100) : random.nextInt(300));
    assertThat(runs).as("streams still playing").noneMatch(FutureTask::isDone);
    service.kill();
    for (FutureTask<Boolean> run : runs) {
      run.get();
    }
  }

  private void killWhileStarting() throws IOException, InterruptedException {
    Process starting =
        new ProcessBuilder(
                Service.command("serve", "--bind", "127.0.0.1", "--port", "0", "--data", "" + data))
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD)
            .start();
    Thread.sleep(random.nextInt(100, 700));
    starting.destroyForcibly().waitFor();
  }

  /** One game after another, as fast as the service answers. */
  private static final class MoveStream {
    private final Service service;
    private final Random seeds;
    private final List<Player> games = new ArrayList<>();

    MoveStream(Service service, long seed) {
      this.service = service;
      seeds = new Random(seed);
      games.add(new Player(service, seeds.nextLong()));
    }

    Player current() {
      return games.get(games.size() - 1);
    }

    void play(CountDownLatch flowing) {
      try {
        try {
          move();
        } finally {
          flowing.countDown();
        }
        while (true) {
          move();
        }
      } catch (UncheckedIOException killed) {
        // The test's own doing.
      }
    }

    private void move() {
      if (current().hasFinished()) {
        games.add(new Player(service, seeds.nextLong()));
      }
      current().move().expect(200);
    }
  }
}
