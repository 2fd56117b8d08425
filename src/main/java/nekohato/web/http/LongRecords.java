package nekohato.web.http;

import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Work on a long record takes many times its size, and the heap is small, so it takes turns. */
public final class LongRecords {
  private static final int MAX_WAITING = 8;

  private final Semaphore places = new Semaphore(MAX_WAITING);

  /** Takes the input, which may be slow to come, and only then waits for a turn to use it. */
  public <T> void inTurn(Supplier<T> input, Consumer<T> work) {
    if (!places.tryAcquire()) {
      throw ApiException.of(429, "too-many-requests");
    }
    try {
      T taken = input.get();
      synchronized (this) {
        work.accept(taken);
      }
    } finally {
      places.release();
    }
  }
}
