package nekohato.record;

import nekohato.game.Message;
import nekohato.game.UnreadableException;

/** The ways in which a record cannot be read; their sentences are in {@code record.*}. */
final class Unreadable {
  private Unreadable() {}

  static UnreadableException of(String key, Object... arguments) {
    return new UnreadableException(Message.of("record." + key, arguments));
  }
}
