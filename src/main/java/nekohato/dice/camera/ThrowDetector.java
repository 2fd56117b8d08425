package nekohato.dice.camera;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import nekohato.dice.camera.Rest.Comparison;
import nekohato.vision.dice.Die;
import nekohato.vision.dice.Reading;
import nekohato.vision.motion.Mosaic;
import nekohato.vision.motion.Stillness;
import org.jspecify.annotations.Nullable;

/** Watches a tray frame by frame, and reports each throw once. Its time is counted in frames. */
final class ThrowDetector {
  private static final double SETTLE_SECONDS = 0.4;
  private static final int AGREEING = 3;
  private static final int MOST_READINGS = 6;

  /** How long a hand may stay before it is taken for part of the tray. */
  private static final int PATIENCE_SECONDS = 5;

  private final Function<BufferedImage, Reading> reader;
  private final int rate;
  private final List<Reading> readings = new ArrayList<>();
  private final Stillness stillness = new Stillness();
  private boolean judged;
  private @Nullable Rest rest;

  /** From before something came to stay, in case it leaves again. */
  private @Nullable Rest earlier;

  ThrowDetector(Function<BufferedImage, Reading> reader, int rate) {
    this.reader = reader;
    this.rate = rate;
  }

  /** The dice of a throw that has just come to rest, which may be in doubt. */
  Optional<Reading> see(BufferedImage frame) {
    var now = Mosaic.of(frame);
    if (stillness.see(now) == 0) {
      judged = false;
      readings.clear();
      if (rest != null) {
        rest.noticeLifts(now);
      }
      return Optional.empty();
    }
    if (judged || stillness.frames() < SETTLE_SECONDS * rate) {
      return Optional.empty();
    }
    if (!hasReadEnough()) {
      readings.add(reader.apply(frame));
    }
    return hasReadEnough() ? judge(now) : Optional.empty();
  }

  /** What lies in the tray; empty while anything moves. */
  Optional<Reading> lying() {
    return hasReadEnough() ? Optional.of(agreed()) : Optional.empty();
  }

  private boolean hasReadEnough() {
    return readings.size() >= MOST_READINGS || (readings.size() >= AGREEING && agreed().sure());
  }

  private Reading agreed() {
    List<Reading> latest = readings.subList(readings.size() - AGREEING, readings.size());
    Reading last = latest.get(AGREEING - 1);
    boolean sure = latest.stream().allMatch(it -> it.sure() && it.faces().equals(last.faces()));
    return new Reading(last.dice(), sure);
  }

  private Optional<Reading> judge(Mosaic now) {
    Reading seen = agreed();
    Rest before = rest;
    if (before == null) {
      settle(now, seen.dice(), List.of());
      return Optional.empty();
    }
    boolean disturbed = before.isDisturbed(now, seen.dice());
    boolean restored = disturbed && earlier != null && !earlier.isDisturbed(now, seen.dice());
    if (disturbed && !restored && stillness.frames() < PATIENCE_SECONDS * rate) {
      return Optional.empty();
    }
    Comparison change = before.compare(now, seen.dice());
    var fresh = new ArrayList<>(change.fresh());
    if (restored && earlier != null) {
      fresh.retainAll(earlier.compare(now, seen.dice()).fresh());
    }
    boolean obscured = (disturbed && !restored) || before.isInOtherLight(now);
    if (restored || (!disturbed && !fresh.isEmpty())) {
      earlier = null;
    } else if (disturbed && earlier == null) {
      earlier = before;
    }
    // A die that is out of sight must not be news when it shows again.
    List<Die> hidden = fresh.isEmpty() ? change.hidden() : List.of();
    settle(now, seen.dice(), obscured ? change.missing() : hidden);
    boolean sure = seen.sure() && !obscured && !change.jostled() && fresh.size() <= 2;
    return fresh.isEmpty() ? Optional.empty() : Optional.of(new Reading(fresh, sure));
  }

  private void settle(Mosaic now, List<Die> seen, List<Die> unseen) {
    rest = new Rest(now, Stream.concat(seen.stream(), unseen.stream()).toList());
    judged = true;
  }
}
