package nekohato.analysis;

import static nekohato.analysis.Packed.BOSS;
import static nekohato.analysis.Packed.BREEDS;

import java.util.Arrays;
import nekohato.doves.Breed;
import nekohato.doves.HouseRules;

/** The rules for {@link Packed} positions. Tests hold it to the readable ones. */
final class Generator {
  /** No occupancy has more than 21 landings, the hand included. */
  static final int MAX_MOVES = BREEDS * 21;

  private static final int TOTSU = Breed.TOTSU.index();

  private final long hand;
  private final HouseRules.Both both;

  Generator(HouseRules options) {
    this.hand = options.returns() ? Grid.HAND_BIT : 0;
    this.both = options.both();
  }

  /** Three bits that tell apart the options under which values differ. */
  int variant() {
    int ending =
        switch (both) {
          case MOVER_LOSES -> 0;
          case MOVER_WINS -> 2;
          case DRAW -> 4;
        };
    return ending + (hand == 0 ? 0 : 1);
  }

  /** Every legal target of one of the mover's doves. */
  long targets(long position, int breed) {
    int occupancy = Packed.occupancy(position);
    if (Packed.inHand(position, breed)) {
      return puts(position) & Grid.landings(occupancy);
    }
    int from = Packed.square(position, breed);
    long steps = breed == TOTSU ? Grid.slides(from, occupancy) : Grid.steps(breed, from);
    return (steps | (breed == BOSS ? 0 : hand)) & Grid.landings(occupancy ^ 1 << from);
  }

  int count(long position) {
    int count = 0;
    for (int breed = 0; breed < BREEDS; breed++) {
      count += Long.bitCount(targets(position, breed));
    }
    return count;
  }

  /** Allocates, so it is for the root of a search alone. */
  int[] moves(long position) {
    int[] moves = new int[MAX_MOVES];
    int count = 0;
    for (int breed = 0; breed < BREEDS; breed++) {
      for (long left = targets(position, breed); left != 0; left &= left - 1) {
        moves[count++] = Packed.move(breed, Long.numberOfTrailingZeros(left));
      }
    }
    return Arrays.copyOf(moves, count);
  }

  static boolean isOver(long position) {
    return ownOpenSides(position) == 0 || otherOpenSides(position) == 0;
  }

  static long ownOpenSides(long position) {
    return Grid.openSides(Packed.ownBoss(position), Packed.occupancy(position));
  }

  static long otherOpenSides(long position) {
    return Grid.openSides(Packed.otherBoss(position), Packed.occupancy(position));
  }

  /** In a game that is over: whether the player who made the last move has won. */
  boolean lastMoveWon(long position) {
    return ownOpenSides(position) == 0
        && (otherOpenSides(position) != 0 || both == HouseRules.Both.MOVER_WINS);
  }

  /** Whether the last move has lost already, or lets the player to move win at once. */
  boolean lastMoveIsFatal(long position) {
    long theirs = otherOpenSides(position);
    if (ownOpenSides(position) == 0) {
      return theirs == 0 && both == HouseRules.Both.MOVER_LOSES;
    }
    return theirs == 0 || canEncloseAt(position, Grid.closers(theirs));
  }

  /**
   * Whether the mover can win at once, making only the moves that might. Lifting a dove can only
   * open sides, so a winning target must close those that are open now, and mostly none does.
   */
  boolean canEnclose(long position) {
    return canEncloseAt(position, Grid.closers(otherOpenSides(position)));
  }

  private boolean canEncloseAt(long position, long closers) {
    if (closers == 0) {
      return false;
    }
    // No dove is ever put beside the other boss, but a put elsewhere can still raise a wall.
    boolean byPut =
        (closers
                & ~Grid.sides(Packed.otherBoss(position))
                & Grid.landings(Packed.occupancy(position)))
            != 0;
    for (int breed = 0; breed < BREEDS; breed++) {
      if (!byPut && (Grid.steps(breed, Packed.square(position, breed)) & closers) == 0) {
        continue;
      }
      for (long left = targets(position, breed) & closers; left != 0; left &= left - 1) {
        if (lastMoveWon(Packed.after(position, breed, Long.numberOfTrailingZeros(left)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static long puts(long position) {
    long touchingOwn = 0;
    for (int breed = 0; breed < BREEDS; breed++) {
      touchingOwn |= Grid.neighbours(Packed.square(position, breed));
    }
    return touchingOwn & ~Grid.sides(Packed.otherBoss(position));
  }
}
