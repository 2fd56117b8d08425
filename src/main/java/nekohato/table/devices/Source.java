package nekohato.table.devices;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import nekohato.dice.Device;
import nekohato.dice.DiceSource;
import nekohato.dice.Signal;
import nekohato.game.Message;
import nekohato.text.Language;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One device at the dispatcher: its state, what it has said, and its lights. */
final class Source {
  private static final int LINES_KEPT = 40;

  private final DiceSource driver;
  private final Deque<SourceView.Line> lines = new ArrayDeque<>();
  private final int[] counts = new int[6];
  private final Set<String> logged = new HashSet<>();
  private Device device;
  private long linesHeard;
  private @Nullable Long lessonEnds;
  private SourceView.@Nullable Throw last;
  private @Nullable Signal showing;

  Source(Device device, DiceSource driver) {
    this.device = device;
    this.driver = driver;
  }

  String id() {
    return device.id();
  }

  String name() {
    return device.name();
  }

  boolean isOf(DiceSource other) {
    return driver.equals(other);
  }

  boolean canWork() {
    return device.state() != Device.State.UNAVAILABLE;
  }

  void changed(Device now) {
    if (now.state() != device.state()) {
      showing = null;
    }
    device = now;
    Message detail = now.detail();
    // Retries go on for ever, and each kind of trouble once is enough for the journal.
    if (detail != null && logged.add(detail.key())) {
      LoggerFactory.getLogger(Source.class).warn("{}: {}", name(), Language.ENGLISH.say(detail));
    }
  }

  void teachUntil(long nanoTime) {
    lessonEnds = nanoTime;
  }

  boolean isBeingTaught(long nanoTime) {
    return lessonEnds != null && lessonEnds - nanoTime > 0;
  }

  void heard(String line) {
    if (lines.size() == LINES_KEPT) {
      lines.removeFirst();
    }
    lines.addLast(new SourceView.Line(++linesHeard, line));
  }

  void threw(SourceView.Throw thrown) {
    last = thrown;
    thrown.faces().forEach(face -> counts[face - 1]++);
  }

  void clearCounts() {
    Arrays.fill(counts, 0);
  }

  /** Answers a throw. The steady signal is given again after it. */
  void answer(boolean accepted) {
    showing = null;
    driver.signal(id(), accepted ? Signal.ACCEPTED : Signal.REFUSED);
  }

  void show(Signal steady) {
    if (steady != showing) {
      showing = steady;
      driver.signal(id(), steady);
    }
  }

  SourceView view(DeviceLeases leases, DieOrder order) {
    return new SourceView(
        id(),
        device.kind(),
        name(),
        device.state().name().toLowerCase(Locale.ROOT),
        device.detail(),
        device.battery(),
        leases.shownHolderOf(id()).orElse(null),
        leases.claimantsOf(id()).stream().map(RollCollector::asHolder).toList(),
        order.isSwapped(id()),
        order.secondOf(id()).orElse(null),
        last,
        List.copyOf(lines),
        Fairness.of(Arrays.stream(counts).boxed().toList()));
  }
}
