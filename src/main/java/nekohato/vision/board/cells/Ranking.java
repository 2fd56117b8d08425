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
  private static final double LEAD = 0.25;

  /** A rival that costs twice as much as the best, and this much more, is out in any case. */
  private static final double CLEAR = 0.04;

  record Entry(Fit fit, Gain gain, double cost) {
    double colourCost() {
      return fit.comparison().colourCost(gain);
    }
  }

  private final List<Entry> entries = new ArrayList<>();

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

  /** The best name, and those that it does not clearly beat. */
  List<String> candidates(Limits limits) {
    Entry best = best();
    boolean plainlyEmpty = best.fit.isEmpty() && limits.excess(best) <= 1;
    List<String> candidates = new ArrayList<>(List.of(best.fit.name()));
    Set<String> judged = new HashSet<>(candidates);
    for (Entry rival : entries) {
      double lead = rival.cost - best.cost;
      if (lead < best.cost + CLEAR
          && judged.add(rival.fit.name())
          && !(plainlyEmpty && limits.excess(rival) > 1)
          && lead < Math.max(best.cost / 5, LEAD * best.fit.separation(rival.fit))) {
        candidates.add(rival.fit.name());
      }
    }
    return candidates;
  }
}
