package nekohato.vision.board.cells;

import java.util.List;
import java.util.function.ToDoubleFunction;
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

  private final double piece;
  private final double pieceColour;
  private final double empty;
  private final double emptyColour;

  Limits(List<Entry> best) {
    piece = limit(best, false, Entry::cost, GOOD);
    pieceColour = limit(best, false, Entry::colourCost, GOOD_COLOUR);
    empty = limit(best, true, Entry::cost, GOOD_BOARD);
    emptyColour = limit(best, true, Entry::colourCost, GOOD_BOARD_COLOUR);
  }

  /** Above 1 for a fit that is too poor. */
  double excess(Entry entry) {
    double cost = entry.cost() - entry.fit().handicap();
    // A plain thing is known by its colour alone, while a matching pattern excuses some of it.
    double pattern = Math.pow(Math.max(0, entry.fit().comparison().correlation()), 4);
    double colour = entry.colourCost() / (1 + 5 * pattern);
    return entry.fit().isEmpty()
        ? Math.max(cost / empty, colour / emptyColour)
        : Math.max(cost / piece, colour / pieceColour);
  }

  private static double limit(
      List<Entry> best, boolean empty, ToDoubleFunction<Entry> cost, double least) {
    double[] costs =
        best.stream()
            .filter(entry -> entry.fit().isEmpty() == empty && entry.cost() < NEVER_GOOD)
            .mapToDouble(cost)
            .sorted()
            .toArray();
    double usual = costs.length < 3 ? 0 : costs[(costs.length - 1) / 2];
    return Math.min(NEVER_GOOD, Math.max(least, TIMES_USUAL * usual));
  }
}
