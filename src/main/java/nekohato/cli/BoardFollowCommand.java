package nekohato.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nekohato.follow.Decision;
import nekohato.follow.FixedView;
import nekohato.follow.Follower;
import nekohato.game.Excerpt;
import nekohato.game.Game;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.record.Games;
import nekohato.record.Replay;
import nekohato.text.Language;
import nekohato.vision.board.BoardReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code board follow} command. */
@Command(
    name = "follow",
    description = {
      "Follow a game through the frames of a fixed camera, each taken at rest.",
      "Prints each frame's name, a tab, and then - for no change, the moves that were played, ? for"
          + " a question, or illegal with the move and its reason."
    })
final class BoardFollowCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "LESSON", description = "The lesson's JSON file.")
  private String lesson = "";

  @Parameters(index = "1", paramLabel = "RECORD", description = "The game before the first frame.")
  private String record = "";

  @Parameters(
      index = "2..*",
      arity = "1..*",
      paramLabel = "FRAME",
      description = "JPEG or PNG pictures, in order.")
  private List<String> frames = List.of();

  @Override
  public Integer call() {
    Replay replay = replay();
    Replay.Refused refused = replay.refused();
    if (refused != null) {
      complain(
          record
              + ", line "
              + refused.line()
              + ": "
              + Language.ENGLISH.say(refused.refusal().message()));
      return Main.REFUSED;
    }
    BoardReader reader = BoardReadFiles.reader(lesson);
    Game game = replay.game();
    boolean loose = !Games.named(game.name()).description().board();
    var view = new FixedView(loose);
    var follower = new Follower(loose);
    int status = 0;
    for (String frame : frames) {
      String outcome = "?";
      try {
        // The output has no word for a take-back, so none is looked for.
        Decision decision =
            follower.see(game, null, view.read(reader, BoardReadFiles.picture(frame).pixels()));
        if (decision instanceof Decision.Enter enter) {
          game = enter.update().appliedTo(game);
          follower.agree(game);
        }
        outcome = outcome(decision);
      } catch (CommandException unreadable) {
        complain(String.valueOf(unreadable.getMessage()));
        status = Main.UNREADABLE;
      }
      spec.commandLine().getOut().println(frame + "\t" + outcome);
    }
    return status;
  }

  private static String outcome(Decision decision) {
    if (decision instanceof Decision.Enter enter) {
      return String.join("; ", enter.update().moves());
    }
    if (decision instanceof Decision.Illegal illegal) {
      return "illegal\t" + illegal.move() + "\t" + illegal.refusal().code();
    }
    return decision instanceof Decision.Unchanged ? "-" : "?";
  }

  private Replay replay() {
    try (InputStream in = record.equals("-") ? System.in : Files.newInputStream(Path.of(record))) {
      return GameRecord.read(in.readNBytes(GameRecord.MAX_BYTES + 1)).replay();
    } catch (UnreadableException e) {
      throw new CommandException(
          Excerpt.printable(record + ": " + Language.ENGLISH.say(e.problem())));
    } catch (IOException | InvalidPathException e) {
      throw new CommandException("Cannot open the record " + Excerpt.printable(record) + ".");
    }
  }

  private void complain(String text) {
    spec.commandLine().getErr().println("nekohato: " + Excerpt.printable(text));
  }
}
