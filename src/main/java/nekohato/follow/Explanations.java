package nekohato.follow;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nekohato.game.Game;
import nekohato.game.Inference;
import nekohato.game.Inference.Explanation;
import nekohato.game.Verdict;
import org.jspecify.annotations.Nullable;

/** The move sequences in an {@link Inference}. */
final class Explanations {
  private static final int MOST_CHOICES = 3;

  private Explanations() {}

  /** The likeliest first, with those behind every answer of a question. No change is no moves. */
  static List<Explanation> of(Inference inference, Game game) {
    if (inference instanceof Inference.Found found) {
      return found.ranked();
    }
    if (inference instanceof Inference.Question question) {
      return question.answers().stream()
          .flatMap(answer -> of(answer.then(), game).stream().limit(1))
          .toList();
    }
    return inference instanceof Inference.Unchanged
        ? List.of(new Explanation(List.of(), 0, game))
        : List.of();
  }

  /** Those with as few moves as the first, all of which left a mark on the table. */
  static List<Explanation> shortestVisible(List<Explanation> ranked) {
    return ranked.stream()
        .filter(it -> it.unseen() == 0 && it.moves().size() <= ranked.get(0).moves().size())
        .toList();
  }

  /** One choice for each result that the players could tell apart. */
  static List<Update> choices(List<Explanation> ranked) {
    Map<List<?>, Update> byResult = new LinkedHashMap<>();
    for (Explanation it : ranked) {
      List<?> result = List.of(it.game().cells(), it.game().turn(), it.game().standings());
      byResult.putIfAbsent(result, new Update(false, it.moves()));
    }
    return byResult.values().stream().limit(MOST_CHOICES).toList();
  }

  /** How many of the earlier frames show a game on this explanation's way. */
  static long witnesses(Explanation explanation, Game start, Stream<SeenBoard> frames) {
    var games = new ArrayList<>(List.of(start));
    for (String move : explanation.moves()) {
      games.add(after(games.get(games.size() - 1), move));
    }
    return frames.filter(frame -> games.stream().anyMatch(frame::fits)).count();
  }

  /** The last player's piece that goes back where it was is also a move out of turn. */
  static boolean isByMover(Inference.@Nullable Impossible illegal, Game game) {
    String move = illegal == null ? null : illegal.move();
    return move != null && game.turn().equals(Optional.ofNullable(game.play(move).move().seat()));
  }

  static Inference.@Nullable Impossible illegalMove(Inference inference) {
    if (inference instanceof Inference.Found found) {
      return found.otherwise();
    }
    return inference instanceof Inference.Impossible impossible ? impossible : null;
  }

  static Game after(Game game, String legalMove) {
    return ((Verdict.Accepted) game.play(legalMove)).game();
  }
}
