package nekohato.cli;

import static java.util.stream.Collectors.joining;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import nekohato.game.Excerpt;
import nekohato.text.Language;
import nekohato.tournament.Card;
import nekohato.tournament.Crosstable;
import nekohato.tournament.Pairing;
import nekohato.tournament.RoundResult;
import nekohato.tournament.Seating;
import nekohato.tournament.Standing;
import nekohato.tournament.Standings;
import nekohato.tournament.Trf;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code nekohato event}: pairing, seating and standings with no service running. */
@Command(name = "event", description = "Pair, seat or rank the players of an event.")
final class EventCommand {
  private static final int MAX_BYTES = 8 << 20;
  private static final int MAX_PLAYERS = 1000;
  private static final int MAX_ROUNDS = 200;
  private static final String FILE = "A FIDE TRF16 file; - is standard input.";

  @Spec private CommandSpec spec;

  @Command(description = "Print each player's points, tie-breaks and rank, separated by tabs.")
  void standings(@Parameters(paramLabel = "FILE", description = FILE) String file) {
    List<Standing> lines = Standings.of(read(file).crosstable());
    out().println("number\tpoints\tbuchholz\tbuchholz_cut1\tsonneborn_berger\twins\trank");
    lines.stream()
        .sorted(Comparator.comparingInt(Standing::number))
        .forEach(
            line ->
                out()
                    .printf(
                        Locale.ROOT,
                        "%d\t%.1f\t%.1f\t%.1f\t%.2f\t%d\t%d%n",
                        line.number(),
                        line.points(),
                        line.buchholz(),
                        line.buchholzCut1(),
                        line.sonnebornBerger(),
                        line.wins(),
                        line.rank()));
  }

  @Command(description = "Print the next round, a line a table. Exits 1 if no round can be paired.")
  int pair(
      @Option(
              names = "--rounds",
              paramLabel = "N",
              description = "The event's length (default: the file's XXR line).")
          @Nullable Integer rounds,
      @Parameters(paramLabel = "FILE", description = FILE) String file) {
    Trf trf = read(file);
    Crosstable given = trf.crosstable();
    given.cards().forEach(EventCommand::requireResults);
    int length =
        rounds == null
            ? given.length()
            : CommandException.within("--rounds", rounds, 1, MAX_ROUNDS);
    if (rounds != null && given.roundsPaired() >= length) {
      return refuse("All " + length + " rounds are paired. Give a larger --rounds for one more.");
    }
    Pairing round =
        Pairing.next(
                new Crosstable(given.title(), given.roundRobin(), length, given.cards()),
                trf.attendance())
            .orElse(null);
    if (round == null) {
      return refuse("No round can be paired without a rematch or a second bye.");
    }
    round.tables().forEach(table -> out().println(table.first() + "\t" + table.second()));
    round.unpaired().forEach(number -> out().println(number + "\t0"));
    return 0;
  }

  @Command(description = "Print the tables of every round, with the fewest repeat meetings.")
  void pods(
      @Option(
              names = "--players",
              paramLabel = "N",
              required = true,
              description = "How many people play.")
          int players,
      @Option(
              names = "--tables",
              paramLabel = "K",
              required = true,
              description = "At most half the players.")
          int tables,
      @Option(
              names = "--rounds",
              paramLabel = "R",
              required = true,
              description = "The event's length.")
          int rounds) {
    List<List<List<Integer>>> plan =
        Seating.plan(
            CommandException.within("--players", players, 2, MAX_PLAYERS),
            CommandException.within("--tables", tables, 1, players / 2),
            CommandException.within("--rounds", rounds, 1, MAX_ROUNDS));
    for (int round = 0; round < rounds; round++) {
      for (int table = 0; table < tables; table++) {
        String seats =
            plan.get(round).get(table).stream().map(String::valueOf).collect(joining(" "));
        out().println((round + 1) + "\t" + (table + 1) + "\t" + seats);
      }
    }
  }

  private static void requireResults(Card card) {
    int round =
        card.rounds().stream().map(RoundResult::kind).toList().indexOf(RoundResult.Kind.PENDING);
    if (round >= 0) {
      throw new CommandException(
          "Player %d has no result in round %d. Enter it first."
              .formatted(card.number(), round + 1));
    }
  }

  private Trf read(String file) {
    try (InputStream in = file.equals("-") ? System.in : new FileInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new CommandException("A TRF file may have at most 8 MiB.");
      }
      Trf trf = Trf.read(bytes);
      trf.warnings().forEach(warning -> complain(Language.ENGLISH.say(warning)));
      return trf;
    } catch (IOException unread) {
      throw new CommandException(Excerpt.printable("Cannot read " + unread.getMessage() + "."));
    }
  }

  private int refuse(String why) {
    complain(why);
    return Main.REFUSED;
  }

  private void complain(String sentence) {
    spec.commandLine().getErr().println("nekohato: " + sentence);
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
