package nekohato.store;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds tables without reading their logs. The last made is first, whatever the clock said. */
public final class Listings {
  private static final int PAGE = 250;
  private static final String SELECT =
      "SELECT id, game, status, started_at, search_text, summary, number FROM listings";

  private final Store store;

  /** A table that was created under a key, and a digest of what was asked. */
  public record Keyed(String id, String request) {}

  private record Numbered(Listing listing, long number) {}

  Listings(Store store) {
    this.store = store;
  }

  public Optional<Listing> get(String id) {
    return store.query(SELECT + " WHERE id = ?", Listings::listing, id).stream().findFirst();
  }

  public List<Listing> search(ListingFilter filter, int offset, int limit) {
    return page(filter, Long.MAX_VALUE, offset, limit).stream().map(Numbered::listing).toList();
  }

  /** Read a page at a time, so that neither memory nor a wait for the reader grows with them. */
  public Stream<Listing> all(ListingFilter filter) {
    return Stream.iterate(
            page(filter, Long.MAX_VALUE, 0, PAGE),
            page -> !page.isEmpty(),
            page -> page(filter, page.get(page.size() - 1).number(), 0, PAGE))
        .flatMap(List::stream)
        .map(Numbered::listing);
  }

  /** The table that has this id, and those that were imported from it. */
  public List<Listing> ofGame(String identity) {
    return store.query(
        SELECT
            + " WHERE id = ?1 OR number IN (SELECT listing FROM origins WHERE identity = ?1)"
            + " ORDER BY number LIMIT "
            + PAGE,
        Listings::listing,
        identity);
  }

  public Optional<Keyed> createdUnder(String key) {
    return store
        .query(
            "SELECT id, request FROM origins JOIN listings ON number = listing WHERE key = ?",
            row -> new Keyed(row.getString(1), row.getString(2)),
            key)
        .stream()
        .findFirst();
  }

  public int count() {
    return store.query("SELECT count(*) FROM listings", row -> row.getInt(1)).get(0);
  }

  /** The weights of the tables that one address has made, added up. */
  public int weightOf(String creator) {
    String sql = "SELECT total(weight) FROM origins WHERE creator = ?";
    return store.query(sql, row -> row.getInt(1), creator).get(0);
  }

  static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }

  private List<Numbered> page(ListingFilter filter, long before, int offset, int limit) {
    // Each part is left out when it is not asked for, so that SQLite can use its index.
    return store.query(
        SELECT
            + " WHERE number < ?1 AND (instr(search_text, ?2) OR id = ?2)"
            + (filter.status() == null ? "" : " AND status = ?3")
            + (filter.game() == null ? "" : " AND game = ?4")
            + (filter.event() == null
                ? ""
                : " AND number IN (SELECT listing FROM origins WHERE event = ?5)")
            + (filter.ids() == null ? "" : " AND id IN (SELECT value FROM json_each(?6))")
            + " ORDER BY number DESC LIMIT ?7 OFFSET ?8",
        row -> new Numbered(listing(row), row.getLong(7)),
        before,
        folded(filter.text()),
        filter.status(),
        filter.game(),
        filter.event(),
        json(filter.ids()),
        Math.max(limit, 0),
        offset);
  }

  private static @Nullable String json(@Nullable Collection<String> ids) {
    return ids == null
        ? null
        : ids.stream().filter(id -> id.matches("\\w+")).collect(joining("\",\"", "[\"", "\"]"));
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
}
