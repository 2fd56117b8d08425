package nekohato.follow;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import nekohato.vision.camera.FramePipe;
import nekohato.vision.motion.Difference;
import nekohato.vision.motion.Mosaic;
import nekohato.vision.picture.Pictures;

/**
 * Real ffmpeg as a service's camera. It shows one scene, with fresh noise, until it is given the
 * next, so a test moves on only when the service has.
 */
public final class LiveCamera implements AutoCloseable {
  private final FramePipe pipe;
  private final Path settings;
  private final ScheduledExecutorService shutter =
      Executors.newSingleThreadScheduledExecutor(LiveCamera::daemon);
  private volatile byte[] frame = {};

  public LiveCamera(Path folder, int rate) {
    pipe = new FramePipe(folder);
    try {
      settings =
          Files.writeString(
              folder.resolve("settings.toml"),
              """
              [camera]
              kind = "command"
              rate = %d
              command = ["ffmpeg", "-nostdin", "-loglevel", "error", "-threads", "1", "-probesize", "32",
                         "-f", "mjpeg", "-i", "%s", "-vf", "noise=c0s=2:c0f=t", "-threads", "1",
                         "-q:v", "3", "-f", "mjpeg", "-flush_packets", "1", "-"]
              """
                  .formatted(rate, pipe.path()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var unused =
        shutter.scheduleWithFixedDelay(
            () -> pipe.send(frame), 0, 1000 / rate, TimeUnit.MILLISECONDS);
  }

  /** The file to start the service with. */
  public String settings() {
    return settings.toString();
  }

  public void show(Scene scene) {
    frame = DrawnLesson.jpeg(scene.draw());
  }

  /** Whether a frame from ffmpeg is of the latest scene. */
  public boolean isShowing(byte[] jpeg) {
    if (jpeg.length == 0 || jpeg[0] != -1) {
      return false;
    }
    var scene = Mosaic.ofThumbnail(Pictures.thumbnail(frame));
    return new Difference(scene, Mosaic.ofThumbnail(Pictures.thumbnail(jpeg))).tiles().count() < 8;
  }

  /** It may be left waiting on a full pipe. */
  private static Thread daemon(Runnable work) {
    var thread = new Thread(work);
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public void close() throws IOException {
    shutter.shutdownNow();
    pipe.close();
  }
}
