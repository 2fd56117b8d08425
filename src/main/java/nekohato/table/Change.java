package nekohato.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every later entry of a table's log. Its fields are a stored format.
 *
 * @param asked the request in words, to tell a retry from another use of its key
 * @param move the move that was played, undone or redone
 * @param seat whose move that is
 * @param elapsedMillis running time since the entry before, by the monotonic clock
 * @param onTurn the seat that spent that time
 */
record Change(
    Kind kind,
    String role,
    @Nullable String by,
    @Nullable String key,
    @Nullable String asked,
    @Nullable String move,
    @Nullable String seat,
    @Nullable String note,
    @Nullable TableOptions options,
    long elapsedMillis,
    @Nullable String onTurn) {

  enum Kind {
    MOVE,
    RULING,
    UNDO,
    REDO,
    TAKEBACK,
    OPTIONS,
    REVOKE,
    RECOVER;

    @JsonValue
    String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  String played() {
    return Objects.requireNonNull(move);
  }

  /** Who did it, as the record's comments say. */
  String author() {
    return by == null ? role : by + " (" + role + ")";
  }
}
