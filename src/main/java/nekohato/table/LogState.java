package nekohato.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import nekohato.table.MoveStack.Item;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.Opened;
import nekohato.table.log.LogEntry.OptionsSet;
import nekohato.table.log.LogEntry.Played;
import nekohato.table.log.LogEntry.Redone;
import nekohato.table.log.LogEntry.Ruled;
import nekohato.table.log.LogEntry.Stamp;
import nekohato.table.log.LogEntry.StoredMove;
import nekohato.table.log.LogEntry.TakeBackAsked;
import nekohato.table.log.LogEntry.TakeBackDeclined;
import nekohato.table.log.LogEntry.Undone;
import org.jspecify.annotations.Nullable;

/**
 * All that a table's log adds up to without the rules. A live change and a restart both go through
 * {@link #after}, so they cannot disagree.
 *
 * @param takeBackAsked the role that waits for consent
 * @param practice whether any move was played with the practice opponent on
 * @param changes how many entries follow the opening
 * @param recordBytes at least the size of the record
 */
record LogState(
    Moves moves,
    TableOptions options,
    Clocks clocks,
    Tokens tokens,
    List<Activity> events,
    @Nullable String takeBackAsked,
    boolean practice,
    int changes,
    long recordBytes) {

  /** More than the fixed words and marks that one move adds to the record. */
  private static final long LINE_BYTES = 32;

  private record Progress(Moves moves, Clocks clocks) {}

  static LogState opened(Opened opened, MoveStack imported) {
    TableOptions options =
        opened.options() == null ? TableOptions.DEFAULT : TableOptions.of(opened.options());
    return new LogState(
        Moves.imported(imported),
        options,
        Clocks.start(opened.playedMillis(), options),
        new Tokens(opened.secret(), 0, 0),
        List.of(),
        null,
        false,
        0,
        size(opened.record()));
  }

  LogState after(Change change, long revision) {
    Stamp stamp = change.stamp();
    TableOptions next = change instanceof OptionsSet set ? TableOptions.of(set.options()) : options;
    Clocks now = clocks.running(stamp.elapsedMillis(), stamp.onTurn(), options);
    Progress progress = progress(change, now);
    Activity activity = Activity.of(revision, change);
    boolean moved = activity.move() != null;
    Clocks then = progress.clocks();
    if (change instanceof OptionsSet) {
      then = now.configured(options, next);
    } else if (moved && stamp.version() == 1) {
      // The times that players have seen stay as they were.
      then = now.movedInVersionOne(activity.seat(), change instanceof Undone ? -1 : 1, options);
    }
    boolean answered = moved || change instanceof TakeBackDeclined;
    return new LogState(
        progress.moves(),
        next,
        then,
        tokens.after(change, revision),
        activity.after(events),
        change instanceof TakeBackAsked ? stamp.role() : answered ? null : takeBackAsked,
        practice || (options.hasOpponent() && change instanceof Played),
        changes + 1,
        recordBytes + size(change));
  }

  /** For a log whose later moves cannot be played. */
  LogState firstMoves(int count) {
    return new LogState(
        moves.first(count), options, clocks, tokens, events, null, practice, changes, recordBytes);
  }

  private Progress progress(Change change, Clocks now) {
    if (change instanceof Played played) {
      var progress = new Progress(moves, now);
      int batch = 0;
      for (StoredMove move : played.moves()) {
        Clocks then = progress.clocks();
        String role = played.stamp().role();
        var item = new Item(move.text(), move.seat(), role, played.inferred(), ++batch, kept(then));
        progress = new Progress(progress.moves().plus(item), then.moved(move.seat(), options));
      }
      return progress;
    } else if (change instanceof Ruled ruled) {
      var item = new Item(ruled.move().text(), null, null, false, 1, kept(now));
      return new Progress(moves.plus(item), now.moved(null, options));
    } else if (change instanceof Undone undone) {
      Moves rest = moves.without(undone.count(), undone.drawn());
      return new Progress(rest, now.rewound(rest.nextRedo().clocks(), undone.takenBack(), options));
    } else if (change instanceof Redone) {
      return new Progress(moves.redone(kept(now)), now.moved(moves.nextRedo().seat(), options));
    }
    return new Progress(moves, now);
  }

  private @Nullable Clocks kept(Clocks now) {
    return options.hasTimer() ? now : null;
  }

  private static long size(Change change) {
    long credit = LINE_BYTES + size(change.stamp().by()) + size(change.stamp().note());
    if (change instanceof Played played) {
      return played.moves().stream().mapToLong(move -> credit + size(move.text())).sum();
    } else if (change instanceof Ruled ruled) {
      return credit + size(ruled.move().text());
    } else if (change instanceof Redone redone) {
      return credit + size(redone.move().text());
    }
    return change instanceof Undone undone ? credit * undone.count() : 0;
  }

  private static int size(@Nullable String text) {
    return text == null ? 0 : text.getBytes(UTF_8).length;
  }
}
