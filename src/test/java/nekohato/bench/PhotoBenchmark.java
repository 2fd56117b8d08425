package nekohato.bench;

import static java.util.Collections.frequency;
import static java.util.stream.Collectors.groupingBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.dice.camera.scene.Ground;
import nekohato.testing.Shared;
import nekohato.vision.dice.DiceReader;
import nekohato.vision.dice.LabelledPhoto;
import nekohato.vision.dice.LabelledPhoto.Outcome;

/**
 * The dice reader beside the hobby method. With no arguments, their speed on drawn frames. With
 * FOLDER, which holds the photos of more.tsv as owner/repository/path, also their speed and
 * accuracy on both lists of real photos. With FOLDER LIST, on a list of your own with more.tsv's
 * columns.
 */
public final class PhotoBenchmark {
  private static final int WARM_UP = 40;
  private static final int TIMED = 72;
  private static final DiceReader READER = new DiceReader();

  private record Result(String source, Outcome reader, Outcome hobby) {}

  private PhotoBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    time("drawn", Arrays.stream(Ground.values()).map(PhotoBenchmark::frame).toList());
    if (arguments.length == 0) {
      return;
    }
    Path folder = Path.of(arguments[0]);
    List<LabelledPhoto> photos = new ArrayList<>();
    if (arguments.length > 1) {
      photos.addAll(LabelledPhoto.listed(Path.of(arguments[1]), folder));
    } else {
      photos.addAll(LabelledPhoto.shared());
      photos.addAll(LabelledPhoto.listed(Shared.path("dice-photos/more.tsv"), folder));
    }
    List<Result> results = new ArrayList<>();
    List<BufferedImage> frames = new ArrayList<>();
    for (LabelledPhoto photo : photos) {
      BufferedImage picture = photo.picture();
      results.add(
          new Result(
              photo.source(),
              photo.judge(READER.read(picture)),
              photo.judge(HobbyReader.faces(picture))));
      if (picture.getWidth() == 640 && picture.getHeight() == 480) {
        frames.add(picture);
      }
    }
    if (!frames.isEmpty()) {
      time("real", frames);
    }
    System.out.println("| Source | Photos | Right | Not sure | Wrong | Hobby method right |");
    results.stream()
        .collect(groupingBy(Result::source, TreeMap::new, Collectors.toList()))
        .forEach(PhotoBenchmark::printRow);
    printRow("All", results);
  }

  private static BufferedImage frame(Ground ground) {
    return new DiceScene(640, 480)
        .on(ground, new Color(0x9a7850))
        .die(220, 200, 56, 5)
        .die(400, 290, 56, 2, 50)
        .draw();
  }

  private static void time(String kind, List<BufferedImage> frames) {
    var reader = new Latencies();
    var hobby = new Latencies();
    for (int round = 0; round < WARM_UP + TIMED; round++) {
      BufferedImage frame = frames.get(round % frames.size());
      long readerTime = nanosOfCpu(() -> READER.read(frame));
      long hobbyTime = nanosOfCpu(() -> HobbyReader.faces(frame));
      if (round >= WARM_UP) {
        reader.add(readerTime);
        hobby.add(hobbyTime);
      }
    }
    System.out.printf(
        "%d %s 640x480 frames, CPU time on one thread: median %.1f ms, slowest %.1f ms;"
            + " hobby method %.1f ms; %.2f times as long%n",
        frames.size(),
        kind,
        reader.median(),
        reader.millisAt(1),
        hobby.median(),
        reader.median() / hobby.median());
  }

  private static long nanosOfCpu(Runnable work) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    work.run();
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
  }

  private static void printRow(String source, List<Result> results) {
    List<Outcome> outcomes = results.stream().map(Result::reader).toList();
    System.out.printf(
        "| %s | %d | %d | %d | %d | %d |%n",
        source,
        results.size(),
        frequency(outcomes, Outcome.RIGHT),
        frequency(outcomes, Outcome.UNSURE),
        frequency(outcomes, Outcome.WRONG),
        frequency(results.stream().map(Result::hobby).toList(), Outcome.RIGHT));
  }
}
