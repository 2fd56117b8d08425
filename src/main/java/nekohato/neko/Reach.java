package nekohato.neko;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The cells that can be walked to from one base, each by a shortest path. */
public final class Reach {
  private static final int UNREACHED = -1;
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Board board;

  /** By cell number: the cell before it on its path. The base has itself. */
  private final int[] cameFrom;

  /** By cell number: the sides on which an end in reach faces it, as {@link Road#ends}. */
  private final int[] faced;

  private Reach(Board board) {
    this.board = board;
    this.cameFrom = new int[board.size()];
    this.faced = new int[board.size()];
    Arrays.fill(cameFrom, UNREACHED);
  }

  static Reach of(Board board, Seat seat, HouseRules.Touching touching) {
    return walk(board, seat, touching, false);
  }

  /** What the reach would be with no cats, which tells which cat is in the way. */
  static Reach pastCats(Board board, Seat seat, HouseRules.Touching touching) {
    return walk(board, seat, touching, true);
  }

  private static Reach walk(
      Board board, Seat seat, HouseRules.Touching touching, boolean pastCats) {
    var reach = new Reach(board);
    Optional<Cell> base = board.base(seat);
    if (base.isEmpty()) {
      return reach;
    }
    int[] queue = new int[board.size()];
    queue[0] = board.index(base.get());
    reach.cameFrom[queue[0]] = queue[0];
    int queued = 1;
    for (int visited = 0; visited < queued; visited++) {
      int cell = queue[visited];
      Piece here = Objects.requireNonNull(board.at(cell));
      Road road = here.road();
      for (Direction direction : DIRECTIONS) {
        int next = road.has(direction) ? board.beside(cell, direction) : -1;
        if (next < 0) {
          continue;
        }
        reach.faced[next] |= direction.opposite().bit;
        Piece there = board.at(next);
        if (there != null
            && reach.cameFrom[next] == UNREACHED
            && (pastCats || there.cat() == null)
            && there.road().has(direction.opposite())
            && mayJoin(here, there, touching)) {
          reach.cameFrom[next] = cell;
          queue[queued++] = next;
        }
      }
    }
    return reach;
  }

  private static boolean mayJoin(Piece here, Piece there, HouseRules.Touching touching) {
    return touching == HouseRules.Touching.JOINS
        || here instanceof Piece.RoadChip
        || there instanceof Piece.RoadChip;
  }

  /** In reading order. */
  public List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (int index = 0; index < cameFrom.length; index++) {
      if (contains(index)) {
        cells.add(board.cell(index));
      }
    }
    return cells;
  }

  public List<Cell> sweets() {
    return cells().stream().filter(cell -> board.at(cell) instanceof Piece.Sweet).toList();
  }

  /** From the base to a cell in reach, both included. */
  public List<Cell> pathTo(Cell goal) {
    List<Cell> path = new ArrayList<>(List.of(goal));
    for (int index = board.index(goal); cameFrom[index] != index; index = cameFrom[index]) {
      path.add(board.cell(cameFrom[index]));
    }
    Collections.reverse(path);
    return path;
  }

  boolean contains(int index) {
    return cameFrom[index] != UNREACHED;
  }

  boolean contains(Cell cell) {
    return board.contains(cell) && contains(board.index(cell));
  }

  /** Whether this road, lying on this cell, would be joined to a cell in reach. */
  boolean joins(int index, Road road) {
    return (faced[index] & road.ends()) != 0;
  }

  /** The first cell in reach to which this road, lying on this cell, would be joined. */
  Optional<Cell> meets(Cell cell, Road road) {
    int sides = faced[board.index(cell)] & road.ends();
    return Direction.ALL.stream().filter(it -> (sides & it.bit) != 0).findFirst().map(cell::toward);
  }
}
