package nekohato.store;

import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import nekohato.game.Message;
import nekohato.text.Language;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The store could not do what was asked, and has changed nothing. */
public final class StoreException extends RuntimeException {
  private static final String DAMAGED = "store.damaged";
  private static final long NO_ROOM_BYTES = 64 * 1024;

  private final Message problem;

  StoreException(Message problem) {
    this(problem, null);
  }

  StoreException(Message problem, @Nullable Throwable cause) {
    super(Language.ENGLISH.say(problem), cause);
    this.problem = problem;
  }

  static StoreException damaged(@Nullable Throwable cause) {
    return new StoreException(Message.of(DAMAGED), cause);
  }

  /** Puts a failure on the disk that holds {@code folder} into plain words. */
  static StoreException of(Exception cause, Path folder) {
    SQLiteErrorCode code =
        cause instanceof SQLiteException sqlite
            ? SQLiteErrorCode.getErrorCode(sqlite.getErrorCode() & 0xff)
            : SQLiteErrorCode.SQLITE_IOERR;
    return switch (code) {
      case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged(cause);
      case SQLITE_FULL -> new StoreException(Message.of("store.full"), cause);
      case SQLITE_READONLY -> new StoreException(Message.of("store.read-only"), cause);
      case SQLITE_IOERR, SQLITE_CANTOPEN -> new StoreException(diskFault(folder), cause);
      default -> new StoreException(Message.of("store.failed", code.name()), cause);
    };
  }

  /** For a folder that could not be opened at all. */
  static StoreException unusable(Exception cause, Path folder) {
    return new StoreException(Message.of("store.unusable", folder, reason(cause, folder)), cause);
  }

  private static Object reason(Exception cause, Path folder) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      return Message.of("store.because-file");
    }
    if (cause instanceof AccessDeniedException) {
      return Message.of("store.because-denied");
    }
    if (Files.isDirectory(folder) && !Files.isWritable(folder)) {
      return Message.of("store.because-read-only");
    }
    return Files.isDirectory(folder) && isFull(folder)
        ? Message.of("store.because-full")
        : String.valueOf(cause.getMessage());
  }

  public Message problem() {
    return problem;
  }

  boolean isFullDisk() {
    return problem.key().equals("store.full");
  }

  boolean isDamage() {
    return problem.key().equals(DAMAGED);
  }

  // SQLite has one code for most of what a disk can refuse, so ask the disk.
  private static Message diskFault(Path folder) {
    if (!Files.isWritable(folder)) {
      return Message.of("store.read-only");
    }
    return Message.of(isFull(folder) ? "store.full" : "store.disk");
  }

  private static boolean isFull(Path folder) {
    return folder.toFile().getUsableSpace() < NO_ROOM_BYTES;
  }
}
