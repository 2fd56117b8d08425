package nekohato.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Files that only their owner can read, and that a power cut leaves whole or absent. */
public final class PrivateFiles {
  private static final String DRAFT = ".nekohato-draft-";
  private static final Pattern OWNED_DRAFT =
      Pattern.compile(Pattern.quote(DRAFT) + "(\\d{1,9})-.+");
  private static final boolean POSIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

  private PrivateFiles() {}

  /** A folder that is already there keeps its permissions: it may hold more than our files. */
  public static void makeFolder(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      return;
    }
    Files.createDirectories(folder);
    if (POSIX) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
    syncFolder(parent(folder));
  }

  static void makeSubfolder(Path folder) throws IOException {
    makeFolder(folder);
    matchOwner(folder);
  }

  /** Makes an empty file, unless there is one. */
  public static void touch(Path file) throws IOException {
    try {
      create(file);
    } catch (FileAlreadyExistsException there) {
      // Which is all that was asked.
    }
  }

  /** A new empty file, to be filled and then {@linkplain #publish published} or deleted. */
  static Path draftIn(Path folder) throws IOException {
    return create(draftName(folder));
  }

  /** It holds this process's id, by which another can tell that it has been abandoned. */
  static Path draftName(Path folder) {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return folder.resolve(DRAFT + ProcessHandle.current().pid() + "-" + unique);
  }

  static void publish(Path draft, Path target) throws IOException {
    sync(draft);
    Files.move(draft, target, ATOMIC_MOVE);
    syncFolder(parent(target));
  }

  /** Replaces the file with this text in UTF-8, all at once. */
  public static void write(Path file, String text) throws IOException {
    Path draft = draftIn(parent(file));
    try {
      Files.writeString(draft, text);
      matchOwner(draft);
      publish(draft, file);
    } finally {
      discard(draft);
    }
  }

  /** Whatever root makes in the service's folder must belong to the service. */
  static void matchOwner(Path file) throws IOException {
    Path folder = parent(file);
    if (POSIX && "root".equals(System.getProperty("user.name"))) {
      var view = Files.getFileAttributeView(file, FileOwnerAttributeView.class, NOFOLLOW_LINKS);
      if (!view.getOwner().equals(Files.getOwner(folder))) {
        view.setOwner(Files.getOwner(folder));
      }
    }
  }

  /** Removes the drafts that a killed process left. */
  static void sweep(Path folder) throws IOException {
    for (Path file : list(folder)) {
      if (file.getFileName().toString().startsWith(DRAFT)) {
        discard(file);
      }
    }
  }

  /** As {@link #sweep}, for a folder that other processes may be writing in. */
  static void sweepAbandoned(Path folder) throws IOException {
    for (Path file : Files.isReadable(folder) ? list(folder) : List.<Path>of()) {
      Matcher draft = OWNED_DRAFT.matcher(file.getFileName().toString());
      if (draft.matches() && ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty()) {
        discard(file);
      }
    }
  }

  static void discard(Path draft) {
    try {
      Files.deleteIfExists(draft);
    } catch (IOException stuck) {
      // The next start sweeps it away.
    }
  }

  static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    } catch (UncheckedIOException midway) {
      throw midway.getCause();
    }
  }

  static void syncFolder(Path folder) throws IOException {
    if (POSIX) {
      try (FileChannel channel = FileChannel.open(folder, READ)) {
        channel.force(true);
      }
    }
  }

  static Path parent(Path file) {
    return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
  }

  private static void sync(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      channel.force(true);
    }
  }

  private static Path create(Path file) throws IOException {
    return POSIX
        ? Files.createFile(
            file,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
        : Files.createFile(file);
  }
}
