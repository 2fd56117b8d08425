package nekohato.cli;

import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import nekohato.game.Excerpt;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import nekohato.vision.dice.Annotation;
import nekohato.vision.dice.DiceReader;
import nekohato.vision.dice.Reading;
import nekohato.vision.picture.Pictures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code dice photo} command. */
@Command(
    name = "photo",
    description = {
      "Read the dice in photos.",
      "Prints each file's name, a tab, and the faces from left to right: - for no dice, and ? when"
          + " any part of the picture is in doubt."
    })
final class DicePhotoCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--annotate",
      paramLabel = "DIR",
      description = "Also write each picture, with what was read, as DIR/NAME.read.png.")
  private @Nullable Path folder;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "JPEG or PNG pictures.")
  private List<String> files = List.of();

  private final Set<String> written = new HashSet<>();

  @Override
  public Integer call() {
    var reader = new DiceReader();
    int status = 0;
    for (String file : files) {
      BufferedImage picture;
      try (InputStream in = Files.newInputStream(Path.of(file))) {
        picture = Pictures.decode(in.readNBytes(Pictures.MAX_BYTES + 1));
      } catch (IOException | InvalidPathException | UnreadableException e) {
        // It keeps its line, so that the output still pairs with the arguments.
        spec.commandLine().getOut().println(file + "\t?");
        spec.commandLine()
            .getErr()
            .println("nekohato: " + Excerpt.printable(file) + ": " + cause(e));
        status = Main.UNREADABLE;
        continue;
      }
      Reading reading = reader.read(picture);
      spec.commandLine().getOut().println(file + "\t" + faces(reading));
      if (folder != null) {
        write(Annotation.of(picture, reading), folder.resolve(annotatedName(file)), folder);
      }
    }
    return status;
  }

  private static String faces(Reading reading) {
    if (!reading.sure()) {
      return "?";
    }
    return reading.dice().isEmpty()
        ? "-"
        : reading.faces().stream().map(String::valueOf).collect(joining(" "));
  }

  private static String cause(Exception failure) {
    if (failure instanceof UnreadableException unreadable) {
      return Language.ENGLISH.say(unreadable.problem());
    }
    return failure instanceof NoSuchFileException
        ? "There is no such file."
        : "This cannot be read as a file. Check what it is, and its permissions.";
  }

  /** Pictures of one name from different folders are numbered. */
  private String annotatedName(String file) {
    String stem = Path.of(file).getFileName().toString().replaceFirst("(?i)\\.(jpe?g|png)$", "");
    String name = stem;
    for (int number = 2; !written.add(name); number++) {
      name = stem + "-" + number;
    }
    return name + ".read.png";
  }

  private static void write(BufferedImage picture, Path file, Path folder) {
    try {
      Files.createDirectories(folder);
      try (OutputStream out = Files.newOutputStream(file);
          var png = new MemoryCacheImageOutputStream(out)) {
        ImageIO.write(picture, "png", png);
      }
    } catch (IOException e) {
      throw new CommandException(
          "Cannot write " + file + ". Give --annotate a folder that you may write to.");
    }
  }
}
