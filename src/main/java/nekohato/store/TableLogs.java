package nekohato.store;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Each table's log, and its notes: the few things about it that change with no new revision. */
public final class TableLogs {
  static final List<String> SCHEMA =
      List.of(
          """
          CREATE TABLE origins (
            listing INTEGER PRIMARY KEY,
            identity TEXT NOT NULL,
            event TEXT,
            key TEXT,
            request TEXT,
            creator TEXT,
            weight INTEGER NOT NULL)""",
          "CREATE INDEX origins_by_identity ON origins (identity)",
          "CREATE INDEX origins_by_event ON origins (event) WHERE event IS NOT NULL",
          "CREATE UNIQUE INDEX origins_by_key ON origins (key) WHERE key IS NOT NULL",
          "CREATE INDEX origins_by_creator ON origins (creator, weight)",
          """
          CREATE TABLE table_notes (
            listing INTEGER NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (listing, name)) WITHOUT ROWID""",
          // Step 1 kept the game's code and the table's id after the names.
          """
          UPDATE listings SET search_text =
            substr(search_text, 1, length(search_text) - length(game) - length(id) - 1)""",
          // Its summaries did not say who left, nor which games were practice.
          """
          UPDATE listings SET summary = json_set(summary, '$.outdated', json('true'))
          WHERE json_valid(summary) AND EXISTS (
            SELECT 1 FROM entries WHERE listing = number
            AND (instr(body, 'leave') OR instr(body, '"opponent":')))""");

  private static final int PAGE = 64;
  private static final String OF_TABLE =
      " WHERE listing = (SELECT number FROM listings WHERE id = ?)";
  private static final String ADD_LISTING =
      """
      INSERT INTO listings (id, game, status, started_at, search_text, summary)
      VALUES (?, ?, ?, ?, ?, ?)""";
  private static final String ADD_ORIGIN =
      "INSERT INTO origins SELECT number, ?, ?, ?, ?, ?, ? FROM listings WHERE id = ?";
  private static final String ADD_ENTRY =
      "INSERT INTO entries SELECT number, ?, ? FROM listings WHERE id = ?";
  // Apart from the summary, so that most moves leave the index's page unwritten.
  private static final String SET_STATUS =
      "UPDATE listings SET status = ?1 WHERE id = ?2 AND status != ?1";

  private final Store store;

  TableLogs(Store store) {
    this.store = store;
  }

  public Write creating(Listing listing, TableOrigin origin, LogRow first) {
    String id = listing.id();
    String text = Listings.folded(listing.searchText());
    return new Write(
        database -> {
          database.update(
              ADD_LISTING,
              id,
              listing.game(),
              listing.status(),
              listing.startedAt(),
              text,
              listing.summary());
          database.update(
              ADD_ORIGIN,
              origin.identity(),
              origin.event(),
              origin.key(),
              origin.request(),
              origin.creator(),
              origin.weight(),
              id);
          return database.update(ADD_ENTRY, first.revision(), first.body(), id);
        });
  }

  /** Changes no row if the table has been deleted. */
  public Write appending(String id, String status, String summary, LogRow entry) {
    return new Write(
        database -> {
          database.update("UPDATE listings SET summary = ? WHERE id = ?", summary, id);
          database.update(SET_STATUS, status, id);
          return database.update(ADD_ENTRY, entry.revision(), entry.body(), id);
        });
  }

  /** Changes nothing if a change to the table has replaced the old summary meanwhile. */
  public Write replacingSummary(Listing old, String summary) {
    String sql = "UPDATE listings SET summary = ? WHERE id = ? AND summary = ?";
    return new Write(database -> database.update(sql, summary, old.id(), old.summary()));
  }

  /** Counts one row if there was such a table. */
  public Write deleting(String id) {
    return new Write(
        database -> {
          for (String table : List.of("entries", "origins", "table_notes")) {
            database.update("DELETE FROM " + table + OF_TABLE, id);
          }
          return database.update("DELETE FROM listings WHERE id = ?", id);
        });
  }

  public Write noting(String id, String name, String value) {
    String sql = "REPLACE INTO table_notes SELECT number, ?, ? FROM listings WHERE id = ?";
    return new Write(database -> database.update(sql, name, value, id));
  }

  public Map<String, String> notes(String id) {
    Map<String, String> notes = new HashMap<>();
    String sql = "SELECT name, value FROM table_notes" + OF_TABLE;
    store
        .query(sql, row -> Map.entry(row.getString(1), row.getString(2)), id)
        .forEach(note -> notes.put(note.getKey(), note.getValue()));
    return notes;
  }

  /** In order of revision, read a page at a time; empty for an unknown table. */
  public Iterator<LogRow> entries(String id) {
    return Stream.iterate(
            page(id, -1),
            page -> !page.isEmpty(),
            page -> page.size() < PAGE ? List.of() : page(id, page.get(PAGE - 1).revision()))
        .flatMap(List::stream)
        .iterator();
  }

  /** The size of the log; 0 for an unknown table. */
  public long bytes(String id) {
    String sql = "SELECT total(octet_length(body)) FROM entries" + OF_TABLE;
    return store.query(sql, row -> row.getLong(1), id).get(0);
  }

  private List<LogRow> page(String id, long after) {
    return store.query(
        "SELECT revision, body FROM entries"
            + OF_TABLE
            + " AND revision > ? ORDER BY revision LIMIT "
            + PAGE,
        row -> new LogRow(row.getLong(1), row.getString(2)),
        id,
        after);
  }
}
