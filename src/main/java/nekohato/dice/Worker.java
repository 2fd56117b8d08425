package nekohato.dice;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A daemon thread, which makes one attempt after another until it is closed. */
public final class Worker implements AutoCloseable {
  private static final long CLOSE_MILLIS = 2000;

  private final String name;
  private volatile @Nullable Thread thread;
  private volatile boolean closed;

  /** Uses a device for as long as it works. */
  public interface Attempt {
    void run() throws InterruptedException;
  }

  public Worker(String name) {
    this.name = name;
  }

  /** The words of the failure's deepest cause, for a device's detail. */
  public static String cause(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause != null) {
      return cause(cause);
    }
    String words = failure.getMessage();
    return words == null ? failure.getClass().getSimpleName() : words;
  }

  public void repeat(Duration pause, Attempt attempt) {
    var started = new Thread(() -> loop(pause, attempt), name);
    started.setDaemon(true);
    thread = started;
    started.start();
  }

  /** Interrupts the attempt, and gives it a moment to put its device away. */
  @Override
  public void close() {
    closed = true;
    Thread running = thread;
    if (running != null) {
      running.interrupt();
      try {
        running.join(CLOSE_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void loop(Duration pause, Attempt attempt) {
    try {
      while (!closed) {
        try {
          attempt.run();
        } catch (RuntimeException bug) {
          LoggerFactory.getLogger(Worker.class).error("The {} worker failed", name, bug);
        }
        Thread.sleep(pause.toMillis());
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }
}
