package nekohato.web.dice;

import java.util.function.Supplier;
import nekohato.game.Message;
import nekohato.table.devices.DiceException;
import nekohato.web.http.ApiException;
import org.jspecify.annotations.Nullable;

/** Checks that the dice routes share. */
final class Checks {
  private Checks() {}

  static <T> T required(@Nullable T value, String name) {
    if (value == null) {
      throw ApiException.badField(name);
    }
    return value;
  }

  /** Asks the dispatcher, and gives its objection a status. */
  static <T> T fromDispatcher(Supplier<T> request) {
    try {
      return request.get();
    } catch (DiceException e) {
      throw problem(e.code().equals(DiceException.UNKNOWN_SOURCE) ? 404 : 409, e.code());
    }
  }

  static ApiException problem(int status, String reason) {
    return new ApiException(status, reason, Message.of("dice." + reason));
  }
}
