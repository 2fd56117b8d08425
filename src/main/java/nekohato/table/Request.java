package nekohato.table;

import nekohato.table.log.Digest;
import nekohato.table.log.LogCodec;
import nekohato.table.log.LogEntry.Stamp;
import org.jspecify.annotations.Nullable;

/**
 * Who asks for a change.
 *
 * @param revision the one that they last saw
 * @param key their own id for the request, which makes it safe to send again
 * @param by the name that they go by
 * @param note their reason, which the record keeps
 */
public record Request(
    Role role, long revision, @Nullable String key, @Nullable String by, @Nullable String note) {

  Stamp stamp(String asked, Snapshot now) {
    return new Stamp(
        role.name(),
        by,
        note,
        key,
        key == null ? null : Digest.of(asked),
        now.runningMillis(),
        now.game().turn().orElse(null),
        LogCodec.VERSION);
  }
}
