package nekohato.table;

import static nekohato.table.TableException.Reason.UNKNOWN_TABLE;
import static nekohato.table.TableException.Reason.UNREADABLE_TABLE;

import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nekohato.game.Excerpt;
import nekohato.game.Game;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.record.Provenance;
import nekohato.store.LogRow;
import nekohato.store.Store;
import nekohato.table.Snapshot.Constants;
import nekohato.table.Snapshot.ReadOnly;
import nekohato.table.log.LogCodec;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.Opened;
import nekohato.table.log.UnknownEntryException;
import nekohato.work.Lane;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a table back from its log, an entry at a time. No limit on input applies here. */
final class LogReader {
  private static final Logger LOG = LoggerFactory.getLogger(LogReader.class);
  private static final long SHORT_LOG_BYTES = 128 << 10;
  private static final long MOST_HEAP_BYTES = 24 << 20;

  record Loaded(Snapshot state, IdempotencyKeys keys, Map<String, String> notes) {}

  /** The game after the moves that the rules accept, and before the last of those. */
  private record Replayed(int moves, Game game, @Nullable Game previous) {}

  private final Store store;
  private final WorkQueue work;
  private final RunningClocks clocks;
  private final LongSupplier nanoTime;

  LogReader(Store store, WorkQueue work, RunningClocks clocks, LongSupplier nanoTime) {
    this.store = store;
    this.work = work;
    this.clocks = clocks;
    this.nanoTime = nanoTime;
  }

  /** Does some work on a table's whole log: at once if it is short, and otherwise in turn. */
  <T> T inTurn(String id, Supplier<T> job) {
    long bytes = store.logs().bytes(id);
    return bytes <= SHORT_LOG_BYTES
        ? job.get()
        : work.run(Lane.RECORD, Math.min(8 * bytes, MOST_HEAP_BYTES), deadline -> job.get());
  }

  /** What this release cannot read or play makes the table read-only, at the point before it. */
  Loaded load(String id) {
    Iterator<LogRow> entries = store.logs().entries(id);
    LogRow first = first(entries);
    Opened opened = opening(id, first);
    var keys = new IdempotencyKeys();
    var text = new StoredRecord(opened.record());
    GameRecord heading;
    LogState log;
    try {
      heading = text.heading();
      log = LogState.opened(opened, text.moves());
    } catch (UnreadableException | IllegalArgumentException damage) {
      throw unreadable(id, damage.toString());
    }
    long revision = first.revision();
    boolean understood = isUnderstood(first);
    while (entries.hasNext()) {
      LogRow entry = entries.next();
      revision = entry.revision();
      try {
        if (understood) {
          Change change = change(entry);
          log = log.after(change, revision);
          keys.add(change.stamp());
        }
      } catch (UnknownEntryException | IllegalArgumentException unknown) {
        LOG.warn("Table {} is read-only from revision {}: {}", id, revision, unknown.getMessage());
        understood = false;
      }
    }
    List<String> moves = log.moves().played().texts();
    Replayed replayed = replay(heading.start(), moves);
    ReadOnly readOnly = understood ? null : readOnly("unknown-entry");
    if (replayed.moves() < moves.size()) {
      readOnly =
          readOnly("refused-move", replayed.moves() + 1, Excerpt.of(moves.get(replayed.moves())));
      log = log.firstMoves(replayed.moves());
    }
    Map<String, String> notes = store.logs().notes(id);
    var state =
        new Snapshot(
            constants(id, heading, opened, readOnly),
            Math.max(revision, store.revisionFloor()),
            log,
            replayed.game(),
            replayed.previous(),
            clocks.sinceNanos(id, log.changes(), notes));
    return new Loaded(state, keys, notes);
  }

  /** The whole record, also of a table that is read-only or whose headers are refused. */
  String record(String id) {
    Iterator<LogRow> entries = store.logs().entries(id);
    Opened opened = opening(id, first(entries));
    var text = new StoredRecord(opened.record());
    long millis = opened.playedMillis();
    while (entries.hasNext()) {
      String body = entries.next().body();
      if (LogCodec.readLoosely(body).orElse(null) instanceof Change change) {
        text.add(change);
        millis += change.stamp().elapsedMillis();
      } else {
        text.addUnknown(body);
      }
    }
    return text.write(
        new Provenance(
            Objects.requireNonNullElse(opened.identity(), id),
            Instant.ofEpochMilli(Math.max(0, opened.startedAt())),
            Duration.ofMillis(Math.max(0, millis))));
  }

  Constants constants(String id, GameRecord heading, Opened opened, @Nullable ReadOnly readOnly) {
    return new Constants(
        id,
        heading.players(),
        heading.start(),
        opened.startedAt(),
        EventTable.of(opened.event()),
        readOnly,
        nanoTime);
  }

  private static Replayed replay(Game start, List<String> moves) {
    var replayed = new Replayed(0, start, null);
    try {
      for (String move : moves) {
        Game next = Proposal.accepted(replayed.game().play(move));
        replayed = new Replayed(replayed.moves() + 1, next, replayed.game());
      }
    } catch (RefusedException | UnreadableException refusedNow) {
      LOG.debug("A stored move is refused", refusedNow);
    }
    return replayed;
  }

  private static LogRow first(Iterator<LogRow> entries) {
    if (!entries.hasNext()) {
      throw new TableException(UNKNOWN_TABLE);
    }
    return entries.next();
  }

  private static Opened opening(String id, LogRow first) {
    if (LogCodec.readLoosely(first.body()).orElse(null) instanceof Opened opened) {
      return opened;
    }
    throw unreadable(id, "its first entry is damaged");
  }

  private static boolean isUnderstood(LogRow opening) {
    try {
      return LogCodec.read(opening.body()) instanceof Opened;
    } catch (UnknownEntryException unknown) {
      return false;
    }
  }

  private static Change change(LogRow entry) {
    if (LogCodec.read(entry.body()) instanceof Change change) {
      return change;
    }
    throw new UnknownEntryException("a second opening");
  }

  private static ReadOnly readOnly(String reason, Object... arguments) {
    return new ReadOnly(reason, Message.of("table." + reason, arguments));
  }

  private static TableException unreadable(String id, String why) {
    LOG.warn("Table {} cannot be read: {}", id, why);
    return new TableException(UNREADABLE_TABLE);
  }
}
