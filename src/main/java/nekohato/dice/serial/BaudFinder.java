package nekohato.dice.serial;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** Moves on to the next baud rate when a port gives noise and no text. Times are nanoseconds. */
final class BaudFinder {
  /** Long enough for the rest of a garbled line to pass, or for a good one to follow. */
  private static final long PATIENCE = Duration.ofMillis(250).toNanos();

  private static final int STRIKES_AGAINST_A_PROVEN_RATE = 3;

  private final List<Integer> rates;
  private int index;
  private int strikesLeft = 1;
  private boolean noisy;
  private long noisySince;

  /** Begins with the rate that worked last time, if it is still one of the rates. */
  BaudFinder(List<Integer> rates, int remembered) {
    this.rates = rates.stream().sorted(Comparator.comparing(rate -> rate != remembered)).toList();
  }

  int rate() {
    return rates.get(index);
  }

  void text() {
    noisy = false;
    strikesLeft = STRIKES_AGAINST_A_PROVEN_RATE;
  }

  void noise(long now) {
    if (!noisy) {
      noisy = true;
      noisySince = now;
    }
  }

  /** Whether the rate has just changed. */
  boolean movesOn(long now) {
    if (!noisy || now - noisySince < PATIENCE) {
      return false;
    }
    noisy = false;
    if (--strikesLeft > 0) {
      return false;
    }
    strikesLeft = 1;
    index = (index + 1) % rates.size();
    return rates.size() > 1;
  }
}
