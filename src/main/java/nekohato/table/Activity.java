package nekohato.table;

import org.jspecify.annotations.Nullable;

/** A change as everybody at the table may see it. */
public record Activity(
    long revision,
    String kind,
    String role,
    @Nullable String by,
    @Nullable String move,
    @Nullable String seat,
    @Nullable String note) {

  static Activity of(long revision, Change change) {
    return new Activity(
        revision,
        change.kind().code(),
        change.role(),
        change.by(),
        change.move(),
        change.seat(),
        change.note());
  }
}
