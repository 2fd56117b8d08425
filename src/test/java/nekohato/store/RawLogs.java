package nekohato.store;

import java.util.ArrayList;
import java.util.List;

/** Reads and writes tables' logs as the store sees them, with no rules involved. */
public final class RawLogs {
  private RawLogs() {}

  /** The first entry creates the table. */
  public static void append(Store store, Listing listing, LogRow entry) {
    String id = listing.id();
    store.commit(
        store.listings().get(id).isPresent()
            ? store.logs().appending(id, listing.status(), listing.summary(), entry)
            : store
                .logs()
                .creating(listing, new TableOrigin(id, null, null, null, null, 1), entry));
  }

  public static List<LogRow> log(Store store, String id) {
    List<LogRow> entries = new ArrayList<>();
    store.logs().entries(id).forEachRemaining(entries::add);
    return entries;
  }

  /** Runs a statement on the open database, as damage or another release might. */
  public static void execute(Store store, String sql, Object... values) {
    store.commit(new Write(database -> database.update(sql, values)));
  }

  public static Write failing() {
    return new Write(database -> database.update("INSERT INTO nowhere VALUES (1)"));
  }

  static List<Listing> search(Store store, String text, String status, int offset, int limit) {
    return store
        .listings()
        .search(new ListingFilter(text, status, null, null, null), offset, limit);
  }

  static boolean delete(Store store, String id) {
    return store.commitDeletion(store.logs().deleting(id)) > 0;
  }
}
