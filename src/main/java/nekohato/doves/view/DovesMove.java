package nekohato.doves.view;

import java.util.List;
import nekohato.doves.Action;
import nekohato.doves.Cell;
import nekohato.doves.Entry;
import nekohato.game.View;
import org.jspecify.annotations.Nullable;

/** A line of a record in parts: the schema {@code MoveParts}. */
record DovesMove(
    String type,
    @Nullable String seat,
    @Nullable Boolean allowed,
    @Nullable String dove,
    @Nullable List<Integer> from,
    @Nullable List<Integer> to,
    @Nullable List<Integer> faces)
    implements View.Sparse {

  /** Its cell is counted from where the red boss stood before it. */
  static DovesMove of(Entry entry) {
    if (entry instanceof Entry.Turn turn) {
      return acted(turn.action(), null);
    }
    if (entry instanceof Entry.Allowed allowed) {
      return acted(allowed.action(), true);
    }
    if (entry instanceof Entry.Thrown thrown) {
      List<Integer> faces = List.of(thrown.roll().first(), thrown.roll().second());
      return new DovesMove("roll", null, null, null, null, null, faces);
    }
    if (entry instanceof Entry.Corrected corrected) {
      return new DovesMove("correct", corrected.toMove().seat(), null, null, null, null, null);
    }
    String word = ((Entry.Stopped) entry).stop().word();
    return new DovesMove(word, entry.move().seat(), null, null, null, null, null);
  }

  static String type(Action action) {
    return action instanceof Action.Put ? "put" : action instanceof Action.Step ? "move" : "return";
  }

  static List<Integer> pair(Cell cell) {
    return List.of(cell.row(), cell.column());
  }

  /** The same move on the board that it led to, given the cells that it touched there. */
  DovesMove onCells(List<Cell> cells) {
    if (cells.isEmpty()) {
      return this;
    }
    List<Integer> start = type.equals("put") ? null : pair(cells.get(0));
    List<Integer> end = to == null ? null : pair(cells.get(cells.size() - 1));
    return new DovesMove(type, seat, allowed, dove, start, end, null);
  }

  private static DovesMove acted(Action action, @Nullable Boolean allowed) {
    List<Integer> to = action.target().map(DovesMove::pair).orElse(null);
    String seat = action.dove().side().seat();
    return new DovesMove(type(action), seat, allowed, action.dove().letter(), null, to, null);
  }
}
