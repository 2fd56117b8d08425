package nekohato.vision.camera;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs the camera's program, again whenever it ends or hangs, and hands its frames round. */
public final class Camera implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(15);
  private static final int MOST_DAMAGED_IN_A_ROW = 50;

  private final Duration retry;
  private final Duration patience;
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final AtomicLong frames = new AtomicLong();
  private volatile CameraSettings settings;
  private volatile byte @Nullable [] frame;
  private volatile @Nullable Message problem;
  private volatile Use use = Use.DICE;
  private @Nullable Thread thread;
  private boolean started;

  /** What the picture is searched for. Chips can have marks that look like pips. */
  public enum Use {
    DICE,
    /** A followed game's set-up, in which dice count only where a tray is marked. */
    BOARD_AND_DICE,
    BOARD
  }

  /** Its calls never overlap. */
  public interface Listener {
    /** Frames that come while this runs are dropped, all but the newest. */
    void see(Frame frame);

    /** The picture came or went, or the settings changed. */
    void changed();
  }

  public Camera(CameraSettings settings) {
    this(settings, Duration.ofSeconds(2), PATIENCE);
  }

  /** Pauses for {@code retry} between runs, and ends a run that is silent for {@code patience}. */
  public Camera(CameraSettings settings, Duration retry, Duration patience) {
    this.settings = settings;
    this.retry = retry;
    this.patience = patience;
  }

  /** Why a camera gives no picture, with the fix. It runs the camera until one frame comes. */
  public static Optional<Message> obstacle(CameraSettings settings) throws InterruptedException {
    Optional<Message> obstacle = unplugged(settings);
    if (obstacle.isPresent()) {
      return obstacle;
    }
    for (List<String> command : settings.commands()) {
      try (var capture = new Capture(command)) {
        if (capture.next(PATIENCE).isPresent()) {
          return Optional.empty();
        }
        obstacle = Optional.of(capture.ending());
      } catch (IOException e) {
        obstacle = Optional.of(notInstalled(command));
      }
    }
    return obstacle;
  }

  public void listen(Listener listener) {
    listeners.add(listener);
  }

  /** Returns at once. Starting a camera that runs does nothing. */
  public synchronized void start() {
    started = true;
    if (thread == null && settings.enabled()) {
      thread = new Thread(this::repeat, "camera");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Changes to another camera, or to none, while the service runs. */
  public synchronized void configure(CameraSettings chosen) {
    if (!chosen.equals(settings)) {
      stop();
      settings = chosen;
      problem = null;
      listeners.forEach(Listener::changed);
      if (started) {
        start();
      }
    }
  }

  public CameraSettings settings() {
    return settings;
  }

  /** Why there is no picture; empty also while the camera starts. */
  public Optional<Message> problem() {
    return Optional.ofNullable(problem);
  }

  /** The latest whole frame, as a JPEG. */
  public Optional<byte[]> frame() {
    return Optional.ofNullable(frame);
  }

  /** How many frames the listeners have seen. */
  public long frames() {
    return frames.get();
  }

  public Use use() {
    return use;
  }

  public void setUse(Use use) {
    this.use = use;
  }

  @Override
  public synchronized void close() {
    started = false;
    stop();
  }

  /** Waits for the program to end, so that the next one finds the device free. */
  private void stop() {
    if (thread != null) {
      thread.interrupt();
      try {
        thread.join(PATIENCE.toMillis());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      thread = null;
      frame = null;
    }
  }

  private void repeat() {
    try {
      while (true) {
        Optional<Message> unplugged = unplugged(settings);
        Message ending = unplugged.isPresent() ? unplugged.get() : run();
        frame = null;
        // A complaint may differ by a time stamp at each try, and every change is logged.
        Message shown = problem;
        if (shown == null || !shown.key().equals(ending.key())) {
          problem = ending;
          tell(Listener::changed);
        }
        Thread.sleep(retry.toMillis());
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** Tries each way to run the camera, until one has given frames. */
  private Message run() throws InterruptedException {
    Message ending = Message.of("camera.no-picture");
    for (List<String> command : settings.commands()) {
      try (var capture = new Capture(command)) {
        ending = watch(capture);
      } catch (IOException e) {
        ending = notInstalled(command);
      }
      if (frame != null) {
        break;
      }
    }
    return ending;
  }

  private Message watch(Capture capture) throws InterruptedException {
    int damaged = 0;
    while (damaged < MOST_DAMAGED_IN_A_ROW) {
      Optional<byte[]> next = capture.next(patience);
      if (next.isEmpty()) {
        break;
      }
      try {
        show(next.get(), new Frame(next.get()));
        damaged = 0;
      } catch (UnreadableException e) {
        damaged++;
      }
    }
    return capture.ending();
  }

  private void show(byte[] jpeg, Frame decoded) {
    boolean first = frame == null;
    frame = jpeg;
    if (first) {
      problem = null;
      tell(Listener::changed);
    }
    tell(listener -> listener.see(decoded));
    frames.incrementAndGet();
  }

  private void tell(Consumer<Listener> news) {
    for (Listener listener : listeners) {
      try {
        news.accept(listener);
      } catch (UnreadableException damaged) {
        LoggerFactory.getLogger(Camera.class).debug("A frame is damaged", damaged);
      } catch (RuntimeException bug) {
        LoggerFactory.getLogger(Camera.class).error("A frame could not be used", bug);
      }
    }
  }

  /** Looking for the device is far cheaper than starting ffmpeg to find it missing. */
  private static Optional<Message> unplugged(CameraSettings settings) {
    return settings.kind() == CameraSettings.Kind.USB && !new File(settings.device()).exists()
        ? Optional.of(Message.of("camera.unplugged", settings.device()))
        : Optional.empty();
  }

  private static Message notInstalled(List<String> command) {
    return Message.of("camera.not-installed", command.get(0));
  }
}
