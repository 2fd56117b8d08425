package nekohato.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nekohato.record.Line;

/**
 * All that a table's log adds up to without the rules. A live change and a restart both go through
 * {@link #after}, so they cannot disagree.
 *
 * @param events the latest few moves, and many more of the rarer changes
 */
record Ledger(
    Sheet sheet, TableOptions options, Clocks clocks, Tokens tokens, List<Activity> events) {
  private static final int MOVES_KEPT = 4;
  private static final int OTHERS_KEPT = 20;

  static Ledger opened(List<Line> lines, String secret) {
    return new Ledger(
        Sheet.of(lines), TableOptions.DEFAULT, Clocks.START, new Tokens(secret, 0, 0), List.of());
  }

  Ledger after(Change change, long revision) {
    return new Ledger(
        sheet.after(change),
        Objects.requireNonNullElse(change.options(), options),
        clocks.after(change, options),
        tokens.after(change, revision),
        with(Activity.of(revision, change)));
  }

  private List<Activity> with(Activity latest) {
    var kept = new ArrayList<>(events);
    kept.add(latest);
    List<Activity> alike = kept.stream().filter(event -> isMove(event) == isMove(latest)).toList();
    if (alike.size() > (isMove(latest) ? MOVES_KEPT : OTHERS_KEPT)) {
      kept.remove(alike.get(0));
    }
    return List.copyOf(kept);
  }

  private static boolean isMove(Activity event) {
    return event.kind().equals(Change.Kind.MOVE.code());
  }
}
