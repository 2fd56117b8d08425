package nekohato.bench;

import static nekohato.dice.RecordingListener.soon;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import nekohato.follow.DrawnGame;
import nekohato.follow.FollowTrial;
import nekohato.follow.LiveCamera;
import nekohato.follow.RestTimer;
import nekohato.testing.Client.Created;
import nekohato.testing.Service;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.camera.Frame;
import nekohato.vision.picture.Pictures;
import nekohato.web.board.LessonZip;

/**
 * Following by camera, on drawn 1280x960 frames. Arguments: how many moves to follow (2,000), the
 * first style's seed (1,000), and how many moves to play into the real service (25).
 */
public final class FollowBenchmark {
  private static final String NEKO = "game: neko\nplayers: A, B, C, D\ndiscarded: 20";
  private static final String DOVES = "game: doves\nreturns: on";

  private FollowBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    int moves = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 2000;
    long seed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 1000;
    int live = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 25;
    accuracy("Neko", NEKO, moves * 2 / 3, seed);
    accuracy("Doves", DOVES, moves - moves * 2 / 3, seed);
    motion();
    if (live > 0) {
      service(live);
    }
  }

  private static void accuracy(String name, String headers, int moves, long firstSeed) {
    var trial = new FollowTrial();
    long seed = firstSeed;
    while (trial.moves < moves) {
      trial.play(headers, seed++, Math.min(43, moves - trial.moves));
    }
    trial.asked.forEach(it -> System.err.println("asked: " + it));
    trial.wrong.forEach(it -> System.err.println("WRONG: " + it));
    var times = new Latencies();
    trial.nanos.forEach(times::add);
    System.out.printf(
        "%s, %d styles: %d frames, %.1f%% with no question; %d moves, %d entered with no tap, %d"
            + " wrong; %d of %d illegal moves named; median %.0f ms to decode, read and decide%n",
        name,
        seed - firstSeed,
        trial.frames(),
        100 - 100.0 * trial.asked.size() / trial.frames(),
        trial.moves,
        trial.entered,
        trial.wrong.size(),
        trial.illegalNamed,
        trial.illegal,
        times.median());
  }

  private static void motion() {
    var drawn = new DrawnGame(NEKO, 1);
    byte[][] frames = {
      DrawnLesson.jpeg(drawn.scene().draw()),
      DrawnLesson.jpeg(drawn.scene().hand(new Cell(3, 3)).draw())
    };
    var timer = new RestTimer(10);
    timer.watch(drawn.scene().corners(), 0);
    var watching = new Latencies();
    var decoding = new Latencies();
    var threads = ManagementFactory.getThreadMXBean();
    for (int round = 0; round < 300; round++) {
      byte[] jpeg = frames[round / 3 % 2];
      long start = threads.getCurrentThreadCpuTime();
      timer.see(new Frame(jpeg).thumbnail());
      long watched = threads.getCurrentThreadCpuTime();
      if (round >= 200) {
        Pictures.decode(jpeg);
        watching.add(watched - start);
        decoding.add(threads.getCurrentThreadCpuTime() - watched);
      }
    }
    System.out.printf(
        "Watching a %d KB frame for motion, from its JPEG: median %.1f ms; decoding it whole %.1f ms%n",
        frames[0].length >> 10, watching.median(), decoding.median());
  }

  private static void service(int moves) throws IOException {
    var drawn = new DrawnGame(NEKO, 1);
    var waits = new Latencies();
    try (var scratch = Scratch.create();
        var camera = new LiveCamera(scratch.path(), 10);
        var service =
            Service.start(scratch.path().resolve("data"), "--settings", camera.settings())) {
      camera.show(drawn.scene());
      LessonZip.load(service, service.pin(), "neko", drawn.lesson());
      Created table = service.create(drawn.start());
      service
          .send("PUT", table.path() + "/camera", Map.of(), "X-Host-Pin", service.pin())
          .expect(204);
      soon().until(() -> service.state(table).at("/camera/state").asText().equals("watching"));
      for (int played = 0; played < moves; played++) {
        long revision = service.state(table).get("revision").asLong();
        camera.show(drawn.scene().hand(new Cell(3, 3)));
        soon()
            .pollInterval(Duration.ofMillis(20))
            .until(
                () ->
                    !service
                        .get(table.path() + "/camera", Service.bearer(table.playerToken()))
                        .json()
                        .get("still")
                        .asBoolean());
        String move = drawn.visibleMove().orElseThrow();
        drawn.play(move);
        camera.show(drawn.scene());
        long start = System.nanoTime();
        soon()
            .pollInterval(Duration.ofMillis(20))
            .until(
                () -> service.state(table),
                it -> it.get("revision").asLong() > revision || it.at("/camera/text").isObject());
        if (service.state(table).get("revision").asLong() == revision) {
          service.play(table, move);
          soon().until(() -> !service.state(table).at("/camera/text").isObject());
        } else {
          waits.add(System.nanoTime() - start);
        }
      }
      String peak =
          Files.readAllLines(Path.of("/proc/" + service.pid() + "/status")).stream()
              .filter(line -> line.startsWith("VmHWM"))
              .findFirst()
              .orElseThrow();
      System.out.printf(
          "Through ffmpeg and the service, from the hand's leaving to the stored move: median %.0f ms,"
              + " slowest %.0f ms; the service's peak memory %d MB%n",
          waits.median(), waits.millisAt(1), Long.parseLong(peak.replaceAll("\\D", "")) >> 10);
    }
  }
}
