package nekohato.record;

import java.util.ArrayList;
import java.util.List;
import nekohato.game.Game;
import nekohato.game.Refusal;
import nekohato.game.UnreadableException;
import nekohato.game.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A record played through, as far as its first refused move.
 *
 * @param accepted the lines before that move, with each move as the rules write it
 */
public record Replay(Game game, List<Line> accepted, @Nullable Refused refused) {
  /** The move that stopped a replay, and its line, counted from 1. */
  public record Refused(int line, String move, Refusal refusal) {}

  static Replay of(Game start, List<Numbered> lines) {
    Game game = start;
    List<Line> accepted = new ArrayList<>();
    for (Numbered numbered : lines) {
      String move = numbered.line().move();
      if (move != null) {
        Verdict verdict = play(game, move, numbered.number());
        move = verdict.move().text();
        if (verdict instanceof Verdict.Refused no) {
          return new Replay(
              game, List.copyOf(accepted), new Refused(numbered.number(), move, no.refusal()));
        }
        game = ((Verdict.Accepted) verdict).game();
      }
      accepted.add(new Line(move, numbered.line().comment()));
    }
    return new Replay(game, List.copyOf(accepted), null);
  }

  private static Verdict play(Game game, String move, int line) {
    try {
      return game.play(move);
    } catch (UnreadableException unreadable) {
      throw unreadable.onLine(line);
    }
  }
}
