package nekohato.dice.bluetooth;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import nekohato.dice.Device;
import nekohato.dice.DiceListener;
import nekohato.dice.DiceSource;
import nekohato.dice.Shelf;
import nekohato.dice.Signal;
import nekohato.dice.Worker;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/**
 * The Pixels dice that the host has chosen. With none, and no search, BlueZ is left alone. A
 * connected die never sleeps, so all are let go when none has been wanted for a while.
 */
public final class BluetoothSource implements DiceSource {
  private static final Duration RETRY = Duration.ofSeconds(2);
  private static final long VISIT_MILLIS = 700;

  private final BluetoothSettings settings;
  private final Shelf shelf;
  private final Worker worker = new Worker("bluetooth");
  private final Semaphore news = new Semaphore(0);
  private final Interval search = new Interval(Duration.ofSeconds(30));
  private final Interval awake;
  private final Map<String, PixelDie> chosen = new ConcurrentSkipListMap<>();
  private volatile List<Nearby> nearby = List.of();
  private volatile @Nullable Message problem;
  private volatile @Nullable DiceListener listener;

  /** What the host chooses from. {@code problem} says why Bluetooth cannot be used. */
  public record Survey(
      boolean searching, @Nullable Message problem, List<Chosen> chosen, List<Nearby> nearby) {}

  /** A die that is connected whenever it is awake. */
  public record Chosen(
      String address,
      String name,
      String state,
      @Nullable Message detail,
      @Nullable Integer battery) {
    private static Chosen of(PixelDie die) {
      Device now = die.device();
      String state = now.state().name().toLowerCase(Locale.ROOT);
      return new Chosen(die.address(), now.name(), state, now.detail(), now.battery());
    }
  }

  /** A die that a search has found. */
  public record Nearby(String address, String name) {}

  /** The shelf holds the name of each chosen die, by its address. */
  public BluetoothSource(BluetoothSettings settings, Shelf shelf) {
    this(settings, shelf, System::nanoTime);
  }

  BluetoothSource(BluetoothSettings settings, Shelf shelf, LongSupplier nanoTime) {
    this.awake = new Interval(Duration.ofMinutes(5), nanoTime);
    this.settings = settings;
    this.shelf = shelf;
  }

  @Override
  public synchronized void start(DiceListener listener) {
    problem = settings.obstacle().orElse(null);
    if (problem != null) {
      // Dice that were chosen must not vanish unexplained, unless they were switched off.
      if (settings.enabled()) {
        Message why = problem;
        shelf.all().forEach((address, name) -> new PixelDie(address, name, listener).refuse(why));
      }
      return;
    }
    this.listener = listener;
    shelf.all().forEach((address, name) -> add(address, name, listener));
    worker.repeat(RETRY, this::attend);
  }

  @Override
  public void signal(String deviceId, Signal signal) {
    PixelDie die = chosen.get(deviceId.replace(PixelDie.ID_PREFIX, ""));
    if (die != null) {
      if (signal == Signal.THROW_NOW) {
        awake.restart();
      }
      die.signal(signal);
      news.release();
    }
  }

  public Survey survey() {
    return new Survey(
        settings.obstacle().isEmpty() && !search.isOver(),
        problem,
        chosen.values().stream().map(Chosen::of).toList(),
        nearby.stream().filter(it -> !chosen.containsKey(it.address)).toList());
  }

  public void search() {
    search.restart();
    awake.restart();
    news.release();
  }

  /** False when no search has found such a die. */
  public synchronized boolean choose(String address) {
    DiceListener table = listener;
    Optional<Nearby> found = nearby.stream().filter(it -> it.address.equals(address)).findFirst();
    if (table != null && found.isPresent() && !chosen.containsKey(address)) {
      shelf.put(address, found.get().name);
      add(address, found.get().name, table);
    }
    return chosen.containsKey(address);
  }

  public synchronized void forget(String address) {
    PixelDie die = chosen.get(address);
    if (die != null) {
      shelf.remove(address);
      chosen.remove(address);
      die.forget();
      news.release();
    }
  }

  /** Shows which die this is. False when it is not connected. */
  public boolean blink(String address) {
    PixelDie die = chosen.get(address);
    if (die == null || !die.isReady()) {
      return false;
    }
    die.blink(PixelDie.Blink.HERE_I_AM);
    news.release();
    return true;
  }

  @Override
  public void close() {
    worker.close();
  }

  private void add(String address, String name, DiceListener table) {
    var die = new PixelDie(address, name, table);
    die.announce();
    chosen.put(address, die);
    awake.restart();
    news.release();
  }

  private boolean isNeeded() {
    if (chosen.values().stream().anyMatch(PixelDie::isWanted)) {
      awake.restart();
    }
    return (!chosen.isEmpty() && !awake.isOver()) || !search.isOver();
  }

  private void attend() throws InterruptedException {
    while (!isNeeded()) {
      chosen.values().forEach(die -> die.waitFor(Message.of("bluetooth.resting")));
      news.acquire();
    }
    try (var radio = new Radio(settings.bus())) {
      radio.listen(news::release);
      do {
        news.drainPermits();
        visit(radio);
      } while (awaitNews());
    } catch (Radio.Unusable e) {
      problem = e.reason;
      nearby = List.of();
      chosen.values().forEach(die -> die.waitFor(e.reason));
    }
  }

  private void visit(Radio radio) {
    boolean searching = !search.isOver();
    var heard = radio.visit(List.copyOf(chosen.values()), searching);
    problem = null;
    if (searching) {
      nearby = heard.stream().map(it -> new Nearby(it.address(), it.name())).toList();
    }
  }

  /** Whether the radio is still needed. */
  private boolean awaitNews() throws InterruptedException {
    news.tryAcquire(VISIT_MILLIS, TimeUnit.MILLISECONDS);
    return isNeeded();
  }
}
