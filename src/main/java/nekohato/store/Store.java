package nekohato.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import nekohato.game.Message;
import nekohato.store.Database.Row;
import org.jspecify.annotations.Nullable;

/**
 * Every table's log, and shelves for what else must last. Safe for many threads. A change is on
 * disk when its method returns, and is not stored if it throws {@link StoreException}.
 */
public final class Store implements AutoCloseable {
  private final DataFolder folder;
  private final Connections connections;
  private final long revisionFloor;
  private final List<Message> otherNotices = new CopyOnWriteArrayList<>();
  private final List<Runnable> beforeClosing = new CopyOnWriteArrayList<>();

  private Store(DataFolder folder) throws IOException, SQLException {
    this.folder = folder;
    connections = Connections.open(folder);
    revisionFloor = connections.read(database -> database.number("SELECT floor FROM revisions"));
  }

  /** Locks the folder against other processes, then makes, recovers or migrates its database. */
  public static Store open(Path dataFolder) {
    try {
      return new Store(new DataFolder(dataFolder));
    } catch (IOException | SQLException e) {
      throw StoreException.unusable(e, dataFolder);
    }
  }

  /** What the host should know, such as that the games came from a backup. */
  public List<Message> notices() {
    return Stream.concat(connections.notices().stream(), otherNotices.stream()).toList();
  }

  /** Adds one about another file of the data folder, until the store is closed. */
  public void addNotice(Message notice) {
    otherNotices.add(notice);
  }

  /** False when a restart would help: the database is damaged, or a commit has hung. */
  public boolean isHealthy() {
    return connections.isHealthy();
  }

  /** 0, or after a restore or a recovery a number above every revision that was ever given. */
  public long revisionFloor() {
    return revisionFloor;
  }

  public TableLogs logs() {
    return new TableLogs(this);
  }

  public Listings listings() {
    return new Listings(this);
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
    return connections.write(write::on, true);
  }

  /** As {@link #commit}, for what is written again and again and is no reason for a backup. */
  public void commitMinor(Write write) {
    connections.write(write::on, false);
  }

  /** As {@link #commit}, for a write that makes room. It works on a full disk too. */
  public int commitDeletion(Write write) {
    return connections.delete(write::on);
  }

  /** In order of name. */
  public Map<String, String> shelf(String shelf) {
    String sql = "SELECT name, value FROM shelves WHERE shelf = ? ORDER BY name";
    Map<String, String> items = new LinkedHashMap<>();
    query(sql, row -> Map.entry(row.getString(1), row.getString(2)), shelf)
        .forEach(item -> items.put(item.getKey(), item.getValue()));
    return items;
  }

  /** All that is stored, copied while play goes on. The caller closes it. */
  public FileChannel backup() {
    return connections.backup();
  }

  /** An empty private file for an upload. If it is left, the next start removes it. */
  public Path newDraft() {
    try {
      return PrivateFiles.draftIn(folder.path());
    } catch (IOException e) {
      throw StoreException.of(e, folder.path());
    }
  }

  /** The next {@link #open} finds the backup's games, even after a kill. No change is taken. */
  public void restoreAtNextStart(Path backup) {
    connections.restoreAtNextStart(backup);
  }

  /** Newest first. */
  public List<Path> automaticBackups() {
    try {
      return folder.backups().newestFirst();
    } catch (IOException e) {
      throw StoreException.of(e, folder.path());
    }
  }

  /** The database that the latest restore or recovery replaced. It serves as a backup. */
  public Optional<Path> wayBack() {
    try {
      return folder.setAside().newestFirst().stream()
          .findFirst()
          .map(aside -> new DataFolder(aside).database())
          .filter(Files::exists);
    } catch (IOException e) {
      throw StoreException.of(e, folder.path());
    }
  }

  /** For whoever holds something in memory that a normal stop must not lose. */
  public void beforeClosing(Runnable save) {
    beforeClosing.add(save);
  }

  @Override
  public void close() {
    try {
      beforeClosing.forEach(Runnable::run);
      beforeClosing.clear();
    } finally {
      connections.close();
    }
  }

  <T> List<T> query(String sql, Row<T> row, @Nullable Object... values) {
    return connections.read(database -> database.query(sql, row, values));
  }
}
