package nekohato.neko;

import nekohato.game.Move;
import nekohato.game.Move.Kind;
import nekohato.game.Roll;
import org.jspecify.annotations.Nullable;

/** Anything that a record of Dot Neko &amp; Sweets holds after its headers. */
public sealed interface Entry {
  Move move();

  /** Two dice, which place a sweet or a base. */
  record Thrown(Roll roll) implements Entry {
    @Override
    public Move move() {
      return new Move(roll.text(), Kind.ROLL, null);
    }
  }

  /** A player's turn. It is {@code allowed} when the referee lets it stand against the rules. */
  record Turn(Seat seat, Action action, boolean allowed) implements Entry {
    @Override
    public Move move() {
      String text = seat + " " + action;
      return allowed
          ? new Move("allow " + text, Kind.RULING, seat.toString())
          : new Move(text, Kind.ACTION, seat.toString());
    }
  }

  /** The referee's word on how the table stands. */
  record Corrected(Layout layout) implements Entry {
    @Override
    public Move move() {
      return new Move("correct " + layout, Kind.RULING, null);
    }
  }

  /** A player leaves. */
  record Leave(Seat seat) implements Entry {
    @Override
    public Move move() {
      return new Move("leave " + seat, Kind.RULING, null);
    }
  }

  /** An early end, which is a ruling; but with no count it is the usual end, and anybody's. */
  record End(boolean counted) implements Entry {
    @Override
    public Move move() {
      return new Move("end", counted ? Kind.RULING : Kind.DECLARATION, null);
    }
  }

  /** The players say that all their chips are played. */
  record Finished() implements Entry {
    @Override
    public Move move() {
      return new Move("finished", Kind.DECLARATION, null);
    }
  }

  /** The players say that they hold more chips than were counted. */
  record StillHolding() implements Entry {
    @Override
    public Move move() {
      return new Move("still holding", Kind.DECLARATION, null);
    }
  }

  /**
   * The players say that their deck has run out.
   *
   * @param drewLast null if the latest draw found it empty already
   * @param holds that player's chips now; null if they drew in the latest draw
   */
  record DeckEmpty(@Nullable Seat drewLast, @Nullable Integer holds) implements Entry {
    @Override
    public Move move() {
      String details =
          (drewLast == null ? "" : " " + drewLast) + (holds == null ? "" : " " + holds);
      return new Move("deck empty" + details, Kind.DECLARATION, null);
    }
  }

  /** How many of a player's used cans have yellow corners, which inferred moves leave unsaid. */
  record Yellow(Seat seat, int cans) implements Entry {
    @Override
    public Move move() {
      return new Move("yellow " + seat + " " + cans, Kind.DECLARATION, null);
    }
  }
}
