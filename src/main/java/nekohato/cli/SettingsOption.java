package nekohato.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nekohato.game.Message;
import nekohato.settings.Settings;
import nekohato.store.PrivateFiles;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Option;

/** The {@code --settings} option, for every command that reads the settings. */
final class SettingsOption {
  @Option(
      names = "--settings",
      paramLabel = "FILE",
      description = "The settings file (default: settings.toml in the data folder).")
  private @Nullable Path given;

  Path file(Path dataFolder) {
    return given == null ? dataFolder.resolve("settings.toml") : given;
  }

  /** Only a file that was asked for by name has to exist. */
  Settings load(Path dataFolder) {
    Path file = file(dataFolder);
    return given != null || Files.exists(file) ? Settings.load(file) : Settings.defaults();
  }

  /** Leaves the commented file where the host will look for it, unless there is one already. */
  void writeTemplate(Path dataFolder) {
    Path file = file(dataFolder);
    if (given == null && Files.notExists(file, NOFOLLOW_LINKS)) {
      try {
        PrivateFiles.write(file, Settings.template());
      } catch (IOException e) {
        warn(file, e);
      }
    }
  }

  /** Replaces a damaged file in the data folder, leaves any other alone, and says which. */
  Message setAside(Path dataFolder, Settings damaged) {
    Path file = file(dataFolder);
    if (given == null && Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      Path aside = dataFolder.resolve("settings.toml.damaged");
      String kept = damaged.undamagedText();
      try {
        Files.copy(file, aside, REPLACE_EXISTING);
        PrivateFiles.write(file, kept.contains("=") ? kept : Settings.template());
        return Message.of("host.settings-set-aside", file, aside.getFileName());
      } catch (IOException e) {
        warn(file, e);
      }
    }
    return Message.of("host.settings-passed-over", file);
  }

  private static void warn(Path file, IOException e) {
    LoggerFactory.getLogger(SettingsOption.class)
        .warn("Could not write {}: {}", file, e.toString());
  }
}
