package nekohato.dice.serial;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes throws of a sketch's lines. No face counts at once, since only what follows shows whether
 * it was an animation's, or a chance in noise. Times are nanoseconds.
 */
final class ThrowAssembler {
  static final long SETTLED = Duration.ofMillis(500).toNanos();
  private static final long LONGEST_SHAKE_PAUSE = Duration.ofSeconds(3).toNanos();
  private static final Pattern STATUS =
      Pattern.compile("(?i)\\W*stat(?:us|e)\\W+(?:(shaking|rolling|moving|spinning)|[a-z_ ]+)\\W*");

  private final @Nullable TaughtPattern taught;
  private final RepeatFilter repeats;

  private @Nullable Burst burst;
  private boolean shaking;
  private boolean tellsWhenAtRest;

  ThrowAssembler(@Nullable TaughtPattern taught, Consumer<List<Integer>> thrown) {
    this.taught = taught;
    repeats = new RepeatFilter(thrown);
  }

  Optional<LineFaces> read(String line) {
    return taught == null ? LineReader.read(line) : taught.read(line);
  }

  void faces(LineFaces reading, String line, long now) {
    tick(now);
    if (burst == null) {
      burst = new Burst(now);
    }
    burst.add(reading, line, now);
    if (shaking || (taught != null && taught.settles())) {
      burst.keepLastOnly();
    }
  }

  /** A line with no faces, which may say whether the dice are moving. */
  void other(String line, long now) {
    Matcher status = STATUS.matcher(line);
    if (!status.matches()) {
      return;
    }
    tick(now);
    boolean moving = status.group(1) != null;
    if (moving && !shaking) {
      settle();
    } else if (shaking && !moving) {
      tellsWhenAtRest = true;
      // The final value may be the one before this line, or the one after it.
      if (burst != null) {
        burst.extendTo(now);
      }
    }
    shaking = moving;
  }

  /** Forgets the faces that have not counted yet. */
  void discard() {
    burst = null;
  }

  /** Lets go of what has waited long enough for another line. */
  void tick(long now) {
    if (burst != null && hasSettled(burst, now)) {
      settle();
    }
    if (burst == null) {
      repeats.tick(now);
    }
  }

  private void settle() {
    if (burst != null) {
      repeats.accept(burst);
    }
    burst = null;
  }

  /** An animation often slows down, so it is given longer. */
  private boolean hasSettled(Burst open, long now) {
    if (shaking) {
      return !tellsWhenAtRest && now - open.end() >= LONGEST_SHAKE_PAUSE;
    }
    return now - open.changed() >= RepeatFilter.SLOWEST_REPEAT
        || (now - open.end() >= SETTLED && !open.isAnimation());
  }
}
