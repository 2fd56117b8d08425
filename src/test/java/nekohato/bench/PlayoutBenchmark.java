package nekohato.bench;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import nekohato.neko.Action;
import nekohato.neko.NekoGame;
import nekohato.record.GameRecord;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Whole games of Neko, each move drawn evenly from the legal ones, on one thread's CPU time. */
@Command(name = "playout", mixinStandardHelpOptions = true)
public final class PlayoutBenchmark implements Callable<Integer> {
  private static final String FOUR_PLAYERS =
      "game: neko\nplayers: A, B, C, D\nroll 2 5\nroll 5 2\nroll 3 3\nroll 4 5\n";

  @Option(names = "--release", paramLabel = "JAR", description = "An earlier release to compare.")
  private Path release;

  @Option(names = "--seconds", description = "For each way of playing, after as long a warm-up.")
  private double seconds = 5;

  /** Plays one game, and gives its number of moves. */
  private interface Playout {
    int play(Random random) throws ReflectiveOperationException;
  }

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new PlayoutBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    double typed = measure("typed actions", typed());
    measure("moves as text", asText(GameRecord.class.getClassLoader()));
    if (release != null) {
      URL[] jar = {release.toUri().toURL()};
      try (var loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
        double earlier = measure("the release, as text", asText(loader));
        System.out.printf(
            "Typed actions are %.1f times as fast as the release.%n", typed / earlier);
      }
    }
    return 0;
  }

  private static Playout typed() {
    var start = (NekoGame) GameRecord.read(FOUR_PLAYERS).replay().game();
    return random -> {
      int moves = 0;
      for (NekoGame game = start; game.toMove().isPresent(); moves++) {
        List<Action> legal = game.legalActions();
        game = game.after(legal.get(random.nextInt(legal.size())));
      }
      return moves;
    };
  }

  /** By reflection, so that the same loop drives another release's classes. */
  private static Playout asText(ClassLoader loader) throws ReflectiveOperationException {
    Class<?> records = loader.loadClass("nekohato.record.GameRecord");
    Object record = records.getMethod("read", String.class).invoke(null, FOUR_PLAYERS);
    Object replay = records.getMethod("replay").invoke(record);
    Object start = replay.getClass().getMethod("game").invoke(replay);
    Class<?> games = loader.loadClass("nekohato.game.Game");
    Method legalMoves = games.getMethod("legalMoves");
    Method play = games.getMethod("play", String.class);
    Method next = loader.loadClass("nekohato.game.Verdict$Accepted").getMethod("game");
    return random -> {
      Object game = start;
      for (int moves = 0; ; moves++) {
        var legal = (List<?>) legalMoves.invoke(game);
        if (legal.isEmpty()) {
          return moves;
        }
        game = next.invoke(play.invoke(game, legal.get(random.nextInt(legal.size()))));
      }
    };
  }

  private double measure(String name, Playout playout) throws ReflectiveOperationException {
    double rate = 0;
    double length = 0;
    for (int round = 0; round < 2; round++) {
      var random = new Random(round);
      double start = cpuSeconds();
      int games = 0;
      long moves = 0;
      for (; cpuSeconds() - start < seconds; games++) {
        moves += playout.play(random);
      }
      rate = games / (cpuSeconds() - start);
      length = (double) moves / games;
    }
    System.out.printf("%-22s %8.0f games a second, of %.0f moves%n", name, rate, length);
    return rate;
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
