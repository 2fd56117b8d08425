package nekohato.dice.camera;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import nekohato.vision.dice.Die;
import nekohato.vision.motion.Difference;
import nekohato.vision.motion.Mosaic;

/** The tray as it last lay still, with the dice that are no news. Distances are in dice edges. */
final class Rest {
  private static final double BODY = 0.7;
  private static final double SIDES = 1.4;
  private static final double SHADOW = 3;
  private static final double NUDGE = 1.5;
  private static final double UNMOVED = 0.35;

  /** Far enough to take in most of a die that was only nudged. */
  private static final double SURROUNDINGS = 2;

  private static final float OTHER_COLOUR = 0.2f;
  private static final float OTHER_LIGHT = 0.25f;
  private static final float SHADE = 0.07f;
  private static final double INTRUDER_SHARE = 0.005;

  private final Mosaic picture;
  private final List<Die> dice;

  /** Lifted ones too, whose shadows are still in the picture. */
  private final List<Die> pictured;

  Rest(Mosaic picture, List<Die> dice) {
    this.picture = picture;
    this.dice = new ArrayList<>(dice);
    this.pictured = dice;
  }

  /** Forgets each die whose place is seen bare, so that it is news even if it lands there again. */
  void noticeLifts(Mosaic now) {
    for (Die die : dice.stream().filter(it -> isBare(it, now)).toList()) {
      dice.remove(die);
      around(picture, die, 0, SIDES).forEach(tile -> picture.copy(tile, now));
    }
  }

  /** Whether something other than dice and their shadows has come or gone, such as a hand. */
  boolean isDisturbed(Mosaic now, List<Die> seen) {
    var difference = new Difference(picture, now);
    float floor = Mosaic.brightness(picture.medianColour(IntStream.range(0, now.size()).toArray()));
    IntPredicate wasShaded = tile -> picture.brightness(tile) < floor - SHADE;
    long strange =
        difference
            .tiles()
            .filter(tile -> !isBeside(seen, tile, difference.isDarker(tile) ? SHADOW : SIDES))
            .filter(tile -> !isBeside(pictured, tile, wasShaded.test(tile) ? SHADOW : SIDES))
            .count();
    return strange > INTRUDER_SHARE * now.size();
  }

  boolean isInOtherLight(Mosaic now) {
    return new Difference(picture, now).light() > OTHER_LIGHT;
  }

  /** Sorts the dice that are seen now into those that lay here already and those that did not. */
  Comparison compare(Mosaic now, List<Die> seen) {
    var difference = new Difference(picture, now);
    var fresh = new ArrayList<>(seen);
    var missing = new ArrayList<>(dice);
    pairOff(fresh, missing, UNMOVED);
    boolean nudged = pairOff(fresh, missing, NUDGE);
    // Where nothing has changed, the reader has merely found or lost a die.
    fresh.removeIf(die -> around(now, die, 0, BODY).noneMatch(difference::at));
    List<Die> hidden =
        missing.stream()
            .filter(
                die -> around(now, die, 0, BODY).noneMatch(difference::at) || isCovered(die, now))
            .toList();
    boolean tipped =
        fresh.size() < seen.size()
            && fresh.stream()
                .anyMatch(die -> missing.stream().anyMatch(it -> near(die, it, NUDGE)));
    return new Comparison(fresh, missing, hidden, nudged || tipped);
  }

  /**
   * The dice of two moments.
   *
   * @param fresh seen now for the first time, from left to right
   * @param missing no longer seen
   * @param hidden those of the missing whose places do not show the floor
   * @param jostled whether a die was pushed or tipped over beside one that stayed
   */
  record Comparison(List<Die> fresh, List<Die> missing, List<Die> hidden, boolean jostled) {}

  private boolean isBeside(List<Die> some, int tile, double edges) {
    return some.stream().anyMatch(die -> edgesFrom(picture, die, tile) < edges);
  }

  /** The tiles around a die's middle, between two distances. */
  private static IntStream around(Mosaic mosaic, Die die, double from, double to) {
    return IntStream.range(0, mosaic.size())
        .filter(
            tile -> {
              double away = edgesFrom(mosaic, die, tile);
              return away >= from && away < to;
            });
  }

  private static double edgesFrom(Mosaic mosaic, Die die, int tile) {
    return mosaic.pixelsFrom(tile, die.x(), die.y()) / die.size();
  }

  private static boolean pairOff(List<Die> fresh, List<Die> missing, double reach) {
    return fresh.removeIf(
        die ->
            missing.stream()
                .filter(old -> near(die, old, reach))
                .filter(old -> old.face() == die.face() || !old.sure() || !die.sure())
                .findFirst()
                .map(missing::remove)
                .isPresent());
  }

  private static boolean near(Die one, Die other, double edges) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y()) < edges * other.size();
  }

  /** By colours as they are, so that neither a hand nor darkness can pass for the tray's floor. */
  private boolean isBare(Die die, Mosaic now) {
    float[] floor = floorAround(die);
    long before = unlike(floor, picture, die);
    long beside =
        around(now, die, BODY, SURROUNDINGS)
            .filter(tile -> now.distance(tile, floor) > OTHER_COLOUR)
            .filter(tile -> now.distance(tile, picture.colour(tile)) > OTHER_COLOUR)
            .count();
    return unlike(floor, now, die) + beside < 0.15 * before;
  }

  private boolean isCovered(Die die, Mosaic now) {
    float[] there = now.medianColour(around(now, die, 0, BODY).toArray());
    return Mosaic.distance(there, floorAround(die)) > OTHER_COLOUR;
  }

  private float[] floorAround(Die die) {
    return picture.medianColour(around(picture, die, 1, SURROUNDINGS).toArray());
  }

  private static long unlike(float[] floor, Mosaic mosaic, Die die) {
    return around(mosaic, die, 0, BODY)
        .filter(it -> mosaic.distance(it, floor) > OTHER_COLOUR)
        .count();
  }
}
