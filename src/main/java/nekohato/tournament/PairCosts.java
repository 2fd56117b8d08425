package nekohato.tournament;

import java.util.Arrays;
import java.util.List;

/**
 * What is bad about each pair of a Swiss field, by place in the field. The weights are whole
 * numbers under 10⁹, which the matching's doubles hold exactly.
 */
final class PairCosts {
  private static final int KEPT_APART = 200_000_000;
  private static final int UNPLAYED_AGAIN = 30_000_000;
  private static final int UNBALANCED = 3_000_000;
  private static final int BYE_PER_HALF_POINT = 100_000;
  private static final int GAP_PER_HALF_POINT = 10_000;
  private static final int GAP_SQUARED = 400;
  private static final int THIRD_IN_A_ROW = 1500;
  private static final int TWO_AHEAD = 100;
  private static final int SECOND_IN_A_ROW = 20;
  private static final int FARTHEST_FROM_FOLD = 8;
  private static final int MOST_AHEAD = 2;

  private final List<Contender> field;
  private final Attendance attendance;
  private final int[] fold;
  private final int lowest;

  PairCosts(List<Contender> field, Attendance attendance) {
    this.field = field;
    this.attendance = attendance;
    List<Contender> players = field.stream().filter(contender -> !contender.isNobody()).toList();
    lowest = players.get(players.size() - 1).halfPoints();
    fold = new int[field.size()];
    int start = 0;
    for (int end = 1; end <= players.size(); end++) {
      if (end == players.size()
          || players.get(end).halfPoints() != players.get(start).halfPoints()) {
        Arrays.fill(fold, start, end, (end - start) / 2);
        start = end;
      }
    }
  }

  /**
   * How far down the field the ideal opponent is: a score group's top half plays its bottom half.
   */
  int fold(int place) {
    return fold[place];
  }

  /** {@code upper} is the smaller place. */
  double of(int upper, int lower) {
    Contender one = field.get(upper);
    Contender other = field.get(lower);
    if (other.isNobody()) {
      return (one.wonUnplayed() ? UNPLAYED_AGAIN : 0)
          + (double) BYE_PER_HALF_POINT * (one.halfPoints() - lowest)
          + Math.min(lower - upper, FARTHEST_FROM_FOLD) * 2 * FARTHEST_FROM_FOLD;
    }
    double gap = one.halfPoints() - other.halfPoints();
    int fromFold = Math.abs(lower - upper - (gap == 0 ? fold[upper] : 1));
    return (attendance.keepsApart(one.number(), other.number()) ? KEPT_APART : 0)
        + (one.forfeits().contains(other.number()) ? UNPLAYED_AGAIN : 0)
        + gap * (GAP_PER_HALF_POINT + gap * GAP_SQUARED)
        + Math.min(sides(one, other), sides(other, one))
        + Math.min(fromFold, FARTHEST_FROM_FOLD);
  }

  /** Whether a pair is so bad that a wider search is worth its time. */
  static boolean isGrave(double cost) {
    return cost >= UNBALANCED;
  }

  /** Gives the first move to whoever is due it. With nothing between them, tables alternate. */
  static Pairing.Pair withSides(Contender upper, Contender lower, int table) {
    int order = Integer.compare(sides(upper, lower), sides(lower, upper));
    boolean upperFirst =
        order != 0 ? order < 0 : upper.run() != 0 ? upper.run() < 0 : table % 2 == 0;
    return upperFirst
        ? new Pairing.Pair(upper.number(), lower.number())
        : new Pairing.Pair(lower.number(), upper.number());
  }

  private static int sides(Contender first, Contender second) {
    return side(first, 1) + side(second, -1);
  }

  private static int side(Contender player, int side) {
    int ahead = player.balance() * side + 1;
    int run = player.run() * side + 1;
    return (ahead > MOST_AHEAD
            ? UNBALANCED * (ahead - MOST_AHEAD)
            : ahead == MOST_AHEAD ? TWO_AHEAD : 0)
        + (run > 2 ? THIRD_IN_A_ROW : run == 2 ? SECOND_IN_A_ROW : 0);
  }
}
