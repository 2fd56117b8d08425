package nekohato.dice.serial;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells a die at rest, which repeats its face, from two throws of one face. Times are nanoseconds.
 */
final class RepeatFilter {
  /** A second, and the time that a read may take. */
  static final long SLOWEST_REPEAT = Duration.ofMillis(1150).toNanos();

  private final Consumer<List<Integer>> thrown;

  private @Nullable Burst previous;

  /** Counts or not by what comes next. */
  private List<List<Integer>> held = List.of();

  private boolean heldIsRepeat;
  private boolean repeats;

  RepeatFilter(Consumer<List<Integer>> thrown) {
    this.thrown = thrown;
  }

  void accept(Burst burst) {
    tick(burst.start());
    Burst before = previous;
    previous = burst;
    List<List<Integer>> made = burst.throwsMade();
    boolean close = before != null && burst.start() - before.end() < SLOWEST_REPEAT;
    repeats |= burst.isRepetition();
    if (before != null && close && !burst.isAnimation() && before.throwsMade().equals(made)) {
      if (heldIsRepeat) {
        repeats = true;
        hold(List.of(), false);
      } else if (repeats || before.isAnimation()) {
        release();
      } else {
        hold(made, true);
      }
    } else if (repeats && close && !burst.isAnimation() && !burst.isRepetition()) {
      // A sketch that prints on a beat also prints what it sees in mid-air.
      hold(made, false);
    } else {
      if (!repeats) {
        release();
      }
      hold(made, false);
      release();
    }
  }

  /** Called only while no burst is under way. */
  void tick(long now) {
    if (previous != null && now - previous.end() >= SLOWEST_REPEAT) {
      release();
    }
  }

  private void hold(List<List<Integer>> made, boolean isRepeat) {
    held = made;
    heldIsRepeat = isRepeat;
  }

  private void release() {
    held.forEach(thrown);
    hold(List.of(), false);
  }
}
