package nekohato.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nekohato.game.Message;
import nekohato.store.HostPinSessions;
import org.jspecify.annotations.Nullable;

/** Checks the host's PIN, or the token of a sign-in with it, and makes guessing slow. */
public final class PinGate {
  private final Supplier<String> pin;
  private final RateLimit byAddress;
  private final RateLimit together;
  private final HostPinSessions sessions;

  PinGate(Supplier<String> pin, LongSupplier nanoTime) {
    this.pin = pin;
    this.byAddress = new RateLimit(5, Duration.ofMinutes(1), nanoTime);
    this.together = new RateLimit(20, Duration.ofSeconds(20), nanoTime);
    this.sessions = new HostPinSessions(pin, nanoTime, System::currentTimeMillis);
  }

  public HostPinSessions sessions() {
    return sessions;
  }

  /** Accepts the PIN or a token. A token is too long to guess, so it never has to wait. */
  void check(String address, @Nullable String given) {
    if (given == null || !HostPinSessions.isToken(given)) {
      checkPin(address, given);
    } else if (!sessions.isOpen(given)) {
      throw new ApiException(401, "signed-out", Message.of("host.signed-out"));
    }
  }

  /** Accepts the PIN alone, so that a token cannot outlive its evening by making another. */
  public synchronized void checkPin(String address, @Nullable String given) {
    if (given == null || given.isBlank()) {
      throw ApiException.of(401, "wrong-pin");
    }
    // A guesser can change address, but must not be able to lock the host's own machine out.
    String crowd = address.startsWith("127.") || address.contains("0:0:0:0:0:0:0:1") ? "here" : "";
    // The right PIN waits too, or the wait would tell a guesser that the others were wrong.
    if (!byAddress.allows(address) || !together.allows(crowd)) {
      throw ApiException.of(429, "too-many-guesses");
    }
    if (!MessageDigest.isEqual(pin.get().getBytes(UTF_8), given.strip().getBytes(UTF_8))) {
      byAddress.take(address);
      together.take(crowd);
      throw new ApiException(401, "wrong-pin", Message.of("host.wrong-pin"));
    }
  }
}
