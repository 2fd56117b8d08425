package nekohato.table.devices;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * The dispatcher's one thread. Tasks run in the order in which they came, so the dispatcher needs
 * no locks.
 */
final class DeviceThread implements AutoCloseable {
  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(
          1, DeviceThread::daemon, new ThreadPoolExecutor.DiscardPolicy());

  void later(Runnable task) {
    thread.execute(logged(task));
  }

  /** For what a device can send without end, and that may be dropped when it does. */
  void unlessBehind(int backlog, Runnable task) {
    if (thread.getQueue().size() < backlog) {
      later(task);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failure.
  void after(Duration delay, Runnable task) {
    thread.schedule(logged(task), delay.toMillis(), MILLISECONDS);
  }

  /** Waits for the answer, and throws what the task throws. */
  <T> T ask(Supplier<T> task) {
    try {
      return CompletableFuture.supplyAsync(task, thread).orTimeout(1, TimeUnit.MINUTES).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Lets a roll that is being written finish, since the store closes next. */
  @Override
  public void close() {
    thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    thread.shutdown();
    try {
      thread.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static Runnable logged(Runnable task) {
    return () -> {
      try {
        task.run();
      } catch (RuntimeException e) {
        LoggerFactory.getLogger(DeviceThread.class).error("The dice dispatcher failed", e);
      }
    };
  }

  private static Thread daemon(Runnable task) {
    var thread = new Thread(task, "dice dispatcher");
    thread.setDaemon(true);
    return thread;
  }
}
