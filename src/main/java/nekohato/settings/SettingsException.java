package nekohato.settings;

import java.nio.file.Path;

/** A settings file that cannot be used. The message is a whole sentence for the command line. */
public final class SettingsException extends RuntimeException {
  private final String problem;

  SettingsException(Path file, String problem) {
    super(file + ": " + problem);
    this.problem = problem;
  }

  SettingsException(Path file, int line, String problem) {
    super(file + ", line " + line + ": " + problem);
    this.problem = problem;
  }

  /** The sentence without its place in the file. */
  public String problem() {
    return problem;
  }
}
