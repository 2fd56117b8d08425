package nekohato.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import nekohato.game.Excerpt;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.text.Language;
import nekohato.web.view.GameView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description = "Replay records, and show the board, the score and any refused move.",
    footer = "%nExits 1 if a move is refused, and 2 if a file cannot be read.")
final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--json", description = "Print one report a line, as JSON.")
  private boolean json;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A record; - is standard input.")
  private List<String> files = List.of();

  @Override
  public Integer call() {
    int worst = 0;
    for (String file : files) {
      worst = Math.max(worst, check(file));
    }
    return worst;
  }

  private int check(String file) {
    GameRecord record;
    try {
      record = GameRecord.read(bytes(file));
    } catch (UnreadableException unreadable) {
      return fail(file + ": ", Language.ENGLISH.say(unreadable.problem()));
    } catch (FileNotFoundException unopened) {
      return fail("", "Cannot open " + unopened.getMessage() + ".");
    } catch (IOException unread) {
      return fail("", "Cannot read " + file + ": " + unread.getMessage() + ".");
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      printJson(GameView.report(record.players(), record.replay(), Language.ENGLISH));
    } else {
      String sheet = Scoresheet.of(record);
      out.println(files.size() > 1 ? "== " + Excerpt.printable(file) + "\n" + sheet + "\n" : sheet);
    }
    return record.replay().refused() == null ? 0 : Main.REFUSED;
  }

  /** One byte more than a record may have is enough to tell that a file is too large. */
  private static byte[] bytes(String file) throws IOException {
    if (file.equals("-")) {
      return System.in.readNBytes(GameRecord.MAX_BYTES + 1);
    }
    try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
      return in.readNBytes(GameRecord.MAX_BYTES + 1);
    }
  }

  private void printJson(ObjectNode report) {
    spec.commandLine().getOut().println(Excerpt.escapedInJson(report.toString()));
  }

  private int fail(String place, String cause) {
    if (json) {
      printJson(JsonNodeFactory.instance.objectNode().put("error", cause));
    } else {
      spec.commandLine().getErr().println("nekohato: " + Excerpt.printable(place + cause));
    }
    return Main.UNREADABLE;
  }
}
