package nekohato.dice.gpio;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import nekohato.dice.Device;
import nekohato.dice.Device.State;
import nekohato.dice.DiceListener;
import nekohato.dice.DiceSource;
import nekohato.dice.Signal;
import nekohato.dice.Worker;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Faces that the players key in on buttons or a keypad. */
public final class GpioSource implements DiceSource {
  static final String ID = "gpio:keys";

  private static final Logger LOG = LoggerFactory.getLogger(GpioSource.class);
  private static final long POLL_MILLIS = 5;

  private final GpioSettings settings;
  private final PiModel board;
  private final Supplier<Header> pins;
  private final Duration retry;
  private final Worker worker = new Worker("gpio");
  private final Queue<Signal> verdicts = new ConcurrentLinkedQueue<>();
  private volatile Signal call = Signal.IDLE;
  private volatile boolean open;
  private @Nullable Message problem;

  public GpioSource(GpioSettings settings) {
    // A method reference would load Pi4J here and now.
    this(settings, new PiModel(Path.of("/")), () -> Header.open(), Duration.ofSeconds(10));
  }

  GpioSource(GpioSettings settings, PiModel board, Supplier<Header> pins, Duration retry) {
    this.settings = settings;
    this.board = board;
    this.pins = pins;
    this.retry = retry;
  }

  @Override
  public void start(DiceListener listener) {
    boolean onAPi = board.raspberryPi().isPresent();
    if (settings.enabled() && onAPi) {
      worker.repeat(retry, () -> attend(listener));
    } else if (settings.enabled()) {
      listener.changed(device(State.UNAVAILABLE, Message.of("gpio.not-a-pi")));
    } else if (!onAPi) {
      LOG.info("GPIO is unavailable: this computer is not a Raspberry Pi.");
    }
  }

  @Override
  public void signal(String deviceId, Signal signal) {
    if (signal == Signal.THROW_NOW || signal == Signal.IDLE) {
      call = signal;
    } else if (open) {
      verdicts.add(signal);
    }
  }

  @Override
  public void close() {
    worker.close();
  }

  static Device device(State state, @Nullable Message detail) {
    return new Device(ID, "gpio", "GPIO", state, detail, null);
  }

  private void attend(DiceListener listener) throws InterruptedException {
    Optional<Message> obstacle = board.obstacle();
    if (obstacle.isPresent()) {
      report(listener, obstacle.get());
      return;
    }
    try (Header header = pins.get()) {
      var panel = new Panel(header, settings, listener);
      problem = null;
      open = true;
      listener.changed(device(State.READY, null));
      while (true) {
        poll(panel, System.nanoTime() / 1_000_000);
        Thread.sleep(POLL_MILLIS);
      }
    } catch (RuntimeException | LinkageError failure) {
      report(listener, Message.of("gpio.failed", Worker.cause(failure)));
    } finally {
      open = false;
    }
  }

  private void poll(Panel panel, long nowMillis) {
    for (Signal verdict = verdicts.poll(); verdict != null; verdict = verdicts.poll()) {
      panel.signal(verdict, nowMillis);
    }
    panel.signal(call, nowMillis);
    panel.poll(nowMillis);
  }

  private void report(DiceListener listener, Message reason) {
    if (!reason.equals(problem)) {
      problem = reason;
      listener.changed(device(State.WAITING, reason));
    }
  }
}
