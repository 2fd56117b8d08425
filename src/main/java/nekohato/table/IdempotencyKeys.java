package nekohato.table;

import java.util.HashMap;
import java.util.Map;
import nekohato.table.log.Digest;
import nekohato.table.log.LogEntry.Stamp;
import org.jspecify.annotations.Nullable;

/** The keys of the requests that a table has accepted. Only digests are held. */
final class IdempotencyKeys {
  /** Version 1 of the log did not say which options a request had named. */
  private static final String ANY_OPTIONS = Digest.of("options");

  private final Map<String, String> requests = new HashMap<>();

  /**
   * Whether this very request has been accepted before.
   *
   * @throws TableException if its key was used for another
   */
  boolean isRetry(@Nullable String key, String asked) {
    String earlier = key == null ? null : requests.get(Digest.of(key));
    if (earlier == null) {
      return false;
    }
    if (earlier.equals(Digest.of(asked))
        || (earlier.equals(ANY_OPTIONS) && asked.startsWith("options "))) {
      return true;
    }
    throw new TableException(TableException.Reason.KEY_REUSED);
  }

  void add(Stamp stamp) {
    if (stamp.key() != null && stamp.digest() != null) {
      requests.put(Digest.of(stamp.key()), stamp.digest());
    }
  }
}
