package nekohato.store;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each event's log, and a summary that lists it without reading that. */
public final class EventStore {
  static final List<String> SCHEMA =
      List.of(
          """
          CREATE TABLE events (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            key TEXT UNIQUE,
            summary TEXT NOT NULL)""",
          """
          CREATE TABLE event_entries (
            event TEXT NOT NULL,
            revision INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (event, revision)) WITHOUT ROWID""");

  private final Store store;

  public EventStore(Store store) {
    this.store = store;
  }

  /** Newest first. */
  public List<String> summaries() {
    return store.query("SELECT summary FROM events ORDER BY number DESC", row -> row.getString(1));
  }

  /** The id of the event that was made under this key. */
  public Optional<String> createdUnder(String key) {
    return store.query("SELECT id FROM events WHERE key = ?", row -> row.getString(1), key).stream()
        .findFirst();
  }

  /** In order; empty for an unknown event. */
  public List<String> entries(String id) {
    return store.query(
        "SELECT body FROM event_entries WHERE event = ? ORDER BY revision",
        row -> row.getString(1),
        id);
  }

  public Write creating(String id, @Nullable String key) {
    String sql = "INSERT INTO events (id, key, summary) VALUES (?, ?, '')";
    return new Write(database -> database.update(sql, id, key));
  }

  public Write appending(String id, String summary, LogRow entry) {
    return new Write(
        database -> {
          database.update("UPDATE events SET summary = ? WHERE id = ?", summary, id);
          return database.update(
              "INSERT INTO event_entries VALUES (?, ?, ?)", id, entry.revision(), entry.body());
        });
  }

  public Write deleting(String id) {
    return new Write(
        database -> {
          database.update("DELETE FROM event_entries WHERE event = ?", id);
          return database.update("DELETE FROM events WHERE id = ?", id);
        });
  }
}
