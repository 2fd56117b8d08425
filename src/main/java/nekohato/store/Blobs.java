package nekohato.store;

import java.util.List;
import java.util.Optional;

/** Named files of a few megabytes at most. They are in the database, and so in its backups. */
public final class Blobs {
  static final List<String> SCHEMA =
      List.of(
          """
          CREATE TABLE blobs (
            shelf TEXT NOT NULL,
            name TEXT NOT NULL,
            content BLOB NOT NULL,
            PRIMARY KEY (shelf, name))""");

  private static final String ONE = " FROM blobs WHERE shelf = ? AND name = ?";

  private final Store store;
  private final String shelf;

  Blobs(Store store, String shelf) {
    this.store = store;
    this.shelf = shelf;
  }

  public Optional<byte[]> get(String name) {
    return store.query("SELECT content" + ONE, row -> row.getBytes(1), shelf, name).stream()
        .findFirst();
  }

  /** In order of name. */
  public List<String> names() {
    return store.query(
        "SELECT name FROM blobs WHERE shelf = ? ORDER BY name", row -> row.getString(1), shelf);
  }

  public Write putting(String name, byte[] content) {
    return new Write(
        database -> database.update("REPLACE INTO blobs VALUES (?, ?, ?)", shelf, name, content));
  }

  public Write removing(String name) {
    return new Write(database -> database.update("DELETE" + ONE, shelf, name));
  }

  public void put(String name, byte[] content) {
    store.commit(putting(name, content));
  }

  public void remove(String name) {
    store.commit(removing(name));
  }
}
