package nekohato.follow;

import java.util.List;
import nekohato.game.Game;

/**
 * What would bring the game level with the table.
 *
 * @param takeBack whether the last move is taken back first
 */
public record Update(boolean takeBack, List<String> moves) {
  /** The game after the moves, from the one that any take-back leaves. */
  public Game appliedTo(Game start) {
    Game game = start;
    for (String move : moves) {
      game = Explanations.after(game, move);
    }
    return game;
  }
}
