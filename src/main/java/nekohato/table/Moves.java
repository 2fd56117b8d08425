package nekohato.table;

import java.util.HashMap;
import java.util.Map;
import nekohato.table.MoveStack.Item;
import nekohato.table.log.UnknownEntryException;
import org.jspecify.annotations.Nullable;

/**
 * The moves in effect, and those that a redo would bring back.
 *
 * @param fresh whether the last move is also the latest thing done, so that it may be taken back
 * @param drawn by seat, the most draws that had been made before any undo
 */
record Moves(MoveStack played, MoveStack undone, boolean fresh, Map<String, Integer> drawn) {
  static Moves imported(MoveStack played) {
    return new Moves(played, MoveStack.EMPTY, false, Map.of());
  }

  Moves plus(Item item) {
    return new Moves(played.push(item), MoveStack.EMPTY, item.role() != null, drawn);
  }

  Moves without(int count, Map<String, Integer> drawnByThen) {
    if (count < 1 || count > played.size()) {
      throw new UnknownEntryException("an undo of no move");
    }
    MoveStack rest = played;
    MoveStack gone = undone;
    for (int n = 0; n < count; n++) {
      gone = gone.push(rest.top().orElseThrow());
      rest = rest.pop();
    }
    var most = new HashMap<>(drawn);
    drawnByThen.forEach((seat, draws) -> most.merge(seat, draws, Math::max));
    return new Moves(rest, gone, false, Map.copyOf(most));
  }

  Item nextRedo() {
    return undone.top().orElseThrow(() -> new UnknownEntryException("a redo of no move"));
  }

  Moves redone(@Nullable Clocks clocks) {
    Item old = nextRedo();
    var again = new Item(old.text(), old.seat(), old.role(), old.inferred(), 1, clocks);
    return new Moves(played.push(again), undone.pop(), false, drawn);
  }

  Moves first(int count) {
    return imported(played.first(count));
  }
}
