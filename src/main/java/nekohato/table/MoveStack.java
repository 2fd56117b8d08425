package nekohato.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable stack of moves. A push shares all that is below it, so none copies the game. */
final class MoveStack {
  static final MoveStack EMPTY = new MoveStack(null, null);

  /**
   * One move, and what undoing it needs.
   *
   * @param seat whose turn it took; null if nobody's, or if it was imported
   * @param role who entered it; null unless it may be taken back
   * @param batch how many moves were entered together, up to this one
   * @param clocks as they stood when it was made; null with no timer
   */
  record Item(
      String text,
      @Nullable String seat,
      @Nullable String role,
      boolean inferred,
      int batch,
      @Nullable Clocks clocks) {}

  private final @Nullable Item top;
  private final @Nullable MoveStack below;
  private final int size;
  private final boolean anyInferred;

  private MoveStack(@Nullable Item top, @Nullable MoveStack below) {
    this.top = top;
    this.below = below;
    this.size = below == null ? 0 : below.size + 1;
    this.anyInferred = top != null && (top.inferred() || (below != null && below.anyInferred));
  }

  MoveStack push(Item item) {
    return new MoveStack(item, this);
  }

  MoveStack pop() {
    return Objects.requireNonNull(below, "No move to pop");
  }

  MoveStack first(int count) {
    MoveStack stack = this;
    while (stack.size > count) {
      stack = stack.pop();
    }
    return stack;
  }

  Optional<Item> top() {
    return Optional.ofNullable(top);
  }

  int size() {
    return size;
  }

  boolean anyInferred() {
    return anyInferred;
  }

  /** The earliest first. */
  List<String> texts() {
    var texts = new String[size];
    for (MoveStack stack = this; stack.top != null; stack = stack.pop()) {
      texts[stack.size - 1] = stack.top.text();
    }
    return List.of(texts);
  }
}
