package nekohato.cli;

import java.io.IOException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import nekohato.analysis.Perft;
import nekohato.analysis.Proofs;
import nekohato.analysis.Solution;
import nekohato.analysis.Solver;
import nekohato.doves.DovesGame;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code nekohato doves}: questions about positions, a line of answer for each line of input. */
@Command(
    name = "doves",
    description = "List, count or solve the actions of Tokyo Doves positions.",
    footer = {
      "",
      "Each line of standard input is a position, red or green to move, and returns on or off,"
          + " separated by tabs:",
      "  printf 'b;B\\tred\\toff\\n' | nekohato doves moves"
    })
final class DovesCommand {
  private static final int MAX_THREADS = 256;
  private static final int MAX_TABLE_MEGABYTES = 8192;

  @Spec private CommandSpec spec;

  @Command(description = "Print every legal action of each position on standard input.")
  void moves() throws IOException {
    answer(1, game -> String.join(" ", game.legalMoves()));
  }

  @Command(description = "Count the sequences of N actions from each position on standard input.")
  void perft(
      @Option(names = "--depth", paramLabel = "N", required = true, description = "In plies.")
          int depth)
      throws IOException {
    CommandException.within("--depth", depth, 0, Proofs.MAX_DEPTH);
    answer(1, game -> Long.toString(Perft.count(game, depth)));
  }

  @Command(
      description =
          "Print 'win N' or 'loss N' and the best action, or 'unknown', for each position on"
              + " standard input.")
  void solve(
      @Option(names = "--depth", paramLabel = "N", required = true, description = "In plies.")
          int depth,
      @Option(
              names = "--threads",
              paramLabel = "N",
              description = "Default: one fewer than there are cores.")
          @Nullable Integer threads,
      @Option(
              names = "--table-mb",
              paramLabel = "N",
              defaultValue = "16",
              description = "Megabytes for the table of positions (default: ${DEFAULT-VALUE}).")
          int megabytes)
      throws IOException {
    int workers =
        threads != null ? threads : Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    CommandException.within("--depth", depth, 0, Proofs.MAX_DEPTH);
    CommandException.within("--threads", workers, 1, MAX_THREADS);
    CommandException.within("--table-mb", megabytes, 1, MAX_TABLE_MEGABYTES);
    Solver solver = Solver.forking(table(megabytes));
    answer(workers, game -> solution(solver, game, depth));
  }

  private static String solution(Solver solver, DovesGame game, int depth) {
    if (game.toMove().isEmpty()) {
      throw new CommandException("A boss is already enclosed, so there is nothing to solve.");
    }
    Solution solution = solver.solve(game, depth);
    String value = solution.value().text();
    return solution.value().isProved() ? value + "\t" + solution.action().text() : value;
  }

  private void answer(int threads, Function<DovesGame, String> question) throws IOException {
    var pool = new ForkJoinPool(threads);
    try {
      new DovesLines(pool, question, spec.commandLine().getOut()).answerAll(System.in);
    } finally {
      pool.shutdownNow();
    }
  }

  private static Proofs table(int megabytes) {
    try {
      return new Proofs(megabytes * 1024);
    } catch (OutOfMemoryError tooLarge) {
      throw new CommandException("A table of " + megabytes + " MB does not fit in Java's heap.");
    }
  }
}
