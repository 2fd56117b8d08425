package nekohato.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import nekohato.store.Database.Work;

/**
 * Lets one sync carry many changes. Whoever finds the database free commits for all who are
 * waiting, so a change that comes alone is not handed to another thread, and waits for no company.
 */
final class GroupCommit {
  private record Pending(Work<Integer> work, CompletableFuture<Integer> rows) {}

  private final Database database;
  private final Path folder;
  private final Lock lock = new ReentrantLock();
  private final Condition committed = lock.newCondition();
  private final List<Pending> waiting = new ArrayList<>();
  private boolean busy;
  private long busySince;

  GroupCommit(Database database, Path folder) {
    this.database = database;
    this.folder = folder;
  }

  /** Returns the work's count of rows, once they are on disk. */
  int commit(Work<Integer> work) {
    var change = new Pending(work, new CompletableFuture<>());
    List<Pending> group = awaitTurn(change);
    if (!group.isEmpty()) {
      try {
        commitTogether(group);
      } finally {
        endTurn(group);
      }
    }
    try {
      return change.rows().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** How long the commit under way has taken, if there is one. */
  Duration busyFor() {
    lock.lock();
    try {
      return Duration.ofNanos(busy ? System.nanoTime() - busySince : 0);
    } finally {
      lock.unlock();
    }
  }

  /** The changes that this thread must commit: none if another has committed ours. */
  private List<Pending> awaitTurn(Pending change) {
    lock.lock();
    try {
      waiting.add(change);
      while (busy && !change.rows().isDone()) {
        committed.awaitUninterruptibly();
      }
      if (change.rows().isDone()) {
        return List.of();
      }
      busy = true;
      busySince = System.nanoTime();
      List<Pending> group = List.copyOf(waiting);
      waiting.clear();
      return group;
    } finally {
      lock.unlock();
    }
  }

  private void endTurn(List<Pending> group) {
    // Only an Error leaves any unanswered, and their threads must not wait for ever.
    group.stream().map(Pending::rows).filter(rows -> !rows.isDone()).forEach(r -> r.cancel(false));
    lock.lock();
    try {
      busy = false;
      committed.signalAll();
    } finally {
      lock.unlock();
    }
  }

  private void commitTogether(List<Pending> group) {
    try {
      List<Integer> rows = database.transaction(inside -> perform(group));
      for (int i = 0; i < group.size(); i++) {
        group.get(i).rows().complete(rows.get(i));
      }
    } catch (SQLException | RuntimeException e) {
      if (group.size() > 1) {
        // One bad change must not fail the others.
        group.forEach(change -> commitTogether(List.of(change)));
      } else {
        group.get(0).rows().completeExceptionally(StoreException.of(e, folder));
      }
    }
  }

  private List<Integer> perform(List<Pending> group) throws SQLException {
    List<Integer> rows = new ArrayList<>();
    for (Pending change : group) {
      rows.add(change.work().on(database));
    }
    return rows;
  }
}
