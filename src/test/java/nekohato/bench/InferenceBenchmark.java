package nekohato.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import nekohato.game.Gap;
import nekohato.game.Gap.Outcome;
import nekohato.game.Inference;
import nekohato.game.Observation;
import nekohato.record.GameRecord;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Cuts moves out of the reference games, and has them inferred from the table and the turn. */
@Command(name = "inference", mixinStandardHelpOptions = true)
public final class InferenceBenchmark implements Callable<Integer> {
  private static final int WARM_UP = 300;

  @Option(names = "--gaps", description = "How many of each length are drawn; 0 takes all.")
  private int count = 2000;

  @Option(names = "--lengths", split = ",")
  private List<Integer> lengths = List.of(1, 2, 3, 4);

  @Option(names = "--seed")
  private long seed = 1;

  @Option(names = "--cpu", description = "Time the thread's CPU, for a busy machine.")
  private boolean cpu;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new InferenceBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() {
    System.out.println(
        "game   cut   gaps   right   asked  undecided  wrong  median ms  p99 ms  max ms");
    int wrong =
        measure("neko", Gap.nekoGames().toList()) + measure("doves", Gap.dovesGames().toList());
    return wrong == 0 ? 0 : 1;
  }

  private int measure(String name, List<GameRecord> games) {
    int wrong = 0;
    sample(games, 2, WARM_UP, seed + 1).forEach(gap -> gap.before().infer(gap.observation()));
    for (int length : lengths) {
      Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
      var times = new Latencies();
      for (Gap gap : sample(games, length, count, seed)) {
        Observation seen = gap.observation();
        long start = now();
        Inference inference = gap.before().infer(seen);
        times.add(now() - start);
        Outcome outcome = gap.judge(inference);
        if (outcomes.merge(outcome, 1, Integer::sum) <= 2 && outcome == Outcome.WRONG) {
          System.err.println("Wrong: " + gap);
        }
      }
      double percent = 100.0 / times.count();
      wrong += outcomes.getOrDefault(Outcome.WRONG, 0);
      System.out.printf(
          "%-5s %4d %6d %6.1f%% %6.1f%% %9.1f%% %6d %10.2f %7.1f %7.1f%n",
          name,
          length,
          times.count(),
          percent * outcomes.getOrDefault(Outcome.RIGHT, 0),
          percent * outcomes.getOrDefault(Outcome.ASKED, 0),
          percent * outcomes.getOrDefault(Outcome.UNDECIDED, 0),
          outcomes.getOrDefault(Outcome.WRONG, 0),
          times.median(),
          times.millisAt(0.99),
          times.millisAt(1));
    }
    return wrong;
  }

  private static List<Gap> sample(List<GameRecord> games, int length, int count, long seed) {
    List<Gap> gaps = new ArrayList<>();
    games.forEach(game -> gaps.addAll(Gap.in(game, length)));
    Collections.shuffle(gaps, new Random(seed));
    return count == 0 ? gaps : gaps.subList(0, Math.min(count, gaps.size()));
  }

  private long now() {
    return cpu ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() : System.nanoTime();
  }
}
