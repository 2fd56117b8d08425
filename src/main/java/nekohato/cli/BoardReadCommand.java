package nekohato.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.Callable;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.BoardReading;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code board read} command. */
@Command(
    name = "read",
    description = {
      "Read the pieces in photos of a board.",
      "Prints a line of JSON for each photo. Empty cells are left out, and ? is a cell that a"
          + " person would be asked about."
    })
final class BoardReadCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--cropped", description = "Each picture is exactly the grid.")
  private boolean cropped;

  @Option(
      names = "--loose",
      description = "The pieces lie on a bare table, and the top of each picture is north.")
  private boolean loose;

  @Parameters(index = "0", paramLabel = "LESSON", description = "The lesson's JSON file.")
  private String lesson = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PHOTO",
      description = "JPEG or PNG pictures.")
  private List<String> photos = List.of();

  @Override
  public Integer call() {
    if (cropped && loose) {
      throw new CommandException("Give --cropped or --loose, not both.");
    }
    BoardReader reader = BoardReadFiles.reader(lesson);
    int status = 0;
    for (String photo : photos) {
      ObjectNode line = JsonNodeFactory.instance.objectNode().put("file", photo);
      try {
        BoardReading reading = read(reader, BoardReadFiles.picture(photo).pixels());
        line.put("found", reading.found());
        if (reading.found()) {
          ObjectNode cells = line.putObject("cells");
          reading.answers().forEach((cell, answer) -> cells.put(cell.toString(), answer));
        }
      } catch (CommandException e) {
        // It keeps its line, so that the output still pairs with the arguments.
        line.put("found", false).put("error", e.getMessage());
        spec.commandLine().getErr().println("nekohato: " + e.getMessage());
        status = Main.UNREADABLE;
      }
      spec.commandLine().getOut().println(line);
    }
    return status;
  }

  private BoardReading read(BoardReader reader, BufferedImage picture) {
    if (cropped) {
      return reader.readCropped(picture);
    }
    return loose ? reader.readLoose(picture) : reader.read(picture);
  }
}
