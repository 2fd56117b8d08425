package nekohato.doves;

import java.util.Locale;
import nekohato.game.Move;
import nekohato.game.Move.Kind;
import nekohato.game.Roll;
import org.jspecify.annotations.Nullable;

/** Anything that a record of Tokyo Doves holds after its headers. */
public sealed interface Entry {
  Move move();

  /** A player's turn. */
  record Turn(Action action) implements Entry {
    @Override
    public Move move() {
      return new Move(action.text(), Kind.ACTION, action.dove().side().seat());
    }
  }

  /** An action that the referee lets stand. */
  record Allowed(Action action) implements Entry {
    @Override
    public Move move() {
      return new Move("allow " + action.text(), Kind.RULING, action.dove().side().seat());
    }
  }

  /** Red's face and then green's, thrown to decide who starts. */
  record Thrown(Roll roll) implements Entry {
    @Override
    public Move move() {
      return new Move(roll.text(), Kind.ROLL, null);
    }
  }

  /** The referee's word on how the table stands. */
  record Corrected(Position position, Side toMove) implements Entry {
    @Override
    public Move move() {
      return new Move("correct " + position.text() + " " + toMove.seat(), Kind.RULING, null);
    }
  }

  /** An end that the position did not bring about; {@code loser} is null for a draw. */
  record Stopped(Stop stop, @Nullable Side loser) implements Entry {
    @Override
    public Move move() {
      return loser == null
          ? new Move(stop.word(), stop.kind, null)
          : new Move(stop.word() + " " + loser.seat(), stop.kind, loser.seat());
    }

    Ending ending() {
      return new Ending(stop.cause, loser == null ? null : loser.other());
    }
  }

  /** The words that stop a game. */
  enum Stop {
    RESIGN(Kind.CONCESSION, Ending.Cause.RESIGNED),
    DRAW(Kind.CONCESSION, Ending.Cause.AGREED),
    LEAVE(Kind.RULING, Ending.Cause.LEFT),
    TIMEOUT(Kind.RULING, Ending.Cause.TIME),
    END(Kind.RULING, Ending.Cause.ENDED);

    private final Kind kind;
    private final Ending.Cause cause;

    Stop(Kind kind, Ending.Cause cause) {
      this.kind = kind;
      this.cause = cause;
    }

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
