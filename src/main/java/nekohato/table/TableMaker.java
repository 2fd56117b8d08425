package nekohato.table;

import static java.util.stream.Collectors.joining;
import static nekohato.table.TableException.Reason.ALREADY_STORED;
import static nekohato.table.TableException.Reason.KEY_REUSED;
import static nekohato.table.TableException.Reason.SHARE_USED;
import static nekohato.table.TableException.Reason.TOO_MANY_TABLES;

import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import nekohato.record.GameRecord;
import nekohato.record.Provenance;
import nekohato.record.Replay;
import nekohato.store.Listing;
import nekohato.store.Listings;
import nekohato.store.LogRow;
import nekohato.store.Store;
import nekohato.store.TableOrigin;
import nekohato.store.Write;
import nekohato.table.LogReader.Loaded;
import nekohato.table.log.Digest;
import nekohato.table.log.LogCodec;
import nekohato.table.log.LogEntry.Opened;
import nekohato.table.log.StoredSummary;
import org.jspecify.annotations.Nullable;

/** Stores new tables. */
final class TableMaker {
  static final int MAX_TABLES = 50_000;

  /** What one address may store. A table counts once, and again for each 16 KiB of its record. */
  static final int SHARE = MAX_TABLES / 4;

  private static final int WEIGHT_BYTES = 16 << 10;

  // No 0, 1, i, l or o, for whoever reads an address aloud.
  private static final String ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";
  private static final int ID_LENGTH = 10;
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Provenance UNSAID = new Provenance(null, null, null);

  /** A table that is ready to be stored. */
  record Draft(Loaded table, Write write) {
    String id() {
      return table.state().id();
    }
  }

  private final Store store;
  private final LogReader reader;
  private final LongSupplier nanoTime;

  TableMaker(Store store, LogReader reader, LongSupplier nanoTime) {
    this.store = store;
    this.reader = reader;
    this.nanoTime = nanoTime;
  }

  /** The table that this very request has made before. */
  Optional<String> earlier(NewTable wanted, Creation how) {
    Optional<Listings.Keyed> made =
        Optional.ofNullable(how.key()).map(Digest::of).flatMap(store.listings()::createdUnder);
    if (made.isPresent() && !made.get().request().equals(digest(wanted, how))) {
      throw new TableException(KEY_REUSED);
    }
    return made.map(Listings.Keyed::id);
  }

  void requireRoom(int tables, @Nullable String address) {
    if (store.listings().count() + tables > MAX_TABLES) {
      throw new TableException(TOO_MANY_TABLES);
    }
    if (address != null && store.listings().weightOf(address) >= SHARE) {
      throw new TableException(SHARE_USED);
    }
  }

  Draft draft(NewTable wanted, Creation how) {
    GameRecord record = wanted.record();
    Replay replay = record.replay();
    Replay.Refused refused = replay.refused();
    if (refused != null) {
      throw new RefusedException(refused.refusal(), refused.line());
    }
    Provenance from = record.provenance();
    var opened =
        new Opened(
            record.withLines(List.of()).withProvenance(UNSAID).withLines(replay.accepted()).write(),
            Tokens.newSecret(),
            from.date() == null ? System.currentTimeMillis() : from.date().toEpochMilli(),
            from.id(),
            from.length() == null ? 0 : from.length().toMillis(),
            wanted.options().stored(),
            wanted.event() == null ? null : wanted.event().stored());
    var first =
        new Snapshot(
            reader.constants(newId(), record, opened, null),
            store.revisionFloor(),
            LogState.opened(opened, new StoredRecord(opened.record()).moves()),
            replay.game(),
            null,
            nanoTime.getAsLong());
    if (how.onlyIfNew() && from.id() != null) {
      requireNew(from.id(), first);
    }
    var origin =
        new TableOrigin(
            Objects.requireNonNullElse(from.id(), first.id()),
            wanted.event() == null ? null : wanted.event().id(),
            how.key() == null ? null : Digest.of(how.key()),
            how.key() == null ? null : digest(wanted, how),
            how.address(),
            (int) (1 + first.log().recordBytes() / WEIGHT_BYTES));
    var entry = new LogRow(first.revision(), LogCodec.write(opened));
    return new Draft(
        new Loaded(first, new IdempotencyKeys(), Map.of()),
        store.logs().creating(listing(first), origin, entry));
  }

  /** An id that was typed may be another game's, and a longer record is not stored yet. */
  private void requireNew(String identity, Snapshot imported) {
    for (Listing copy : store.listings().ofGame(identity)) {
      Optional<StoredSummary> same =
          LogCodec.readSummary(copy.summary())
              .filter(it -> it.game().equals(imported.game().name()))
              .filter(it -> it.names().equals(imported.players()));
      if (same.isPresent() && same.get().moveCount() >= imported.moveCount()) {
        throw new TableException(ALREADY_STORED, copy.id());
      }
    }
  }

  private static Listing listing(Snapshot first) {
    Summary summary = first.summary();
    return new Listing(
        summary.id(),
        summary.game(),
        summary.status(),
        summary.startedAt(),
        first.players().stream().collect(joining("\n", "", "\n")),
        LogCodec.write(summary.stored()));
  }

  private static String digest(NewTable wanted, Creation how) {
    String rematchOf = how.rematchOf() == null ? "" : how.rematchOf().id();
    return Digest.of(wanted.record().write() + wanted.options().stored() + rematchOf);
  }

  private static String newId() {
    var id = new StringBuilder();
    RANDOM
        .ints(ID_LENGTH, 0, ID_LETTERS.length())
        .forEach(index -> id.append(ID_LETTERS.charAt(index)));
    return id.toString();
  }
}
