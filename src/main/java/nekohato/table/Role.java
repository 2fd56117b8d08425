package nekohato.table;

import nekohato.game.Move;
import nekohato.table.MoveStack.Item;
import org.jspecify.annotations.Nullable;

/** What a token lets its holder do. The name is one of the constants' below, or a seat. */
public record Role(String name) {
  public static final Role REFEREE = new Role("referee");
  public static final Role PLAYER = new Role("player");
  static final Role DICE = new Role("dice");
  static final Role CAMERA = new Role("camera");
  static final Role HOST = new Role("host");

  public boolean isReferee() {
    return equals(REFEREE);
  }

  /** With {@code anySeat}, a seat may enter the others' turns, though never resign for them. */
  boolean mayEnter(Move move, boolean anySeat) {
    return switch (move.kind()) {
      case RULING -> isReferee();
      case ROLL, DECLARATION -> true;
      case ACTION -> anySeat || actsFor(move.seat());
      // An agreed draw is no one seat's, so no one seat may enter it.
      case CONCESSION -> actsFor(move.seat());
    };
  }

  boolean actsFor(@Nullable String seat) {
    return isReferee() || equals(PLAYER) || name.equals(seat);
  }

  boolean mayTakeBack(Item entered) {
    // No phone entered the camera's move, so the shared one may take it back.
    return isReferee()
        || name.equals(entered.role())
        || name.equals(entered.seat())
        || (equals(PLAYER) && CAMERA.name.equals(entered.role()));
  }
}
