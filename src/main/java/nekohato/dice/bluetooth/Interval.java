package nekohato.dice.bluetooth;

import java.time.Duration;
import java.util.function.LongSupplier;

/** A span of time that can be started again. It begins as over. */
final class Interval {
  private final long nanos;
  private final LongSupplier nanoTime;
  private volatile long end;

  Interval(Duration length) {
    this(length, System::nanoTime);
  }

  Interval(Duration length, LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    end = nanoTime.getAsLong();
    nanos = length.toNanos();
  }

  boolean isOver() {
    return nanoTime.getAsLong() - end >= 0;
  }

  void restart() {
    end = nanoTime.getAsLong() + nanos;
  }

  void expire() {
    end = nanoTime.getAsLong();
  }

  boolean restartIfOver() {
    boolean over = isOver();
    if (over) {
      restart();
    }
    return over;
  }
}
