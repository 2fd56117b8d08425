package nekohato.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import nekohato.game.Message;

/** A backup is one SQLite file with all that is stored. */
public final class Backups {
  private static final String CONTENTS =
      """
      SELECT count(*), total(status = 'finished'), min(started_at), max(started_at)
      FROM listings""";

  private Backups() {}

  /** Replaces {@code file} with a backup. The service may be running, and is not held up. */
  public static void write(Path dataFolder, Path file) {
    Path database = new DataFolder(dataFolder).database();
    if (Files.notExists(database)) {
      throw new StoreException(Message.of("store.no-database", dataFolder));
    }
    if (!Files.isReadable(database)) {
      throw StoreException.unusable(new AccessDeniedException(database.toString()), dataFolder);
    }
    Path folder = PrivateFiles.parent(file);
    Path draft = PrivateFiles.draftName(folder);
    try (Closeable guard = DraftGuard.over(draft)) {
      PrivateFiles.sweepAbandoned(folder);
      copy(database, draft, file);
    } catch (IOException | SQLException e) {
      throw StoreException.of(e, folder);
    }
  }

  /** Reads the whole file, and refuses one that is cut short, damaged or no backup. */
  public static BackupContents inspect(Path backup) {
    try {
      requireSound(backup);
      long bytes = Files.size(backup);
      try (Database database = Database.reading(backup)) {
        return database
            .query(
                CONTENTS,
                row ->
                    new BackupContents(
                        row.getInt(1), row.getInt(2), row.getLong(3), row.getLong(4), bytes))
            .get(0);
      }
    } catch (IOException | SQLException e) {
      throw StoreException.of(e, PrivateFiles.parent(backup));
    }
  }

  /**
   * Replaces a stopped service's games with a backup's.
   *
   * @return where the database that was there has been put
   */
  public static Optional<Path> restore(Path dataFolder, Path backup) {
    var folder = new DataFolder(dataFolder);
    try (Closeable lock = folder.lock()) {
      requireSound(backup);
      var recovery = new Recovery(folder);
      recovery.finishReplacing();
      recovery.prepareReplacement(backup);
      return recovery.finishReplacing();
    } catch (IOException | SQLException e) {
      throw StoreException.unusable(e, dataFolder);
    }
  }

  static void requireSound(Path backup) throws IOException, SQLException {
    if (!Inspection.isSound(backup)) {
      throw new StoreException(Message.of("store.not-a-backup", backup));
    }
  }

  /** Adds an automatic backup of the database, and thins the others once it is safe. */
  static void addTo(DataFolder folder, Path database) throws IOException, SQLException {
    Path backup = folder.backups().next();
    copy(database, PrivateFiles.draftName(folder.backups().folder()), backup);
    PrivateFiles.matchOwner(backup);
    for (Path old : Retention.surplus(folder.backups().newestFirst())) {
      Files.delete(old);
    }
  }

  /** Drops the oldest automatic backups, down to two, until the disk has that much room. */
  static boolean makeRoom(DataFolder folder, long bytes) throws IOException {
    List<Path> all = folder.backups().newestFirst();
    List<Path> spare = all.subList(Math.min(2, all.size()), all.size());
    long missing = bytes - folder.path().toFile().getUsableSpace();
    if (missing > spare.stream().mapToLong(file -> file.toFile().length()).sum()) {
      return false;
    }
    for (int oldest = spare.size() - 1; missing > 0; oldest--) {
      missing -= Files.size(spare.get(oldest));
      Files.delete(spare.get(oldest));
    }
    return true;
  }

  /** Fills an empty file. */
  static void copy(Path database, Path draft) throws IOException, SQLException {
    if (!Inspection.isSound(database)) {
      throw StoreException.damaged(null);
    }
    try (Database source = Database.reading(database)) {
      source.copyInto(draft);
    }
  }

  private static void copy(Path database, Path draft, Path file) throws IOException, SQLException {
    try {
      PrivateFiles.touch(draft);
      copy(database, draft);
      PrivateFiles.publish(draft, file);
    } finally {
      PrivateFiles.discard(draft);
    }
  }
}
