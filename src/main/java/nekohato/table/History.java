package nekohato.table;

import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import nekohato.store.Listing;
import nekohato.store.ListingFilter;
import nekohato.store.Store;
import nekohato.store.StoreException;
import nekohato.table.log.LogCodec;
import nekohato.table.log.StoredSummary;
import nekohato.work.BusyException;

/** The stored games' summaries, newest first. */
final class History {
  private final Store store;
  private final Function<String, Snapshot> replay;
  private volatile PersonLookup people = PersonLookup.NOBODY;

  History(Store store, Function<String, Snapshot> replay) {
    this.store = store;
    this.replay = replay;
  }

  void setPeople(PersonLookup lookup) {
    people = lookup;
  }

  PersonLookup people() {
    return people;
  }

  Optional<Summary> get(String id) {
    return store.listings().get(id).map(this::summary);
  }

  List<Summary> search(HistoryQuery query, int offset, int limit) {
    return store.listings().search(filter(query), offset, limit).stream()
        .map(this::summary)
        .toList();
  }

  Iterator<Summary> all(HistoryQuery query) {
    return store.listings().all(filter(query)).map(this::summary).iterator();
  }

  private ListingFilter filter(HistoryQuery query) {
    Collection<String> ids = query.ids();
    if (query.person() != null) {
      Set<String> theirs = new HashSet<>(people.tablesOf(query.person()));
      if (ids != null) {
        theirs.retainAll(ids);
      }
      ids = theirs;
    }
    return new ListingFilter(query.text(), query.status(), query.game(), query.event(), ids);
  }

  private Summary summary(Listing listing) {
    return LogCodec.readSummary(listing.summary())
        .map(stored -> Summary.of(stored.outdated() ? renewed(listing, stored) : stored, people))
        .orElseGet(
            () ->
                new Summary(
                    listing.id(),
                    listing.game(),
                    listing.status(),
                    List.of(),
                    0,
                    listing.startedAt(),
                    0,
                    false,
                    null));
  }

  private StoredSummary renewed(Listing listing, StoredSummary old) {
    try {
      Snapshot state = replay.apply(listing.id());
      if (state.readOnly().isPresent()) {
        return old;
      }
      StoredSummary renewed = state.summary().stored();
      store.commitMinor(store.logs().replacingSummary(listing, LogCodec.write(renewed)));
      return renewed;
    } catch (TableException | StoreException | BusyException notNow) {
      return old;
    }
  }
}
