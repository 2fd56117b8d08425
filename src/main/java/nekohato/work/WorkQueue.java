package nekohato.work;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nekohato.work.Scheduler.Ticket;
import org.jspecify.annotations.Nullable;

/**
 * Runs heavy work a few jobs at a time. Each job states the most memory that it takes. Jobs share
 * half of the heap, transfers a fifth, and the rest is left to the tables in play.
 */
public final class WorkQueue implements AutoCloseable {
  /** A piece of work. A long one asks its deadline now and then, and answers with what it has. */
  @FunctionalInterface
  public interface Job<T extends @Nullable Object, E extends Exception> {
    T run(Deadline deadline) throws E;
  }

  private static final int MOST_WAIT_SECONDS = 60;
  private static final int MOST_BRIEF = 6;

  /** The largest photo, with room for small uploads to pass it while it trickles in. */
  private static final long LEAST_TRANSFER_BYTES = 24 << 20;

  /** These are not counted, so that large transfers cannot shut them out. */
  private static final long SMALL_TRANSFER_BYTES = 64 << 10;

  private final Scheduler scheduler;
  private final Semaphore brief;
  private final AtomicLong freeForTransfers;
  private final LongSupplier nanoTime;
  private final ExecutorService workers = Executors.newCachedThreadPool(WorkQueue::worker);
  private final ThreadLocal<Set<Lane>> entered =
      ThreadLocal.withInitial(() -> EnumSet.noneOf(Lane.class));
  private volatile boolean closed;

  /** Sized for this machine. */
  public WorkQueue() {
    this(
        Runtime.getRuntime().availableProcessors(),
        Runtime.getRuntime().maxMemory(),
        System::nanoTime);
  }

  public WorkQueue(int cores, long heapBytes, LongSupplier nanoTime) {
    this.scheduler = new Scheduler(cores, heapBytes / 2);
    this.brief = new Semaphore(Math.min(2 * cores, MOST_BRIEF), true);
    this.freeForTransfers = new AtomicLong(Math.max(LEAST_TRANSFER_BYTES, heapBytes / 5));
    this.nanoTime = nanoTime;
  }

  /**
   * Waits for a turn, and runs the job on this thread. A job that is asked for from within another
   * of its lane is part of that one.
   *
   * @param bytes the most heap that the job takes; 0 for under a few megabytes
   * @throws BusyException if the lane is full, or no turn comes within a minute
   */
  public <T extends @Nullable Object, E extends Exception> T run(
      Lane lane, long bytes, Job<T, E> job) throws E {
    if (entered.get().contains(lane)) {
      return job.run(deadline(lane, () -> false));
    }
    var turn = new CountDownLatch(1);
    var ticket = new Ticket(lane, bytes, started -> turn.countDown());
    scheduler.enter(ticket);
    try {
      await(turn);
      return inside(lane, job, () -> false);
    } finally {
      scheduler.leave(ticket);
    }
  }

  /**
   * Runs the job on another thread. Cancelling the answer frees its place, or ends its deadline.
   *
   * @throws BusyException if the lane is full
   */
  public <T extends @Nullable Object> CompletableFuture<T> submit(
      Lane lane, long bytes, Job<T, ?> job) {
    var answer = new CompletableFuture<T>();
    var ticket =
        new Ticket(lane, bytes, started -> workers.execute(() -> work(lane, job, answer, started)));
    scheduler.enter(ticket);
    var unused = answer.whenComplete((result, failure) -> scheduler.withdraw(ticket));
    return answer;
  }

  /**
   * Runs milliseconds of work that may take megabytes, such as the view of a crowded board, a few
   * at a time. It is never refused, so it must wait for nothing.
   */
  public <T> T briefly(Supplier<T> job) {
    brief.acquireUninterruptibly();
    try {
      return job.get();
    } finally {
      brief.release();
    }
  }

  /**
   * Holds memory for an upload or a download until it is closed.
   *
   * @throws BusyException if other transfers have it
   */
  public Reservation reserve(long bytes) {
    var reservation = new Reservation(freeForTransfers);
    reservation.add(bytes < SMALL_TRANSFER_BYTES ? 0 : bytes);
    return reservation;
  }

  /** Ends every deadline. The idle workers go by themselves. */
  @Override
  public void close() {
    closed = true;
  }

  private <T extends @Nullable Object> void work(
      Lane lane, Job<T, ?> job, CompletableFuture<T> answer, Ticket ticket) {
    try {
      T result;
      // The place is free before anybody hears the answer, so that they can ask again at once.
      try {
        result = inside(lane, job, answer::isCancelled);
      } finally {
        scheduler.leave(ticket);
      }
      answer.complete(result);
    } catch (Exception | Error failure) {
      answer.completeExceptionally(failure);
    }
  }

  private <T extends @Nullable Object, E extends Exception> T inside(
      Lane lane, Job<T, E> job, BooleanSupplier cancelled) throws E {
    entered.get().add(lane);
    try {
      return job.run(deadline(lane, cancelled));
    } finally {
      entered.get().remove(lane);
    }
  }

  private Deadline deadline(Lane lane, BooleanSupplier cancelled) {
    long end = nanoTime.getAsLong() + lane.limit().toNanos();
    return () -> closed || cancelled.getAsBoolean() || nanoTime.getAsLong() - end > 0;
  }

  private static void await(CountDownLatch turn) {
    try {
      if (!turn.await(MOST_WAIT_SECONDS, SECONDS)) {
        throw new BusyException();
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      throw new BusyException();
    }
  }

  private static Thread worker(Runnable work) {
    var thread = new Thread(work, "work");
    thread.setDaemon(true);
    return thread;
  }
}
