package nekohato.bench;

import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.DrawnGames;
import nekohato.vision.board.PhotoSet;
import nekohato.vision.board.Tally;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import nekohato.vision.board.scene.Style;

/**
 * The board reader's accuracy, speed and memory: on every set of real photos beside plain
 * correlation, and on drawn games. Arguments name the sets to run, where {@code drawn} is one.
 */
public final class BoardBenchmark {
  /** Development used the styles before this one. */
  private static final int FIRST_STYLE = 1000;

  private static final int STYLES = 20;
  private static final int FRAMES = 6;
  private static final int PHOTOS = 2;
  private static final int WARM_UP = 4;

  private BoardBenchmark() {}

  public static void main(String[] arguments) {
    List<String> wanted = List.of(arguments);
    for (String name : PhotoSet.NAMES) {
      if (wanted.isEmpty() || wanted.contains(name)) {
        real(new PhotoSet(name));
      }
    }
    if (wanted.isEmpty() || wanted.contains("drawn")) {
      drawn();
    }
  }

  private static void real(PhotoSet set) {
    long before = heap();
    BoardReader reader = set.reader();
    System.out.printf("%s: the lesson keeps %.1f MB%n", set.name(), (heap() - before) / 1e6);
    var plain = new BoardCorrelation(set);
    BufferedImage first = set.picture(set.photos(false).get(0).file()).pixels();
    for (int i = 0; i < WARM_UP; i++) {
      set.read(reader, first);
    }
    var times = new Times();
    var plainTimes = new Times();
    var plainTally = new Tally();
    for (boolean heldOut : new boolean[] {false, true}) {
      var tally = new Tally();
      for (PhotoSet.Photo photo : set.photos(heldOut)) {
        BufferedImage picture = set.picture(photo.file()).pixels();
        BoardReading reading = times.of(() -> set.read(reader, picture));
        tally.add(reading, photo.labels());
        if (reading.found() && !set.name().endsWith("loose")) {
          plainTally.add(
              plainTimes.of(() -> plain.read(picture, reading.corners())), photo.labels());
        }
      }
      System.out.printf("  %-12s %s%n", heldOut ? "held out" : "development", tally);
    }
    System.out.printf("  %-12s %s%n", "reader", times);
    if (plainTally.boards > 0) {
      System.out.printf(
          "  %-12s %s%n  %-12s %s, given the corners; the reader takes %.2f times that%n",
          "correlation", plainTally, "", plainTimes, times.median() / plainTimes.median());
    }
  }

  private static void drawn() {
    List<String> kinds =
        List.of("Neko, fixed", "Neko, hand-held", "Doves, fixed", "Doves, hand-held");
    List<Tally> tallies = kinds.stream().map(kind -> new Tally()).toList();
    List<Times> times = kinds.stream().map(kind -> new Times()).toList();
    for (int seed = FIRST_STYLE; seed < FIRST_STYLE + STYLES; seed++) {
      var style = new Style(seed);
      var random = new Random(seed * 7919L);
      BoardReader neko = DrawnLesson.neko(style).reader();
      BoardReader doves = DrawnLesson.doves(style).reader();
      Quad last = Scene.neko(style, Map.of()).corners();
      for (int i = 0; i < FRAMES + PHOTOS; i++) {
        int held = i < FRAMES ? 0 : 1;
        Map<Cell, String> chips = DrawnGames.neko(random, 6 + random.nextInt(29));
        Map<Cell, String> cards = DrawnGames.doves(random, 2 + random.nextInt(11));
        BufferedImage board = picture(Scene.neko(style, chips), held, random);
        BufferedImage table = picture(Scene.doves(style, cards), held, random);
        tallies
            .get(held)
            .add(
                times.get(held).of(() -> held == 0 ? neko.readNear(board, last) : neko.read(board)),
                chips);
        tallies
            .get(2 + held)
            .add(
                times.get(2 + held).of(() -> doves.readLoose(table)), DrawnGames.fromCorner(cards));
      }
    }
    for (int i = 0; i < kinds.size(); i++) {
      System.out.printf("%s%n  %s%n  %s%n", kinds.get(i), tallies.get(i), times.get(i));
    }
  }

  private static BufferedImage picture(Scene scene, int held, Random random) {
    return DrawnGames.disturbed(held == 0 ? scene : scene.handHeld(random.nextLong()), random)
        .draw();
  }

  private static long heap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** Of this thread's processor time, in milliseconds. */
  private static final class Times {
    private final List<Double> times = new ArrayList<>();

    BoardReading of(Supplier<BoardReading> work) {
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      BoardReading reading = work.get();
      times.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6);
      times.sort(null);
      return reading;
    }

    double median() {
      return times.get(times.size() / 2);
    }

    @Override
    public String toString() {
      return "median %.0f ms, 90th percentile %.0f ms"
          .formatted(median(), times.get(times.size() * 9 / 10));
    }
  }
}
