package nekohato.vision.board.cells;

import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import nekohato.vision.board.cells.Ranking.Entry;

/**
 * The most that a fit may cost in one picture, and still be of the thing that was taught. It grows
 * with the picture's usual cost, so a poor picture is allowed more than a good one.
 */
final class Limits {
  static final double NEVER_GOOD = 0.45;

  private static final double GOOD = 0.12;
  private static final double GOOD_COLOUR = 0.012;
  private static final double GOOD_BOARD = 0.16;
  private static final double GOOD_BOARD_COLOUR = 0.03;
  private static final double TIMES_USUAL = 4;
  private static final double GOOD_SPOT = 0.9;

  private final Examples examples;
  private final double usual;
  private final double piece;
  private final double pieceColour;
  private final double empty;
  private final double emptyColour;

  private final double spot;

  Limits(Collection<Ranking> rankings, Examples examples) {
    this.examples = examples;
    List<Entry> best = rankings.stream().map(Ranking::best).toList();
    spot =
        Math.max(
            GOOD_SPOT,
            3
                * median(
                    rankings.stream().mapToDouble(Ranking::worstSpot).filter(worst -> worst > 0)));
    usual = median(best.stream().filter(entry -> !entry.fit().isEmpty()).mapToDouble(Entry::cost));
    piece = limit(best, false, Entry::cost, GOOD);
    pieceColour = limit(best, false, Entry::colourCost, GOOD_COLOUR);
    empty = limit(best, true, Entry::cost, GOOD_BOARD);
    emptyColour = limit(best, true, Entry::colourCost, GOOD_BOARD_COLOUR);
  }

  /** A piece that was never taught may differ from a taught one by as little as an accent. */
  boolean allowsSpot(double worst) {
    return worst <= spot;
  }

  private static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted.length < 3 ? 0 : sorted[(sorted.length - 1) / 2];
  }

  boolean isUnusual(Entry entry) {
    return !entry.fit().isEmpty() && entry.cost() > Math.max(GOOD / 2, 1.7 * usual);
  }

  /** Above 1 for a fit that is too poor. */
  double excess(Entry entry) {
    double cost = entry.cost() - entry.fit().handicap();
    // A plain thing is known by its colour alone, while a matching pattern excuses some of it.
    double pattern = Math.pow(Math.max(0, entry.fit().comparison().correlation()), 4);
    double colour = entry.colourCost() / (1 + 5 * pattern);
    return entry.fit().isEmpty()
        ? Math.max(cost / empty, colour / emptyColour)
        : Math.max(
            cost / Math.max(piece, Math.min(NEVER_GOOD, examples.variety(entry.fit().example()))),
            colour / pieceColour);
  }

  private static double limit(
      List<Entry> best, boolean empty, ToDoubleFunction<Entry> cost, double least) {
    DoubleStream costs =
        best.stream()
            .filter(entry -> entry.fit().isEmpty() == empty && entry.cost() < NEVER_GOOD)
            .mapToDouble(cost);
    return Math.min(NEVER_GOOD, Math.max(least, TIMES_USUAL * median(costs)));
  }
}
