package nekohato.doves;

import org.jspecify.annotations.Nullable;

/**
 * The positions that a game has passed through, newest first. Each moment shares its tail with the
 * one before it, so that keeping every moment of a long game costs one link a move.
 */
final class PositionHistory {
  private final Position position;
  private final Side toMove;
  private final @Nullable PositionHistory earlier;
  private final int hash;

  PositionHistory(Position position, Side toMove, @Nullable PositionHistory earlier) {
    this.position = position;
    this.toMove = toMove;
    this.earlier = earlier;
    this.hash = position.text().hashCode() + toMove.index();
  }

  /** How often the newest position has occurred with the same player to move, this time too. */
  int occurrences() {
    int count = 0;
    for (PositionHistory past = this; past != null; past = past.earlier) {
      count += isSameMoment(past) ? 1 : 0;
    }
    return count;
  }

  private boolean isSameMoment(PositionHistory other) {
    return hash == other.hash && toMove == other.toMove && position.equals(other.position);
  }

  /** A loop, since recursion over ten thousand moves would overflow the stack. */
  @Override
  public boolean equals(Object other) {
    PositionHistory mine = this;
    PositionHistory theirs = other instanceof PositionHistory past ? past : null;
    while (mine != null && theirs != null && mine.isSameMoment(theirs)) {
      mine = mine.earlier;
      theirs = theirs.earlier;
    }
    return mine == null && theirs == null;
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
