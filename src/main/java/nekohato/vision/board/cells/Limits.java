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

  private static final double GOOD = 0.18;
  private static final double GOOD_COLOUR = 0.012;
  private static final double GOOD_BOARD = 0.32;
  private static final double LIKE_COLOUR = 0.2;
  private static final double GOOD_BOARD_COLOUR = 0.03;
  private static final double TIMES_USUAL = 4;

  /** A name whose examples differ by this much has no one print to hold a piece to. */
  private static final double VARIED = 0.12;

  private static final double GOOD_SPOT = 0.9;

  private final Examples examples;
  private final List<Comparison> board;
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
    board = best.stream().map(Entry::fit).filter(Fit::isEmpty).map(Fit::comparison).toList();
    usual = median(best.stream().filter(entry -> !entry.fit().isEmpty()).mapToDouble(Entry::cost));
    piece = limit(best, false, Entry::cost, GOOD);
    pieceColour = limit(best, false, Entry::colourCost, GOOD_COLOUR);
    empty = limit(best, true, Entry::cost, GOOD_BOARD);
    emptyColour = limit(best, true, Entry::colourCost, GOOD_BOARD_COLOUR);
  }

  /** A piece that was never taught may differ from a taught one by as little as an accent. */
  boolean allowsSpot(Example example, double worst) {
    return worst <= spot || isVaried(example);
  }

  boolean isVaried(Example example) {
    return examples.variety(example) > VARIED;
  }

  private static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted.length < 3 ? 0 : sorted[(sorted.length - 1) / 2];
  }

  boolean isUnusual(Entry entry) {
    return !entry.fit().isEmpty() && entry.cost() > Math.max(GOOD / 3, 1.7 * usual);
  }

  /** Above 1 for a fit that is too poor. */
  double excess(Entry entry) {
    Comparison comparison = entry.fit().comparison();
    double cost = entry.cost() - entry.fit().handicap();
    // A plain thing is known by its colour alone, while a matching pattern excuses some of it.
    double excuse = 1 + 5 * comparison.patternMatch();
    double colour = entry.colourCost();
    if (!entry.fit().isEmpty()) {
      double limit = Math.max(piece, Math.min(NEVER_GOOD, examples.variety(entry.fit().example())));
      return Math.max(cost / limit, colour / excuse / pieceColour);
    }
    if (colour > emptyColour) {
      double shared = Math.min(colour, againstLikeCells(comparison));
      cost -= (colour - shared) / excuse;
      colour = shared;
    }
    return Math.max(cost / empty, colour / excuse / emptyColour);
  }

  /** A camera may clip a vivid colour of the board, but then it does so on all such cells. */
  private double againstLikeCells(Comparison cell) {
    List<Comparison> alike =
        board.stream()
            .filter(other -> other.taughtDistance(cell) < LIKE_COLOUR * LIKE_COLOUR)
            .toList();
    return alike.size() < 6 ? 1 : median(alike.stream().mapToDouble(cell::seenColourCost));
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
