package nekohato.cli.doctor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nekohato.host.Finding;

/** Whether games can be kept in the data folder. */
final class FolderCheck {
  private static final String TOPIC = "data";
  private static final long LEAST_MEGABYTES = 100;

  private FolderCheck() {}

  static Finding of(Path dataFolder, Account account) {
    Path folder = dataFolder.toAbsolutePath();
    Path nearest = nearestThatExists(folder);
    if (!Files.isDirectory(nearest)) {
      return problem("folder-is-file", nearest);
    }
    try {
      FileStore disk = Files.getFileStore(nearest);
      if (disk.isReadOnly()) {
        return problem("read-only", folder);
      }
      Optional<Path> locked =
          account.mayWrite(nearest) && nearest.equals(folder)
              ? lockedFile(folder, account)
              : Optional.of(nearest).filter(it -> !account.mayWrite(it));
      if (locked.isPresent()) {
        return problem("folder-locked", account.name(), locked.get(), folder);
      }
      return room(folder, disk.getUsableSpace() >> 20, disk.type());
    } catch (IOException | UncheckedIOException e) {
      return problem("folder-unknown", folder, e.toString());
    }
  }

  static Finding room(Path folder, long megabytes, String fileSystem) {
    if (megabytes < LEAST_MEGABYTES) {
      return problem("disk-full", folder, megabytes);
    }
    if (List.of("tmpfs", "ramfs").contains(fileSystem)) {
      return Finding.note(TOPIC, "in-memory", folder);
    }
    return Finding.ok(TOPIC, Files.exists(folder) ? "room" : "room-not-made", folder, megabytes);
  }

  private static Optional<Path> lockedFile(Path folder, Account account) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> !file.endsWith("settings.toml") && !file.endsWith("lost+found"))
          .filter(file -> !account.mayWrite(file))
          .findFirst();
    }
  }

  private static Path nearestThatExists(Path path) {
    Path parent = path.getParent();
    return Files.exists(path) || parent == null ? path : nearestThatExists(parent);
  }

  private static Finding problem(String key, Object... arguments) {
    return Finding.problem(TOPIC, key, arguments);
  }
}
