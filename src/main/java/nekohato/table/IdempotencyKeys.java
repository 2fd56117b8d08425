package nekohato.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import nekohato.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** What a table has accepted: each request's key, and how much of a record's size is used up. */
final class IdempotencyKeys {
  /** More than the fixed words and marks that one change adds to the record. */
  private static final int CHANGE_BYTES = 32;

  private final Map<String, String> askedByKey = new HashMap<>();
  private long bytes;

  IdempotencyKeys(Opening opening) {
    bytes = size(opening.record());
  }

  Optional<String> askedUnder(@Nullable String key) {
    return key == null ? Optional.empty() : Optional.ofNullable(askedByKey.get(key));
  }

  /** Whether the record would still be short enough to be imported again. */
  boolean hasRoomFor(Change change) {
    return change.kind() == Change.Kind.RECOVER || bytes + size(change) <= GameRecord.MAX_BYTES;
  }

  void add(Change change) {
    bytes += size(change);
    if (change.key() != null && change.asked() != null) {
      askedByKey.put(change.key(), change.asked());
    }
  }

  private static int size(Change change) {
    return CHANGE_BYTES + size(change.move()) + size(change.by()) + size(change.note());
  }

  private static int size(@Nullable String text) {
    return text == null ? 0 : text.getBytes(UTF_8).length;
  }
}
