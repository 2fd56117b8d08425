package nekohato.work;

import java.util.concurrent.atomic.AtomicLong;

/** Memory that one transfer holds while its bytes arrive or leave. For one thread at a time. */
public final class Reservation implements AutoCloseable {
  private final AtomicLong free;
  private long held;

  Reservation(AtomicLong free) {
    this.free = free;
  }

  /**
   * Holds more.
   *
   * @throws BusyException if other transfers have the rest
   */
  public void add(long bytes) {
    if (free.getAndUpdate(left -> left < bytes ? left : left - bytes) < bytes) {
      throw new BusyException();
    }
    held += bytes;
  }

  @Override
  public void close() {
    free.addAndGet(held);
    held = 0;
  }
}
