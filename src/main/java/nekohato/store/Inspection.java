package nekohato.store;

import static org.sqlite.SQLiteErrorCode.SQLITE_ERROR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;

/** Judges a database file without changing it. A newer schema is refused, never called damage. */
final class Inspection {
  /** Reading this much takes a few milliseconds. More would make the start grow with the games. */
  static final long SMALL_BYTES = 2 << 20;

  private Inspection() {}

  /** Whether it is ours, and every page of it is in order. */
  static boolean isSound(Path file) throws IOException, SQLException {
    return passes(file, true);
  }

  /** Whether it is ours, and its header and schema can be read. */
  static boolean looksSound(Path file) throws IOException, SQLException {
    return passes(file, false);
  }

  private static boolean passes(Path file, boolean everyPage) throws IOException, SQLException {
    // SQLite would take an empty file for a new database, and delete the log beside it.
    if (!Files.isRegularFile(file) || Files.size(file) == 0) {
      return false;
    }
    try (Database database = Database.reading(file)) {
      return Schema.CURRENT.versionOf(database) > 0
          && database.number("SELECT count(*) FROM revisions") == 1
          && (!everyPage || (hasWholePages(file, database) && database.isSound()));
    } catch (SQLException e) {
      // SQLITE_ERROR is what a garbled schema gives, such as "no such table".
      if (StoreException.of(e, file).isDamage() || e.getErrorCode() == SQLITE_ERROR.code) {
        return false;
      }
      throw e;
    }
  }

  /** SQLite reads a last page that is cut short as if it ended in zeros, and sees no fault. */
  private static boolean hasWholePages(Path file, Database database)
      throws IOException, SQLException {
    // A log with pages in it may be growing the file now, and may hold the rest of that page.
    return Path.of(file + "-wal").toFile().length() > 0
        || Files.size(file) % database.number("PRAGMA page_size") == 0;
  }
}
