package nekohato.store;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.slf4j.LoggerFactory;

/** A file that holds some of the disk back, since on a full one even deleting needs room. */
record SpareRoom(Path file) {
  private static final int BYTES = 1 << 20;
  private static final int STEP = 64 << 10;

  /** Takes what is missing, but never the last of the disk. */
  void keep() {
    take(BYTES / 4);
  }

  /** After a deletion, takes all that is left of what it released. */
  void takeBack() {
    take(0);
  }

  synchronized void release() throws IOException {
    Files.deleteIfExists(file);
  }

  private synchronized void take(long margin) {
    if (file.toFile().length() >= BYTES) {
      return;
    }
    try {
      PrivateFiles.touch(file);
      PrivateFiles.matchOwner(file);
      // Random, so that a file system that compresses still gives it room.
      var random = new SplittableRandom();
      var block = new byte[STEP];
      try (FileChannel channel = FileChannel.open(file, WRITE)) {
        while (channel.size() < BYTES && file.toFile().getUsableSpace() > margin) {
          random.nextBytes(block);
          channel.write(ByteBuffer.wrap(block), channel.size());
        }
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(Store.class).debug("No more spare room could be kept", e);
    }
  }
}
