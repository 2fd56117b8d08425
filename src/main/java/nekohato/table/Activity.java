package nekohato.table;

import java.util.ArrayList;
import java.util.List;
import nekohato.table.log.LogCodec;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.Played;
import nekohato.table.log.LogEntry.Redone;
import nekohato.table.log.LogEntry.Ruled;
import nekohato.table.log.LogEntry.StoredMove;
import nekohato.table.log.LogEntry.Undone;
import org.jspecify.annotations.Nullable;

/**
 * A change as everybody at the table may see it.
 *
 * @param move the last of those that were played, or the earliest of those that were undone
 * @param count how many moves were played or undone
 */
public record Activity(
    long revision,
    String kind,
    String role,
    @Nullable String by,
    @Nullable String move,
    @Nullable String seat,
    @Nullable String note,
    boolean inferred,
    int count) {

  /** Each sort keeps its own few, so that many of one do not push another off the list. */
  private enum Sort {
    MOVE(4),
    RULING(20),
    UNDO(20),
    OTHER(20);

    private final int kept;

    Sort(int kept) {
      this.kept = kept;
    }
  }

  static Activity of(long revision, Change change) {
    StoredMove move = null;
    int count = 1;
    if (change instanceof Played played) {
      count = played.moves().size();
      move = played.moves().get(count - 1);
    } else if (change instanceof Undone undone) {
      count = undone.count();
      move = undone.move();
    } else if (change instanceof Ruled ruled) {
      move = ruled.move();
    } else if (change instanceof Redone redone) {
      move = redone.move();
    }
    boolean inferred = change instanceof Played played && played.inferred();
    return new Activity(
        revision,
        inferred ? "move" : LogCodec.kind(change),
        change.stamp().role(),
        change.stamp().by(),
        move == null ? null : move.text(),
        move == null ? null : move.seat(),
        change.stamp().note(),
        inferred,
        move == null ? 0 : count);
  }

  /** The earlier ones and this, less the oldest of its sort if there are too many. */
  List<Activity> after(List<Activity> earlier) {
    var kept = new ArrayList<>(earlier);
    kept.add(this);
    Sort sort = sort();
    List<Activity> alike = kept.stream().filter(other -> other.sort() == sort).toList();
    if (alike.size() > sort.kept) {
      kept.remove(alike.get(0));
    }
    return List.copyOf(kept);
  }

  private Sort sort() {
    return switch (kind) {
      case "move" -> Sort.MOVE;
      case "ruling" -> Sort.RULING;
      case "undo", "redo", "takeback" -> Sort.UNDO;
      default -> Sort.OTHER;
    };
  }
}
