package nekohato.doves;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nekohato.game.Standing;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null when nobody won
 */
public record Ending(Cause cause, @Nullable Side winner) {
  /** What ended it. */
  public enum Cause {
    ENCLOSED,
    NO_MOVE,
    RESIGNED,
    AGREED,
    REPETITION,
    TIME,
    LEFT,
    ENDED;

    public String code() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Both sides are level until one has won. */
  static Standing standing(@Nullable Ending ending, Side side) {
    boolean lost = ending != null && ending.winner == side.other();
    boolean left = ending != null && lost && ending.cause == Cause.LEFT;
    return new Standing(side.seat(), lost ? 2 : 1, left, null, List.of(), List.of());
  }

  /** The ending that the position itself makes, when it is {@code toMove}'s turn. */
  static Optional<Ending> on(Position position, Side toMove, HouseRules options) {
    Side mover = toMove.other();
    boolean moverEnclosed = position.encloses(mover);
    boolean otherEnclosed = position.encloses(toMove);
    if (moverEnclosed && otherEnclosed) {
      return Optional.of(
          switch (options.both()) {
            case MOVER_LOSES -> new Ending(Cause.ENCLOSED, toMove);
            case MOVER_WINS -> new Ending(Cause.ENCLOSED, mover);
            case DRAW -> new Ending(Cause.ENCLOSED, null);
          });
    }
    if (moverEnclosed || otherEnclosed) {
      return Optional.of(new Ending(Cause.ENCLOSED, moverEnclosed ? toMove : mover));
    }
    boolean stuck = new Judge(position, options.returns()).legalActions(toMove).findAny().isEmpty();
    return stuck ? Optional.of(new Ending(Cause.NO_MOVE, mover)) : Optional.empty();
  }
}
