package nekohato.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import nekohato.game.Message;
import nekohato.store.Database.Work;
import org.slf4j.LoggerFactory;

/**
 * An open data folder. Reading and writing have a connection each, so neither waits for the other.
 */
final class Connections {
  /**
   * Maintenance copies the log into the database as it grows. A log that is never idle starts again
   * only when a commit copies the last few pages itself, which it does at this length.
   */
  private static final int LOG_PAGES = 4000;

  private static final int LOG_BYTES_KEPT = 32 << 20;
  private static final Duration HUNG = Duration.ofSeconds(30);

  private final DataFolder folder;
  private final Closeable lock;
  private final List<Message> startNotices;
  private final Database writer;
  private final Database reader;
  private final GroupCommit commits;
  private final Maintenance maintenance;
  private final SpareRoom spareRoom;
  private volatile boolean damaged;
  private volatile boolean replaced;

  private Connections(DataFolder folder, Closeable lock) throws IOException, SQLException {
    this.folder = folder;
    this.lock = lock;
    startNotices = new Recovery(folder).ensureDatabase();
    writer = Database.writing(folder.database());
    // A backup that was copied into place by hand is not yet in this mode.
    writer.execute("PRAGMA journal_mode = WAL");
    writer.execute("PRAGMA wal_autocheckpoint = " + LOG_PAGES);
    writer.execute("PRAGMA journal_size_limit = " + LOG_BYTES_KEPT);
    Schema.CURRENT.migrate(writer);
    reader = Database.reading(folder.database());
    commits = new GroupCommit(writer, folder.path());
    spareRoom = folder.spareRoom();
    spareRoom.keep();
    maintenance = new Maintenance(folder, spareRoom, this::note);
    maintenance.inspectIfLarge();
  }

  static Connections open(DataFolder folder) throws IOException, SQLException {
    Closeable lock = folder.lock();
    try {
      return new Connections(folder, lock);
    } catch (IOException | SQLException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  List<Message> notices() {
    List<Message> notices = new ArrayList<>(startNotices);
    if (damaged) {
      notices.add(Message.of("store.damaged"));
    } else if (maintenance.backupFailed()) {
      notices.add(Message.of("store.backup-failed"));
    }
    return notices;
  }

  boolean isHealthy() {
    return !damaged && commits.busyFor().compareTo(HUNG) < 0;
  }

  int write(Work<Integer> work, boolean worthBackup) {
    // The next start goes back to a backup, so whatever was acknowledged now would be lost.
    if (damaged) {
      throw StoreException.damaged(null);
    }
    if (replaced) {
      throw new StoreException(Message.of("store.restoring"));
    }
    try {
      int rows =
          commits.commit(
              database -> {
                long before = database.boundBytes();
                int changed = work.on(database);
                maintenance.willGrow(database.boundBytes() - before);
                return changed;
              });
      if (rows > 0) {
        maintenance.changed(worthBackup);
      }
      return rows;
    } catch (StoreException e) {
      note(e);
      throw e;
    }
  }

  /** As {@link #write}, and on a full disk it spends the spare room. */
  int delete(Work<Integer> work) {
    try {
      return write(work, true);
    } catch (StoreException e) {
      if (!e.isFullDisk()) {
        throw e;
      }
    }
    try {
      spareRoom.release();
      restartLog();
      return write(work, true);
    } catch (IOException e) {
      throw StoreException.of(e, folder.path());
    } finally {
      restartLog();
      spareRoom.takeBack();
    }
  }

  synchronized <T> T read(Work<T> work) {
    try {
      return work.on(reader);
    } catch (SQLException e) {
      StoreException failure = StoreException.of(e, folder.path());
      note(failure);
      throw failure;
    }
  }

  /** A backup in a file that has no name, so that nothing is left of it however we end. */
  FileChannel backup() {
    Path draft = PrivateFiles.draftName(folder.path());
    try {
      PrivateFiles.touch(draft);
      Backups.copy(folder.database(), draft);
      return FileChannel.open(draft, StandardOpenOption.READ, StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException | SQLException | StoreException e) {
      PrivateFiles.discard(draft);
      StoreException failure =
          e instanceof StoreException known ? known : StoreException.of(e, folder.path());
      note(failure);
      throw failure;
    }
  }

  void restoreAtNextStart(Path backup) {
    try {
      Backups.requireSound(backup);
      new Recovery(folder).prepareReplacement(backup);
      replaced = true;
    } catch (IOException | SQLException e) {
      throw StoreException.of(e, folder.path());
    }
  }

  void close() {
    maintenance.close();
    // The last connection to close folds the log into the database, unless it can only read.
    Database first = damaged ? writer : reader;
    Database last = damaged ? reader : writer;
    try (lock;
        last) {
      first.close();
    } catch (IOException | SQLException e) {
      throw StoreException.of(e, folder.path());
    }
  }

  /** Lets the log use its own room again, if the disk has room to move its pages out. */
  private void restartLog() {
    try (Database database = Database.writing(folder.database())) {
      long size = database.number("PRAGMA page_count") * database.number("PRAGMA page_size");
      if (size - folder.database().toFile().length() <= folder.path().toFile().getUsableSpace()) {
        database.execute("PRAGMA wal_checkpoint(RESTART)");
      }
    } catch (SQLException failed) {
      note(StoreException.of(failed, folder.path()));
    }
  }

  private void note(StoreException failure) {
    LoggerFactory.getLogger(Store.class)
        .warn("{} ({})", failure.getMessage(), String.valueOf(failure.getCause()));
    if (failure.isDamage() && !damaged) {
      damaged = true;
      try {
        PrivateFiles.touch(folder.damageMark());
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
    }
  }
}
