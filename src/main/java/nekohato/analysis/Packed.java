package nekohato.analysis;

import nekohato.doves.Action;
import nekohato.doves.Breed;
import nekohato.doves.Cell;
import nekohato.doves.Dove;
import nekohato.doves.Field;
import nekohato.doves.PlacedDove;
import nekohato.doves.Position;
import nekohato.doves.Side;

/**
 * A position in one {@code long}, seen by the player to move, and a move in one {@code int}.
 *
 * <p>From the low end: the {@link Grid} squares of the mover's six doves, four bits each in the
 * order of {@link Breed}; those of the other player's six; and the occupancy. A dove in hand shares
 * the square of its boss.
 */
final class Packed {
  static final int BREEDS = 6;
  static final int BOSS = 0;

  private static final int SIDE_BITS = 24;
  private static final int OCCUPANCY_SHIFT = 2 * SIDE_BITS;
  private static final int SIDE_MASK = (1 << SIDE_BITS) - 1;
  private static final int EACH_OF_SIX = 0x11_1111;
  private static final long EACH_OF_TWELVE = 0x1111_1111_1111L;
  private static final long COLUMNS = 3 * EACH_OF_TWELVE;

  /** For each target: how far the frame slides to take it in, and its square after that. */
  private static final byte[] SLIDE = new byte[64];

  private static final byte[] SQUARE = new byte[64];

  static {
    for (int target = 0; target < SLIDE.length; target++) {
      Cell cell = Grid.cellOfTarget(target);
      int square =
          Math.max(0, Math.min(cell.row(), 3)) * 4 + Math.max(0, Math.min(cell.column(), 3));
      SQUARE[target] = (byte) square;
      SLIDE[target] = (byte) (square - (cell.row() * 4 + cell.column()));
    }
  }

  private Packed() {}

  static long of(Position position, Side toMove) {
    Field field = position.field();
    int[] squares = new int[2];
    int occupancy = 0;
    for (PlacedDove placed : position.doves()) {
      int square = (placed.cell().row() - field.top()) * 4 + placed.cell().column() - field.left();
      int side = placed.dove().side() == toMove ? 0 : 1;
      int breed = placed.dove().breed().index();
      // A side's boss comes first, and its other doves are in hand until they come too.
      squares[side] +=
          breed == BOSS ? square * EACH_OF_SIX : (square - (squares[side] & 15)) << (4 * breed);
      occupancy |= 1 << square;
    }
    return pack(squares[0], squares[1], occupancy);
  }

  /** The move as the rules write it, when it is {@code toMove} who makes it. */
  static Action action(long position, int move, Side toMove) {
    var dove = Dove.ALL.get(toMove.index() * BREEDS + breedOf(move));
    if (targetOf(move) == Grid.HAND) {
      return new Action.Return(dove);
    }
    Cell redBoss = Grid.cellOfSquare(toMove == Side.RED ? ownBoss(position) : otherBoss(position));
    Cell target = Grid.cellOfTarget(targetOf(move));
    var cell = new Cell(target.row() - redBoss.row(), target.column() - redBoss.column());
    return inHand(position, breedOf(move))
        ? new Action.Put(dove, cell)
        : new Action.Step(dove, cell);
  }

  static int move(int breed, int target) {
    return breed << 6 | target;
  }

  static int breedOf(int move) {
    return move >>> 6;
  }

  static int targetOf(int move) {
    return move & 63;
  }

  static int square(long position, int breed) {
    return (int) position >>> (4 * breed) & 15;
  }

  static int ownBoss(long position) {
    return (int) position & 15;
  }

  static int otherBoss(long position) {
    return (int) position >>> SIDE_BITS & 15;
  }

  static int occupancy(long position) {
    return (int) (position >>> OCCUPANCY_SHIFT);
  }

  static boolean inHand(long position, int breed) {
    return breed != BOSS && square(position, breed) == ownBoss(position);
  }

  /** The occupancy with one of the mover's doves lifted off the table. */
  static int without(long position, int breed) {
    return occupancy(position) ^ (inHand(position, breed) ? 0 : 1 << square(position, breed));
  }

  /** The same doves with the other player to move. */
  static long passed(long position) {
    return pack(others(position), own(position), occupancy(position));
  }

  /** The position after a legal move, seen by the other player. */
  static long after(long position, int breed, int target) {
    int own = own(position);
    int from = square(position, breed);
    int occupancy = without(position, breed);
    if (target == Grid.HAND) {
      return pack(others(position), own + ((ownBoss(position) - from) << (4 * breed)), occupancy);
    }
    int to = SQUARE[target & 63];
    int slide = SLIDE[target & 63];
    int moving = breed == BOSS ? bossAndHand(own) : 1 << (4 * breed);
    return pack(
        others(position) + slide * EACH_OF_SIX,
        own + slide * EACH_OF_SIX + (to - slide - from) * moving,
        Integer.rotateLeft(occupancy, slide) | 1 << to);
  }

  static long after(long position, int move) {
    return after(position, breedOf(move), targetOf(move));
  }

  /** 48 bits, the same for all shifts, turns and mirror images of a position, and no other. */
  static long canonical(long position) {
    int occupancy = occupancy(position);
    int columns = (occupancy | occupancy >>> 4 | occupancy >>> 8 | occupancy >>> 12) & 15;
    long top = Integer.numberOfTrailingZeros(occupancy) >> 2;
    long bottom = (31L - Integer.numberOfLeadingZeros(occupancy)) >> 2;
    long left = Integer.numberOfTrailingZeros(columns);
    long right = 31L - Integer.numberOfLeadingZeros(columns);
    long down = (position >>> 2 & COLUMNS) - top * EACH_OF_TWELVE;
    long up = bottom * EACH_OF_TWELVE - (position >>> 2 & COLUMNS);
    long east = (position & COLUMNS) - left * EACH_OF_TWELVE;
    long west = right * EACH_OF_TWELVE - (position & COLUMNS);
    long vertical = Math.min(down, up);
    long horizontal = Math.min(east, west);
    return Math.min(vertical, horizontal) << 2 | Math.max(vertical, horizontal);
  }

  /** A one in the lowest bit of each nibble that holds the boss's square. */
  private static int bossAndHand(int squares) {
    int differences = squares ^ (squares & 15) * EACH_OF_SIX;
    differences |= differences >>> 2;
    return ~(differences | differences >>> 1) & EACH_OF_SIX;
  }

  private static int own(long position) {
    return (int) position & SIDE_MASK;
  }

  private static int others(long position) {
    return (int) (position >>> SIDE_BITS) & SIDE_MASK;
  }

  private static long pack(int toMove, int waiting, int occupancy) {
    return toMove | (long) waiting << SIDE_BITS | (long) occupancy << OCCUPANCY_SHIFT;
  }
}
