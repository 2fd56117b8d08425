package nekohato.web.http;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** Lets each address do something in a burst, and after that once an interval. */
final class RateLimit {
  private static final int MAX_ADDRESSES = 4096;

  private final long intervalNanos;
  private final long burstNanos;
  private final LongSupplier nanoTime;

  /** When each address will have its whole burst again, least recently seen first. */
  private final Map<String, Long> refilledAt = new LinkedHashMap<>(16, 0.75f, true);

  RateLimit(int burst, Duration interval, LongSupplier nanoTime) {
    this.intervalNanos = interval.toNanos();
    this.burstNanos = burst * intervalNanos;
    this.nanoTime = nanoTime;
  }

  synchronized boolean allows(String address) {
    long now = nanoTime.getAsLong();
    return debt(address, now) + intervalNanos <= burstNanos;
  }

  /** Counts one use, if it is allowed. */
  synchronized boolean take(String address) {
    if (!allows(address)) {
      return false;
    }
    long now = nanoTime.getAsLong();
    refilledAt.put(address, now + debt(address, now) + intervalNanos);
    if (refilledAt.size() > MAX_ADDRESSES) {
      refilledAt.remove(refilledAt.keySet().iterator().next());
    }
    return true;
  }

  private long debt(String address, long now) {
    return Math.max(0, refilledAt.getOrDefault(address, now) - now);
  }
}
