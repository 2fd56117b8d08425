package nekohato.vision.board.cells;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nekohato.vision.board.cells.Ranking.Entry;
import nekohato.vision.board.grid.Cell;

/** The naming of one picture's cells. They go together, as they share its light and sharpness. */
final class Judgement {
  /** A cell that fits the bare board this well, and looks like no piece, is fitted with none. */
  private static final double PLAINLY_EMPTY = 0.1;

  /** The share of the whole cell's cost that a fit of a part of it still bears. */
  private static final double PART_HANDICAP = 0.08;

  /** The share of the usual limit that a fit beside a hidden cell may reach. */
  private static final double BESIDE_HIDDEN = 0.55;

  private final Examples pieces;
  private final Map<Cell, Ranking> rankings = new TreeMap<>();
  private final Map<Cell, Naming> namings = new TreeMap<>();

  /** From each cell's patch, and the bare board's fit on those where it may be showing. */
  Judgement(Examples pieces, Map<Cell, Patch> patches, Map<Cell, Fit> bare) {
    this.pieces = pieces;
    Light rough = Light.ofBareBoard(bare);
    patches.forEach(
        (cell, patch) -> {
          var ranking = new Ranking(patch);
          Fit board = bare.get(cell);
          if (board != null) {
            ranking.add(List.of(board), fit -> rough.at(cell, fit));
          }
          if (board == null || !isPlainlyEmpty(ranking)) {
            Gain gain = rough.at(cell, null);
            ranking.add(pieces.fits(patch, gain, false), fit -> gain);
          }
          if (ranking.isBlank()) {
            namings.put(cell, new Naming(List.of(), false));
          } else {
            rankings.put(cell, ranking);
          }
        });
    var light = new Light(plausible(fit -> true));
    rankings.forEach((cell, ranking) -> ranking.relight(fit -> light.at(cell, fit)));
    var limits = new Limits(rankings.values(), pieces);
    Set<Cell> covered =
        patches.keySet().stream()
            .filter(
                cell ->
                    !rankings.containsKey(cell)
                        || !rankings.get(cell).isEmptyWithin(limits)
                        || rankings.get(cell).best().cost() > 1.5 * PLAINLY_EMPTY)
            .collect(Collectors.toSet());
    rankings.forEach(
        (cell, ranking) -> {
          Fit board = bare.get(cell);
          if (board != null && covered.contains(cell)) {
            ranking.add(
                parts(ranking.patch, board, sides(cell, covered), light.at(cell, board)),
                fit -> light.at(cell, fit));
          }
          Naming naming = ranking.naming(limits);
          if (!naming.sure() || limits.isUnusual(ranking.best())) {
            // The right example may have been missed, if the piece lies crooked or far off the
            // middle.
            ranking.add(
                pieces.fits(ranking.patch, ranking.best().gain(), true),
                fit -> light.at(cell, fit));
            naming = ranking.naming(limits);
          }
          namings.put(cell, naming);
        });
    doubtBesideHidden(limits);
  }

  /** What hides one cell may hide a part of the next, and turn its piece into another. */
  private void doubtBesideHidden(Limits limits) {
    Set<Cell> hidden =
        namings.entrySet().stream()
            .filter(cell -> cell.getValue().candidates().isEmpty())
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    rankings.forEach(
        (cell, ranking) -> {
          Entry best = ranking.best();
          boolean suspect =
              best.fit().isEmpty()
                  || (limits.isUnusual(best) && !limits.isVaried(best.fit().example()));
          if (suspect && sides(cell, hidden) != 0 && limits.excess(best) > BESIDE_HIDDEN) {
            namings.put(cell, new Naming(List.of(), false));
          }
        });
  }

  Map<Cell, Naming> namings() {
    return namings;
  }

  long doubts() {
    return namings.values().stream()
        .filter(one -> !one.sure() && !one.candidates().isEmpty())
        .count();
  }

  /** Each cell's best fit, where it is of the wanted kind and may be right. */
  Map<Cell, Fit> plausible(Predicate<Fit> wanted) {
    Map<Cell, Fit> fits = new TreeMap<>();
    rankings.forEach(
        (cell, ranking) -> {
          if (ranking.best().cost() < Limits.NEVER_GOOD && wanted.test(ranking.best().fit())) {
            fits.put(cell, ranking.best().fit());
          }
        });
    return fits;
  }

  private boolean isPlainlyEmpty(Ranking ranking) {
    Entry board = ranking.best();
    return board.cost() < PLAINLY_EMPTY && !pieces.resemble(ranking.patch.times(board.gain()));
  }

  /** The bare board without what its neighbours may hang over, and its middle alone. */
  private static List<Fit> parts(Patch patch, Fit board, int sides, Gain gain) {
    double handicap = PART_HANDICAP * Math.min(1, board.cost(gain));
    Example example = board.example();
    return List.of(
        example.at(patch, Pose.CENTRED, Window.without(sides)).handicapped(handicap),
        example.at(patch, Pose.CENTRED, Window.CENTRE).handicapped(2 * handicap));
  }

  private static int sides(Cell cell, Set<Cell> covered) {
    return (covered.contains(new Cell(cell.row() - 1, cell.column())) ? 1 : 0)
        + (covered.contains(new Cell(cell.row(), cell.column() + 1)) ? 2 : 0)
        + (covered.contains(new Cell(cell.row() + 1, cell.column())) ? 4 : 0)
        + (covered.contains(new Cell(cell.row(), cell.column() - 1)) ? 8 : 0);
  }
}
