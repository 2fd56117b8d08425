package nekohato.vision.camera;

import static nekohato.dice.RecordingListener.soon;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;

/** A named pipe for a camera's program to read, so that a test decides when each frame comes. */
public final class FramePipe implements AutoCloseable {
  private final Path path;
  private final RandomAccessFile pipe;

  public FramePipe(Path folder) {
    path = folder.resolve("frames");
    try {
      new ProcessBuilder("mkfifo", path.toString()).start().onExit().join();
      // Open for reading too, so that opening does not wait for the program.
      pipe = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path path() {
    return path;
  }

  /** A camera that is never given up on, however long the test stalls. */
  public Camera camera(List<String> command) {
    var settings = new CameraSettings(CameraSettings.Kind.COMMAND, "", command, 640, 480, 10);
    return new Camera(settings, Duration.ofMillis(10), Duration.ofMinutes(10));
  }

  public Camera camera() {
    return camera(List.of("cat", path.toString()));
  }

  public void send(byte[] bytes) {
    try {
      pipe.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Sends a frame until it has been seen: a restart of the program loses one, and copies are
   * skipped.
   */
  public void show(byte[] jpeg, LongSupplier seen) {
    long before = seen.getAsLong();
    var polls = new AtomicInteger();
    soon()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(5))
        .until(
            () -> {
              if (polls.getAndIncrement() % 1000 == 0) {
                send(jpeg);
              }
              return seen.getAsLong() > before;
            });
  }

  @Override
  public void close() throws IOException {
    pipe.close();
  }
}
