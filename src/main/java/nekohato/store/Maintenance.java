package nekohato.store;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * The slow work that no move should wait for: checkpoints, backups, and the search for damage. Only
 * a change makes it write, so an idle service leaves the card alone.
 */
final class Maintenance {
  private static final int CHANGES_PER_CHECKPOINT = 200;

  /** Well within the spare room, so that even a full disk can take what the log holds. */
  private static final long BYTES_PER_CHECKPOINT = 256 << 10;

  private static final long INSPECTION_DELAY_SECONDS = 5;
  private static final long BACKUP_DELAY_SECONDS = 1;
  private static final long BACKUP_GAP_SECONDS = 60;

  /** A large database waits longer between backups, which bounds the wear on the card. */
  private static final long BACKUP_BYTES_PER_SECOND = 50_000;

  private interface Task {
    void run() throws IOException, SQLException;
  }

  private final DataFolder folder;
  private final SpareRoom spareRoom;
  private final Consumer<StoreException> failures;
  private final ScheduledThreadPoolExecutor thread;
  private final AtomicLong changes = new AtomicLong();
  private final AtomicLong growth = new AtomicLong();
  private final AtomicBoolean backupDue = new AtomicBoolean();
  private volatile long nextBackupAt = System.nanoTime();
  private volatile boolean backupFailed;

  Maintenance(DataFolder folder, SpareRoom spareRoom, Consumer<StoreException> failures) {
    this.folder = folder;
    this.spareRoom = spareRoom;
    this.failures = failures;
    thread =
        new ScheduledThreadPoolExecutor(
            1, Maintenance::daemon, new ThreadPoolExecutor.DiscardPolicy());
    thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
  }

  /** A small database was read whole at the start. */
  void inspectIfLarge() {
    if (size() > Inspection.SMALL_BYTES) {
      later(this::inspect, SECONDS.toNanos(INSPECTION_DELAY_SECONDS));
    }
  }

  void willGrow(long bytes) {
    growth.addAndGet(bytes);
  }

  void changed(boolean worthBackup) {
    if (changes.incrementAndGet() % CHANGES_PER_CHECKPOINT == 0
        || growth.get() > BYTES_PER_CHECKPOINT) {
      growth.set(0);
      later(this::checkpoint, 0);
    }
    if (worthBackup && !backupDue.getAndSet(true)) {
      long wait = Math.max(SECONDS.toNanos(BACKUP_DELAY_SECONDS), nextBackupAt - System.nanoTime());
      later(this::backUp, wait);
    }
  }

  boolean backupFailed() {
    return backupFailed;
  }

  /** Finishes the task in hand, and backs up what has changed since the last backup. */
  void close() {
    thread.shutdown();
    try {
      if (thread.awaitTermination(1, MINUTES) && backupDue.get()) {
        attempt(this::backUp);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void inspect() throws IOException, SQLException {
    if (!Inspection.isSound(folder.database())) {
      throw StoreException.damaged(null);
    }
  }

  private void checkpoint() throws SQLException {
    try (Database database = Database.writing(folder.database())) {
      database.execute("PRAGMA wal_checkpoint(PASSIVE)");
    }
  }

  private void backUp() throws IOException, SQLException {
    long gap = Math.max(BACKUP_GAP_SECONDS, size() / BACKUP_BYTES_PER_SECOND);
    nextBackupAt = System.nanoTime() + SECONDS.toNanos(gap);
    backupDue.set(false);
    boolean done = false;
    try {
      // A backup must never take the last of the room, which moves need.
      if (Backups.makeRoom(folder, 2 * size())) {
        Backups.addTo(folder, folder.database());
        // SQLite takes a ruined log for an empty one, and must not then be behind the backup.
        checkpoint();
        spareRoom.keep();
        done = true;
      }
    } finally {
      backupFailed = !done;
    }
  }

  private long size() {
    return folder.database().toFile().length();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // attempt() reports the failures.
  private void later(Task task, long nanoseconds) {
    thread.schedule(() -> attempt(task), nanoseconds, NANOSECONDS);
  }

  private void attempt(Task task) {
    try {
      task.run();
    } catch (StoreException e) {
      failures.accept(e);
    } catch (IOException | SQLException | RuntimeException e) {
      failures.accept(StoreException.of(e, folder.path()));
    }
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "maintenance");
    thread.setDaemon(true);
    return thread;
  }
}
