package nekohato.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import nekohato.game.Message;
import nekohato.store.Database.Row;
import org.jspecify.annotations.Nullable;

/**
 * Every table's log, and shelves for what else must last. Safe for many threads. A change is on
 * disk when its method returns, and is not stored if it throws {@link StoreException}.
 */
public final class Store implements AutoCloseable {
  private static final String ADD_LISTING =
      """
      INSERT INTO listings (id, game, status, started_at, search_text, summary)
      VALUES (?, ?, ?, ?, ?, ?)""";
  private static final String SET_SUMMARY =
      "UPDATE listings SET game = ?, started_at = ?, search_text = ?, summary = ? WHERE id = ?";
  // Apart from the rest, so that most moves leave the index's page unwritten.
  private static final String SET_STATUS =
      "UPDATE listings SET status = ?1 WHERE id = ?2 AND status != ?1";
  private static final String ADD_ENTRY =
      "INSERT INTO entries SELECT number, ?, ? FROM listings WHERE id = ?";
  private static final String OF_TABLE =
      " WHERE listing = (SELECT number FROM listings WHERE id = ?)";

  private final Storage storage;
  private final long revisionFloor;

  private Store(Storage storage) {
    this.storage = storage;
    revisionFloor = storage.read(database -> database.number("SELECT floor FROM revisions"));
  }

  /** Locks the folder against other processes, then makes, recovers or migrates its database. */
  public static Store open(Path dataFolder) {
    try {
      return new Store(Storage.open(new DataFolder(dataFolder)));
    } catch (IOException | SQLException e) {
      throw StoreException.unusable(e, dataFolder);
    }
  }

  /** What the host should know, such as that the games came from a backup. */
  public List<Message> notices() {
    return storage.notices();
  }

  /** False when a restart would help: the database is damaged, or a commit has hung. */
  public boolean isHealthy() {
    return storage.isHealthy();
  }

  /** 0, or after a restore or a recovery a number above every revision that was ever given. */
  public long revisionFloor() {
    return revisionFloor;
  }

  /** Adds to a table's log and replaces its listing. The first entry creates the table. */
  public void append(Listing listing, Entry entry) {
    String id = listing.id();
    String text = folded(listing.searchText());
    String game = listing.game();
    long startedAt = listing.startedAt();
    storage.write(
        database -> {
          if (database.update(SET_SUMMARY, game, startedAt, text, listing.summary(), id) == 0) {
            database.update(
                ADD_LISTING, id, game, listing.status(), startedAt, text, listing.summary());
          } else {
            database.update(SET_STATUS, listing.status(), id);
          }
          return database.update(ADD_ENTRY, entry.revision(), entry.body(), id);
        });
  }

  /** In order of revision; empty for an unknown table. */
  public List<Entry> log(String id) {
    return query(
        "SELECT revision, body FROM entries" + OF_TABLE + " ORDER BY revision",
        row -> new Entry(row.getLong(1), row.getString(2)),
        id);
  }

  /**
   * Tables that mention the text, in any case or width. The last made is first, whatever the clock
   * said.
   */
  public List<Listing> search(String text, @Nullable String status, int offset, int limit) {
    return query(
        "SELECT id, game, status, started_at, search_text, summary FROM listings"
            + (status == null ? " WHERE ?1 IS NULL" : " WHERE status = ?1")
            + " AND instr(search_text, ?2) ORDER BY number DESC LIMIT ?3 OFFSET ?4",
        Store::listing,
        status,
        folded(text),
        Math.max(limit, 0),
        offset);
  }

  /** How many tables there are. */
  public int count() {
    return storage.read(database -> (int) database.number("SELECT count(*) FROM listings"));
  }

  /** Returns whether there was such a table. */
  public boolean delete(String id) {
    int tables =
        storage.write(
            database -> {
              database.update("DELETE FROM entries" + OF_TABLE, id);
              return database.update("DELETE FROM listings WHERE id = ?", id);
            });
    return tables > 0;
  }

  public Optional<String> get(String shelf, String name) {
    String sql = "SELECT value FROM shelves WHERE shelf = ? AND name = ?";
    return query(sql, row -> row.getString(1), shelf, name).stream().findFirst();
  }

  public Write putting(String shelf, String name, String value) {
    return new Write(
        database -> database.update("REPLACE INTO shelves VALUES (?, ?, ?)", shelf, name, value));
  }

  public Write removing(String shelf, String name) {
    return new Write(
        database ->
            database.update("DELETE FROM shelves WHERE shelf = ? AND name = ?", shelf, name));
  }

  public void put(String shelf, String name, String value) {
    commit(putting(shelf, name, value));
  }

  public void remove(String shelf, String name) {
    commit(removing(shelf, name));
  }

  public Blobs blobs(String shelf) {
    return new Blobs(this, shelf);
  }

  /** Makes all of the write or none of it, and returns how many rows it changed. */
  public int commit(Write write) {
    return storage.write(write::on);
  }

  /** In order of name. */
  public Map<String, String> shelf(String shelf) {
    String sql = "SELECT name, value FROM shelves WHERE shelf = ? ORDER BY name";
    Map<String, String> items = new LinkedHashMap<>();
    query(sql, row -> Map.entry(row.getString(1), row.getString(2)), shelf)
        .forEach(item -> items.put(item.getKey(), item.getValue()));
    return items;
  }

  /** Writes all that is stored to one file, replacing it, while play goes on. */
  public void backup(Path file) {
    storage.backup(file);
  }

  @Override
  public void close() {
    storage.close();
  }

  <T> List<T> query(String sql, Row<T> row, @Nullable Object... values) {
    return storage.read(database -> database.query(sql, row, values));
  }

  private static Listing listing(ResultSet row) throws SQLException {
    return new Listing(
        row.getString(1),
        row.getString(2),
        row.getString(3),
        row.getLong(4),
        row.getString(5),
        row.getString(6));
  }

  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }
}
