package nekohato.event;

import nekohato.table.log.Digest;
import org.jspecify.annotations.Nullable;

/**
 * A request for a change.
 *
 * @param key a digest of the asker's own id for it, which makes it safe to send again; or empty
 * @param content a digest of what is asked
 * @param force whether to go on despite a warning
 */
public record EventRequest(Actor actor, String key, String content, boolean force) {
  public static EventRequest of(Actor actor, @Nullable String key, String asked, boolean force) {
    return key == null
        ? new EventRequest(actor, "", "", force)
        : new EventRequest(actor, Digest.of(key), Digest.of(asked), force);
  }

  public static EventRequest by(Actor actor) {
    return of(actor, null, "", false);
  }

  void warn(EventException.Reason reason, Object... arguments) {
    if (!force) {
      throw new EventException(reason, arguments);
    }
  }
}
