package nekohato.follow;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import nekohato.game.Game;
import nekohato.game.Observation;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.CellReading;
import nekohato.vision.board.grid.Cell;

/**
 * A reading's names without its geometry, for comparing with games.
 *
 * @param candidates for each cell that is not surely empty, best first; none for a hidden one
 * @param loose whether there is no board, so that positions are the same up to a shift
 */
record SeenBoard(Map<Cell, List<String>> candidates, Set<Cell> doubtful, boolean loose) {
  private static final List<String> EMPTY = List.of(CellReading.EMPTY);

  /** So many doubts side by side are no move, but something that lies over them. */
  private static final int COVER = 3;

  static SeenBoard of(BoardReading reading, boolean loose) {
    Map<Cell, List<String>> candidates = new HashMap<>();
    Set<Cell> doubtful = new TreeSet<>();
    reading
        .cells()
        .forEach(
            (cell, read) -> {
              if (!read.isEmpty()) {
                candidates.put(cell, read.candidates());
              }
              if (!read.sure() && !read.candidates().isEmpty()) {
                doubtful.add(cell);
              }
            });
    return new SeenBoard(candidates, doubtful, loose);
  }

  List<String> at(Cell cell) {
    return candidates.getOrDefault(cell, EMPTY);
  }

  SortedSet<Cell> hidden() {
    return where(candidates.keySet(), cell -> at(cell).isEmpty());
  }

  /**
   * With the hidden area grown over neighbours that are in doubt or have lost their piece, and over
   * any that differ from the game while the area is new. What hides one cell lies over parts of
   * others, and a plain sleeve can pass for the table.
   */
  SeenBoard distrustingEdges(Game game, Set<Cell> hiddenBefore) {
    Set<Cell> hidden = hidden();
    boolean hand = !hiddenBefore.containsAll(hidden);
    Set<Cell> suspects =
        union(doubtsAgainst(game), where(contradicting(game), it -> hand || at(it).equals(EMPTY)));
    hidden.addAll(
        where(suspects, cell -> where(doubtful, it -> touches(it, cell)).size() >= COVER));
    var grown = new HashMap<>(candidates);
    for (int round = suspects.size(); round > 0; round--) {
      hidden.addAll(where(suspects, cell -> hidden.stream().anyMatch(it -> touches(it, cell))));
    }
    hidden.forEach(cell -> grown.put(cell, List.of()));
    return new SeenBoard(grown, where(doubtful, cell -> !hidden.contains(cell)), loose);
  }

  /** Whether any of these cells is in doubt, or beside one that is hidden. */
  boolean isUnsureOf(Set<Cell> cells) {
    return cells.stream()
        .anyMatch(
            cell -> doubtful.contains(cell) || hidden().stream().anyMatch(it -> touches(it, cell)));
  }

  /** With every candidate left open. */
  Observation observation() {
    return observation(Set.of());
  }

  /** With these cells taken for their best candidates. */
  Observation observation(Set<Cell> guessed) {
    Map<String, String> cells = new HashMap<>();
    candidates.forEach(
        (cell, names) -> {
          List<String> open = guessed.contains(cell) ? names.subList(0, 1) : names;
          if (!open.equals(EMPTY)) {
            cells.put(cell.toString(), open.isEmpty() ? Observation.UNKNOWN : either(open));
          }
        });
    return new Observation(cells, null);
  }

  /** The cells that show something else than the game has there. */
  SortedSet<Cell> contradicting(Game game) {
    return contradicting(piecesOf(game));
  }

  boolean fits(Game game) {
    return contradicting(game).isEmpty();
  }

  /** Whether the two could be pictures of one position. */
  boolean isLike(SeenBoard other) {
    return union(candidates.keySet(), other.candidates.keySet()).stream()
        .filter(cell -> !at(cell).isEmpty() && !other.at(cell).isEmpty())
        .noneMatch(cell -> Collections.disjoint(at(cell), other.at(cell)));
  }

  /** What the game has on each cell that was in doubt. */
  Map<Cell, String> settledBy(Game game) {
    Map<Cell, String> pieces = piecesOf(game);
    return doubtful.stream().collect(toMap(cell -> cell, cell -> piece(pieces, cell)));
  }

  /** The doubtful cells whose best candidate is not what the game has there. */
  SortedSet<Cell> doubtsAgainst(Game game) {
    Map<Cell, String> pieces = piecesOf(game);
    return where(doubtful, cell -> !at(cell).get(0).equals(piece(pieces, cell)));
  }

  /** The cells of this picture in which two games differ. */
  SortedSet<Cell> changed(Game before, Game after) {
    Map<Cell, String> was = piecesOf(before);
    Map<Cell, String> is = piecesOf(after);
    return where(union(was.keySet(), is.keySet()), it -> !piece(was, it).equals(piece(is, it)));
  }

  /** The game's pieces, shifted to where they fit this picture best. */
  private Map<Cell, String> piecesOf(Game game) {
    Map<Cell, String> pieces = new HashMap<>();
    game.cells().forEach((cell, name) -> pieces.put(Cell.parse(cell).orElseThrow(), name));
    Map<Cell, String> best = pieces;
    for (Cell seen : loose ? new TreeSet<>(candidates.keySet()) : Set.<Cell>of()) {
      for (Map.Entry<Cell, String> piece : pieces.entrySet()) {
        if (at(seen).contains(piece.getValue())) {
          Map<Cell, String> shifted = shifted(pieces, piece.getKey(), seen);
          best = contradicting(shifted).size() < contradicting(best).size() ? shifted : best;
        }
      }
    }
    return best;
  }

  private SortedSet<Cell> contradicting(Map<Cell, String> pieces) {
    return where(
        union(pieces.keySet(), candidates.keySet()),
        cell -> !at(cell).isEmpty() && !at(cell).contains(piece(pieces, cell)));
  }

  private static Map<Cell, String> shifted(Map<Cell, String> pieces, Cell from, Cell to) {
    int down = to.row() - from.row();
    int across = to.column() - from.column();
    Map<Cell, String> shifted = new HashMap<>();
    pieces.forEach(
        (at, name) -> shifted.put(new Cell(at.row() + down, at.column() + across), name));
    return shifted;
  }

  private static boolean touches(Cell one, Cell other) {
    return Math.abs(one.row() - other.row()) <= 1 && Math.abs(one.column() - other.column()) <= 1;
  }

  private static String piece(Map<Cell, String> pieces, Cell cell) {
    return pieces.getOrDefault(cell, CellReading.EMPTY);
  }

  private static String either(List<String> names) {
    return names.stream().map(it -> it.isEmpty() ? Observation.EMPTY : it).collect(joining("|"));
  }

  private static Set<Cell> union(Set<Cell> some, Set<Cell> others) {
    var all = new TreeSet<>(some);
    all.addAll(others);
    return all;
  }

  private static SortedSet<Cell> where(Set<Cell> cells, Predicate<Cell> test) {
    var chosen = new TreeSet<>(cells);
    chosen.removeIf(test.negate());
    return chosen;
  }
}
