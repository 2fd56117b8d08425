package nekohato.vision.board.cells;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The fits on one cell, the cheapest first. */
final class Ranking {
  /** The best must lead each rival by this share of what separates their two examples. */
  private static final double LEAD = 0.15;

  /** A rival that costs twice as much as the best, and this much more, is out in any case. */
  private static final double CLEAR = 0.025;

  /** How much better a piece's middle must fit than its whole, to stand in for it. */
  private static final double MIDDLE_ONLY = 1.3;

  private static final double BETTER_COLOUR = 0.002;

  private static final double NEAR_RIVAL = 0.35;

  record Entry(Fit fit, Gain gain, double cost) {
    double colourCost() {
      return fit.comparison().colourCost(gain);
    }
  }

  final Patch patch;
  private final List<Entry> entries = new ArrayList<>();

  Ranking(Patch patch) {
    this.patch = patch;
  }

  void add(List<Fit> fits, Function<Fit, Gain> light) {
    for (Fit fit : fits) {
      Gain gain = light.apply(fit);
      entries.add(new Entry(fit, gain, fit.cost(gain)));
    }
    entries.sort(Comparator.comparingDouble(Entry::cost));
  }

  void relight(Function<Fit, Gain> light) {
    List<Fit> fits = entries.stream().map(Entry::fit).toList();
    entries.clear();
    add(fits, light);
  }

  boolean isBlank() {
    return entries.isEmpty();
  }

  Entry best() {
    return entries.get(0);
  }

  boolean isEmptyWithin(Limits limits) {
    return best().fit.isEmpty() && limits.excess(best()) <= 1;
  }

  /**
   * The worst spot of the best name's fits, or 0 unless that is of a piece with a clear, matching
   * print.
   */
  double worstSpot() {
    Fit fit = best().fit;
    if (fit.isEmpty()
        || fit.comparison().correlation() < 0.8
        || fit.comparison().taughtContrast() < 0.12) {
      return 0;
    }
    return entries.stream()
        .map(Entry::fit)
        .filter(other -> other.name().equals(fit.name()))
        .mapToDouble(other -> other.example().worstSpot(patch, other.pose()))
        .min()
        .orElseThrow();
  }

  /** Where taught pieces are much alike, an untaught one may be too. */
  private boolean hasNearRival() {
    String name = best().fit.name();
    return entries.stream()
        .anyMatch(entry -> entry.cost < NEAR_RIVAL && !entry.fit.name().equals(name));
  }

  Naming naming(Limits limits) {
    Entry best = best();
    double excess = limits.excess(best);
    boolean poorRim = excess > 1 && !best.fit.isEmpty();
    if (poorRim) {
      Fit middle = best.fit.example().at(patch, best.fit.pose(), Window.MIDDLE);
      excess =
          Math.min(
              excess,
              MIDDLE_ONLY * limits.excess(new Entry(middle, best.gain, middle.cost(best.gain))));
    }
    List<String> candidates = excess > 2 ? List.of() : candidates(limits);
    return new Naming(
        candidates,
        excess <= 1
            && candidates.size() == 1
            && (!(poorRim || hasNearRival())
                || limits.allowsSpot(best.fit.example(), worstSpot())));
  }

  /** The best name, and those that it does not clearly beat. */
  private List<String> candidates(Limits limits) {
    Entry best = best();
    boolean plainlyEmpty = isEmptyWithin(limits);
    List<String> candidates = new ArrayList<>(List.of(best.fit.name()));
    Set<String> judged = new HashSet<>(candidates);
    for (Entry rival : entries) {
      double lead = rival.cost - best.cost;
      if (lead < best.cost + CLEAR && judged.add(rival.fit.name())) {
        boolean close =
            (rival.fit.isEmpty() && limits.excess(rival) <= 1)
                || lead < Math.max(best.cost / 7, LEAD * best.fit.separation(rival.fit));
        if (plainlyEmpty ? mayLieOnBoard(rival, close, limits) : close) {
          candidates.add(rival.fit.name());
        }
      }
    }
    return candidates;
  }

  /** A blank piece may look much like the board, and then its colour is the best clue. */
  private boolean mayLieOnBoard(Entry piece, boolean close, Limits limits) {
    return limits.excess(piece) <= 1
        && (piece.colourCost() + BETTER_COLOUR < best().colourCost()
            || (close && !limits.isUnusual(piece)));
  }
}
