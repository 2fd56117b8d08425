package nekohato.neko;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The cells that can be walked to from one base, each by a shortest path. */
public final class Reach {
  private final Board board;
  private final Map<Cell, Cell> cameFrom = new TreeMap<>();

  private Reach(Board board) {
    this.board = board;
  }

  static Reach of(Board board, Seat seat, HouseRules.Touching touching) {
    return walk(board, seat, touching, false);
  }

  /** What the reach would be with no cats, which tells who is in the way. */
  static Reach pastCats(Board board, Seat seat, HouseRules.Touching touching) {
    return walk(board, seat, touching, true);
  }

  private static Reach walk(
      Board board, Seat seat, HouseRules.Touching touching, boolean pastCats) {
    var reach = new Reach(board);
    Deque<Cell> frontier = new ArrayDeque<>(board.base(seat).stream().toList());
    frontier.forEach(base -> reach.cameFrom.put(base, base));
    while (!frontier.isEmpty()) {
      Cell cell = frontier.remove();
      Piece here = Objects.requireNonNull(board.at(cell));
      for (Side side : Side.values()) {
        Cell next = cell.toward(side);
        Piece there = board.at(next);
        if (there != null
            && (pastCats || there.cat() == null)
            && joined(here, side, there, touching)
            && reach.cameFrom.putIfAbsent(next, cell) == null) {
          frontier.add(next);
        }
      }
    }
    return reach;
  }

  private static boolean joined(Piece here, Side side, Piece there, HouseRules.Touching touching) {
    boolean paved = here instanceof Piece.Paving || there instanceof Piece.Paving;
    return (paved || touching == HouseRules.Touching.JOINS)
        && here.road().has(side)
        && there.road().has(side.opposite());
  }

  /** In reading order. */
  public List<Cell> cells() {
    return List.copyOf(cameFrom.keySet());
  }

  public List<Cell> sweets() {
    return cells().stream().filter(cell -> board.at(cell) instanceof Piece.Sweet).toList();
  }

  /** From the base to a cell in reach, both included. */
  public List<Cell> pathTo(Cell goal) {
    Deque<Cell> path = new ArrayDeque<>();
    for (Cell cell = goal; cell != null && !cell.equals(path.peek()); cell = cameFrom.get(cell)) {
      path.push(cell);
    }
    return new ArrayList<>(path);
  }

  boolean contains(Cell cell) {
    return cameFrom.containsKey(cell);
  }

  /** The first cell in reach to which this road, lying on this cell, would be joined. */
  Optional<Cell> meets(Cell cell, Road road) {
    for (Side side : Side.values()) {
      if (road.has(side) && opensToward(cell.toward(side), side.opposite())) {
        return Optional.of(cell.toward(side));
      }
    }
    return Optional.empty();
  }

  /** Whether a cell is in reach and has an end on that side. */
  boolean opensToward(Cell cell, Side side) {
    Piece piece = board.at(cell);
    return piece != null && contains(cell) && piece.road().has(side);
  }
}
