package nekohato.store;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nekohato.game.Message;

/** What is kept where. */
record DataFolder(Path path) {
  Path database() {
    return path.resolve("nekohato.db");
  }

  Path pin() {
    return path.resolve("pin");
  }

  NumberedFiles backups() {
    return new NumberedFiles(path.resolve("backups"), ".db");
  }

  NumberedFiles setAside() {
    return new NumberedFiles(path.resolve("set-aside"), "");
  }

  /** A finished database that is about to take the place of the present one. */
  Path replacement() {
    return path.resolve("replacement.db");
  }

  SpareRoom spareRoom() {
    return new SpareRoom(path.resolve("spare-room"));
  }

  Path revisionFloor() {
    return path.resolve("revision-floor");
  }

  /** There once damage has been seen, so that the next start reads the whole database. */
  Path damageMark() {
    return path.resolve("damage-seen");
  }

  /** Those of SQLite's files that exist, the database first. */
  List<Path> databaseFiles() {
    return Stream.of("", "-wal", "-shm")
        .map(suffix -> Path.of(database() + suffix))
        .filter(Files::exists)
        .toList();
  }

  /** Makes the folder if need be, and keeps other processes out until closed or killed. */
  Closeable lock() throws IOException {
    PrivateFiles.makeFolder(path);
    Path file = path.resolve("lock");
    PrivateFiles.touch(file);
    PrivateFiles.matchOwner(file);
    FileChannel channel = FileChannel.open(file, WRITE);
    if (!tryLock(channel)) {
      channel.close();
      throw new StoreException(Message.of("store.in-use", path));
    }
    PrivateFiles.sweep(path);
    PrivateFiles.sweep(backups().folder());
    return channel;
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }
}
