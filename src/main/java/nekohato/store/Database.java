package nekohato.store;

import static org.sqlite.SQLiteErrorCode.SQLITE_IOERR_FSYNC;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteOpenMode;

/** One connection, for one thread at a time. */
final class Database implements AutoCloseable {
  interface Work<T> {
    T on(Database database) throws SQLException;
  }

  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();
  private long boundBytes;

  private Database(Path file, SQLiteConfig config) throws SQLException {
    NativeSqlite.load(PrivateFiles.parent(file));
    config.setGetGeneratedKeys(false);
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    // A URI, so that a question mark in a folder's name is not read as an option.
    connection = JDBC.createConnection(JDBC.PREFIX + file.toUri(), config.toProperties());
  }

  /** Changes nothing in the file, not even by a checkpoint on closing. */
  static Database reading(Path file) throws SQLException {
    var config = new SQLiteConfig();
    config.setReadOnly(true);
    return new Database(file, config);
  }

  /** Syncs at every commit. */
  static Database writing(Path file) throws SQLException {
    var config = new SQLiteConfig();
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    // On macOS a plain sync stops at the drive's cache.
    config.enableFullSync(true);
    return new Database(file, config);
  }

  /** For a file that is thrown away unless it is finished, and so needs no journal. */
  static Database drafting(Path file) throws SQLException {
    var config = new SQLiteConfig();
    config.setSynchronous(SQLiteConfig.SynchronousMode.OFF);
    config.setJournalMode(SQLiteConfig.JournalMode.MEMORY);
    return new Database(file, config);
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** Returns the number of rows changed. */
  int update(String sql, @Nullable Object... values) throws SQLException {
    try {
      return bound(sql, values).executeUpdate();
    } catch (SQLException e) {
      throw forgetting(sql, e);
    }
  }

  <T> List<T> query(String sql, Row<T> row, @Nullable Object... values) throws SQLException {
    try (ResultSet rows = bound(sql, values).executeQuery()) {
      List<T> found = new ArrayList<>();
      while (rows.next()) {
        found.add(row.read(rows));
      }
      return found;
    } catch (SQLException e) {
      throw forgetting(sql, e);
    }
  }

  long number(String sql) throws SQLException {
    return query(sql, row -> row.getLong(1)).get(0);
  }

  <T> T transaction(Work<T> work) throws SQLException {
    update("BEGIN IMMEDIATE");
    try {
      T result = work.on(this);
      update("COMMIT");
      return result;
    } catch (SQLException | RuntimeException e) {
      try {
        execute("ROLLBACK");
      } catch (SQLException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      if (e instanceof SQLiteException sqlite && sqlite.getResultCode() == SQLITE_IOERR_FSYNC) {
        overwriteUnsynced(e);
      }
      throw e;
    }
  }

  /** Roughly how much this connection has been given to store, in all. */
  long boundBytes() {
    return boundBytes;
  }

  /** Reads every page, so it takes as long as the database is large. */
  boolean isSound() throws SQLException {
    return query("PRAGMA integrity_check(1)", row -> row.getString(1)).equals(List.of("ok"));
  }

  /** Writes one moment's content to an empty file. */
  void copyInto(Path file) throws SQLException {
    update("VACUUM INTO ?", file.toUri().toString());
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  // A commit whose sync failed is still in the log's file, and would count after a crash. A commit
  // that changes nothing takes its place.
  private void overwriteUnsynced(Exception failure) {
    try {
      execute("PRAGMA user_version = " + number("PRAGMA user_version"));
    } catch (SQLException syncFailedAgain) {
      failure.addSuppressed(syncFailedAgain);
    }
  }

  private PreparedStatement bound(String sql, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = prepared.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      prepared.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      statement.setObject(i + 1, value);
      boundBytes +=
          value instanceof String text
              ? text.length()
              : value instanceof byte[] blob ? blob.length : 0;
    }
    return statement;
  }

  // The driver finalizes a statement that has failed.
  private SQLException forgetting(String sql, SQLException failure) {
    prepared.remove(sql);
    return failure;
  }
}
