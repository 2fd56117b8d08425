package nekohato.vision.camera;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import nekohato.game.Message;
import org.slf4j.LoggerFactory;

/** One run of the program that drives the camera. */
final class Capture implements AutoCloseable {
  private static final int MOST_FRAME_BYTES = 2 << 20;
  private static final int COMPLAINT_BYTES = 300;
  private static final long EXIT_MILLIS = 1000;

  private final String program;
  private final Process process;

  /** The newest frame, and after it the end. */
  private final BlockingQueue<Optional<byte[]>> frames = new ArrayBlockingQueue<>(2);

  private final Thread framer = new Thread(this::readFrames, "camera-frames");
  private final Thread listener = new Thread(this::readComplaints, "camera-complaints");
  private volatile String complaints = "";

  Capture(List<String> command) throws IOException {
    program = command.get(0);
    process = new ProcessBuilder(command).start();
    process.getOutputStream().close();
    for (Thread thread : List.of(framer, listener)) {
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** The newest frame that is no copy of the one before; empty once the program ends or hangs. */
  Optional<byte[]> next(Duration patience) throws InterruptedException {
    return Optional.ofNullable(frames.poll(patience.toMillis(), MILLISECONDS)).flatMap(it -> it);
  }

  /** Why there are no more frames. */
  Message ending() throws InterruptedException {
    if (!process.waitFor(EXIT_MILLIS, MILLISECONDS)) {
      return Message.of("camera.no-frames", program);
    }
    listener.join(EXIT_MILLIS);
    String last = complaints.strip().lines().reduce((earlier, later) -> later).orElse("");
    return Message.of("camera.stopped", program, last.isEmpty() ? process.exitValue() : last);
  }

  /** Ends what the program started too, so that nothing keeps hold of the camera. */
  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  /** Never waits for a frame to be taken, since old ones would pile up in the pipe. */
  private void readFrames() {
    try (InputStream in = process.getInputStream()) {
      var reader = new MjpegReader(in, MOST_FRAME_BYTES);
      byte[] last = {};
      for (var frame = reader.next(); frame.isPresent(); frame = reader.next()) {
        if (!Arrays.equals(last, frame.get())) {
          last = frame.get();
          frames.clear();
          frames.add(frame);
        }
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(Capture.class).debug("The frames broke off", e);
    }
    frames.add(Optional.empty());
  }

  /** Keeps only the end, as rpicam-vid writes a line for every frame. */
  private void readComplaints() {
    try (InputStream in = process.getErrorStream()) {
      byte[] chunk = new byte[COMPLAINT_BYTES];
      for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
        String all = complaints + new String(chunk, 0, count, UTF_8);
        complaints = all.substring(Math.max(0, all.length() - COMPLAINT_BYTES));
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(Capture.class).debug("The complaints broke off", e);
    }
  }
}
