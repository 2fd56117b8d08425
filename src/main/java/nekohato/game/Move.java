package nekohato.game;

import org.jspecify.annotations.Nullable;

/**
 * What a table needs to know about a move that could be read.
 *
 * @param text the move as a record writes it
 * @param seat whose move it is; null when it is nobody's in particular
 */
public record Move(String text, Kind kind, @Nullable String seat) {
  /** Decides who may enter the move. */
  public enum Kind {
    /** A throw of two dice during set-up. */
    ROLL,
    /** A player's turn. */
    ACTION,
    /** Resigning, which is one seat's, or agreeing a draw, which is everybody's. */
    CONCESSION,
    /** What any player may say for the whole table, such as that its deck is empty. */
    DECLARATION,
    /** A referee's decision: a correction, a player leaving, an early end, a move let stand. */
    RULING
  }
}
