package nekohato.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nekohato.host.BootFile;
import nekohato.host.HostException;
import nekohato.store.HostPin;
import nekohato.text.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "boot-file",
    description =
        "Apply a nekohato.txt and take its secrets out, as the package does at each boot.")
final class BootFileCommand implements Callable<Integer> {
  private static final int MAX_BYTES = 64 * 1024;

  @Spec private CommandSpec spec;
  @Mixin private DataOption data;

  @Parameters(paramLabel = "FILE", description = "The file, which is rewritten.")
  private Path file = Path.of("nekohato.txt");

  @Override
  public Integer call() {
    try {
      byte[] content = read();
      HostPin.of(data.folder());
      BootFile.Outcome outcome = BootFile.apply(content, data.folder());
      Files.writeString(file, outcome.text());
      outcome.applied().forEach(key -> spec.commandLine().getOut().println("Applied " + key + "."));
      outcome.problems().forEach(it -> spec.commandLine().getErr().println("nekohato: " + it));
      return outcome.problems().isEmpty() ? 0 : Main.REFUSED;
    } catch (IOException e) {
      throw new CommandException(file + " cannot be read and rewritten (" + e + ").");
    } catch (HostException e) {
      throw new CommandException(Language.ENGLISH.say(e.problem()));
    }
  }

  private byte[] read() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(MAX_BYTES + 1);
      if (content.length > MAX_BYTES) {
        throw new CommandException(file + " is too large to be a boot file.");
      }
      return content;
    }
  }
}
