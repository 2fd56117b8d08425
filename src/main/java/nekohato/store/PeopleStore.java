package nekohato.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The roster's rows. A name that has only been played under needs none. */
public final class PeopleStore {
  static final List<String> SCHEMA =
      List.of(
          """
          CREATE TABLE people (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            note TEXT NOT NULL,
            merged_into TEXT) WITHOUT ROWID""",
          "CREATE TABLE people_names (name TEXT PRIMARY KEY, person TEXT NOT NULL) WITHOUT ROWID",
          """
          CREATE TABLE people_seats (
            table_id TEXT NOT NULL,
            seat INTEGER NOT NULL,
            person TEXT NOT NULL,
            PRIMARY KEY (table_id, seat)) WITHOUT ROWID""",
          "CREATE INDEX people_seats_by_person ON people_seats (person)");

  /**
   * Every seat of every game, but the practice opponent's. A summary from release 1.0.0 does not
   * say which that is, so its log is asked.
   */
  private static final String SEATS =
      """
      WITH seats AS (
        SELECT number, listings.id AS table_id, seat.key AS seat, seat.value ->> 'name' AS name
        FROM listings, json_each(iif(json_valid(summary), summary, '{}'), '$.players') AS seat
        WHERE seat.key = 0 OR (summary ->> 'practice' IS NOT 1
          AND (summary ->> 'outdated' IS NOT 1 OR NOT EXISTS (
            SELECT 1 FROM entries WHERE listing = number
            AND instr(body, '"opponent":"') AND NOT instr(body, '"opponent":"none"')))))
      """;

  private final Store store;

  /** One person, who counts as another once merged. */
  public record PersonRow(String id, String name, String note, @Nullable String mergedInto) {}

  /** A name as a record spells it, and the order of the latest game that does. */
  public record Spelling(String name, long latest) {}

  /** A seat, counted from 0. */
  public record Seat(String table, int seat) {}

  public PeopleStore(Store store) {
    this.store = store;
  }

  public List<PersonRow> people() {
    return store.query(
        "SELECT id, name, note, merged_into FROM people",
        row ->
            new PersonRow(row.getString(1), row.getString(2), row.getString(3), row.getString(4)));
  }

  /** Whom each folded name stands for. */
  public Map<String, String> names() {
    Map<String, String> owners = new HashMap<>();
    store
        .query(
            "SELECT name, person FROM people_names",
            row -> Map.entry(row.getString(1), row.getString(2)))
        .forEach(name -> owners.put(name.getKey(), name.getValue()));
    return owners;
  }

  /** In order of first use. */
  public List<Spelling> spellings() {
    return store.query(
        SEATS
            + "SELECT name, max(number) FROM seats WHERE name != '' GROUP BY name ORDER BY min(number)",
        row -> new Spelling(row.getString(1), row.getLong(2)));
  }

  /** The seats that go by this spelling alone. */
  public List<Seat> unassignedSeats(String spelling) {
    return store.query(
        SEATS
            + """
            SELECT table_id, seat FROM seats WHERE name = ? AND NOT EXISTS (
              SELECT 1 FROM people_seats AS known
              WHERE known.table_id = seats.table_id AND known.seat = seats.seat)""",
        row -> new Seat(row.getString(1), row.getInt(2)),
        spelling);
  }

  public List<String> assignedTables(String person) {
    return store.query(
        "SELECT table_id FROM people_seats WHERE person = ?", row -> row.getString(1), person);
  }

  /** People's ids by seat. */
  public Map<Integer, String> assignedAt(String table) {
    Map<Integer, String> seats = new HashMap<>();
    store
        .query(
            "SELECT seat, person FROM people_seats WHERE table_id = ?",
            row -> Map.entry(row.getInt(1), row.getString(2)),
            table)
        .forEach(seat -> seats.put(seat.getKey(), seat.getValue()));
    return seats;
  }

  public Write putting(PersonRow person) {
    String sql = "REPLACE INTO people VALUES (?, ?, ?, ?)";
    return new Write(
        database -> database.update(sql, person.id, person.name, person.note, person.mergedInto));
  }

  public Write naming(String foldedName, String person) {
    String sql = "REPLACE INTO people_names VALUES (?, ?)";
    return new Write(database -> database.update(sql, foldedName, person));
  }

  public Write assigning(Seat seat, String person) {
    String sql = "REPLACE INTO people_seats VALUES (?, ?, ?)";
    return new Write(database -> database.update(sql, seat.table, seat.seat, person));
  }
}
