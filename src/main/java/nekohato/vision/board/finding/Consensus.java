package nekohato.vision.board.finding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nekohato.vision.board.finding.Features.Match;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.PointPair;

/**
 * A view that many matches agree on. Each is grown outwards from a single match, since a board's
 * repeating pattern leaves too few true matches to draw four at random.
 */
record Consensus(Homography view, int support) {
  private static final int SEEDS = 200;
  private static final int MIN_SUPPORT = 5;

  /** How far from the seed matches are taken in each round, in widths of the board. */
  private static final double[] REACH = {0.2, 0.35, 0.6, 1, 2, 2};

  /** The views for a grid of that many cells across, the best supported first. */
  static List<Consensus> among(List<Match> matches, int side) {
    List<Consensus> found = new ArrayList<>();
    Set<PointPair> used = new HashSet<>();
    for (Match seed : matches.subList(0, Math.min(SEEDS, matches.size()))) {
      if (used.contains(seed.pair())) {
        continue;
      }
      Homography view = seed.view();
      List<PointPair> agreed = List.of();
      for (int round = 0; round < REACH.length; round++) {
        double tolerance = side * (round == REACH.length - 1 ? 0.015 : 0.035);
        agreed = agreeing(matches, view, seed.pair().onGrid(), side * REACH[round], tolerance);
        if (agreed.size() < Math.min(round + 1, MIN_SUPPORT)) {
          break;
        }
        view = PointPair.fit(agreed, view, 1);
      }
      if (agreed.size() >= MIN_SUPPORT) {
        used.addAll(agreed);
        found.add(new Consensus(view, agreed.size()));
      }
    }
    found.sort(Comparator.comparingInt(Consensus::support).reversed());
    return found;
  }

  private static List<PointPair> agreeing(
      List<Match> matches, Homography view, Point seed, double reach, double tolerance) {
    Homography back = view.inverse();
    List<PointPair> agreed = new ArrayList<>();
    Set<Point> taken = new HashSet<>();
    for (Match match : matches) {
      Point at = match.pair().onGrid();
      if (at.distance(seed) < reach
          && back.apply(match.pair().seen()).distance(at) < tolerance
          && back.apply(match.view().apply(at.x() + 0.1, at.y()))
                  .distance(back.apply(match.pair().seen()))
              < 0.16
          && taken.add(at)) {
        agreed.add(match.pair());
      }
    }
    return agreed;
  }
}
