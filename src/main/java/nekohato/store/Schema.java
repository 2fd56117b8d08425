package nekohato.store;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import nekohato.game.Message;

/**
 * The database's layout. Its version is the number of steps taken, kept as SQLite's user_version.
 */
record Schema(List<List<String>> steps) {
  /** "NKHT": tells our files from other SQLite databases. */
  private static final int APPLICATION_ID = 0x4e4b4854;

  /** To change the layout, add a step. A released step is never edited, nor its parts. */
  static final Schema CURRENT =
      new Schema(
          List.of(
              List.of(
                  """
                  CREATE TABLE listings (
                    number INTEGER PRIMARY KEY,
                    id TEXT NOT NULL UNIQUE,
                    game TEXT NOT NULL,
                    status TEXT NOT NULL,
                    started_at INTEGER NOT NULL,
                    search_text TEXT NOT NULL,
                    summary TEXT NOT NULL)""",
                  "CREATE INDEX listings_by_status ON listings (status)",
                  """
                  CREATE TABLE entries (
                    listing INTEGER NOT NULL,
                    revision INTEGER NOT NULL,
                    body TEXT NOT NULL,
                    PRIMARY KEY (listing, revision)) WITHOUT ROWID""",
                  """
                  CREATE TABLE shelves (
                    shelf TEXT NOT NULL,
                    name TEXT NOT NULL,
                    value TEXT NOT NULL,
                    PRIMARY KEY (shelf, name))""",
                  "CREATE TABLE revisions (floor INTEGER NOT NULL)",
                  "INSERT INTO revisions VALUES (0)"),
              Stream.of(Blobs.SCHEMA, TableLogs.SCHEMA, PeopleStore.SCHEMA, EventStore.SCHEMA)
                  .flatMap(List::stream)
                  .toList()));

  /** The file's version: 0 if it is blank or another program's. A newer one is refused. */
  int versionOf(Database database) throws SQLException {
    if (database.number("PRAGMA application_id") != APPLICATION_ID) {
      return 0;
    }
    int version = (int) database.number("PRAGMA user_version");
    if (version > steps.size()) {
      throw new StoreException(Message.of("store.newer", version, steps.size()));
    }
    return version;
  }

  /** Takes all the missing steps, or none. */
  void migrate(Database database) throws SQLException {
    int version = versionOf(database);
    if (version == steps.size()) {
      return;
    }
    database.transaction(
        inside -> {
          for (List<String> step : steps.subList(version, steps.size())) {
            for (String sql : step) {
              inside.execute(sql);
            }
          }
          inside.execute("PRAGMA application_id = " + APPLICATION_ID);
          inside.execute("PRAGMA user_version = " + steps.size());
          return steps.size();
        });
  }
}
