package nekohato.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nekohato.doves.DovesGame;
import nekohato.doves.Ending;
import nekohato.doves.Side;
import org.jspecify.annotations.Nullable;

/**
 * A game with each action judged.
 *
 * @param depth within how many plies wins were sought at least: an odd number
 * @param moments one for each moment of the game
 * @param complete whether every forced win was traced back to the action that allowed it
 */
public record Review(int depth, List<Moment> moments, boolean complete) {
  /** A review this deep is quick, so it is completed before a deeper one may run out of time. */
  private static final int QUICK_DEPTH = 9;

  /**
   * One moment of the game.
   *
   * @param solution null when nobody is to move
   * @param mark of the action that led here; null when something else did, such as a ruling
   */
  public record Moment(DovesGame game, @Nullable Solution solution, @Nullable Mark mark) {}

  /** When the solver is stopped, the review is the deepest that it finished for the whole game. */
  public static Review of(List<DovesGame> games, int depth, Solver solver) {
    Review review = marked(1, games, solved(games, 1, solver), false);
    for (int plies = 1; plies <= depth; plies += 2) {
      List<@Nullable Solution> solutions = solved(games, plies, solver);
      if (solver.isStopped()) {
        break;
      }
      boolean complete =
          plies >= Math.min(QUICK_DEPTH, depth - 1) && traceBack(games, solutions, solver);
      if (complete || !review.complete) {
        review = marked(plies, games, solutions, complete);
      }
    }
    return review;
  }

  /** The moment after the last action that changed who can force a win. */
  public Optional<Integer> turningPoint() {
    return IntStream.range(0, moments.size())
        .filter(
            i -> Optional.ofNullable(moments.get(i).mark()).map(Mark::turnsTheGame).orElse(false))
        .boxed()
        .reduce((earlier, later) -> later);
  }

  private static List<@Nullable Solution> solved(List<DovesGame> games, int depth, Solver solver) {
    List<@Nullable Solution> solutions = new ArrayList<>();
    for (DovesGame game : games) {
      solutions.add(game.toMove().isEmpty() ? null : solver.advise(game, depth));
    }
    return solutions;
  }

  /**
   * A forced win may begin beyond the depth. So, from the end backwards, the moment before a proved
   * one is searched as far as the action played is known to lead.
   *
   * @return false if the solver was stopped first
   */
  private static boolean traceBack(
      List<DovesGame> games, List<@Nullable Solution> solutions, Solver solver) {
    for (int i = games.size() - 1; i > 0; i--) {
      Solution reply = solutions.get(i);
      Solution best = solutions.get(i - 1);
      if (reply == null || best == null || !follows(games.get(i - 1), games.get(i))) {
        continue;
      }
      Value played = reply.value().earlier();
      if (played.isProved() && !best.value().covers(played.plies())) {
        Solution deeper = solver.solve(games.get(i - 1), played.plies());
        if (!deeper.value().covers(played.plies())) {
          return false;
        }
        solutions.set(i - 1, deeper);
      }
    }
    return true;
  }

  private static Review marked(
      int depth, List<DovesGame> games, List<@Nullable Solution> solutions, boolean complete) {
    List<Moment> moments = new ArrayList<>();
    Moment before = null;
    for (int i = 0; i < games.size(); i++) {
      DovesGame game = games.get(i);
      Solution solution = solutions.get(i);
      before = new Moment(game, solution, before == null ? null : mark(before, game, solution));
      moments.add(before);
    }
    return new Review(depth, moments, complete);
  }

  private static boolean follows(DovesGame before, DovesGame after) {
    return after.lastAction().filter(before::allows).isPresent();
  }

  private static @Nullable Mark mark(Moment before, DovesGame after, @Nullable Solution reply) {
    Solution best = before.solution();
    if (best == null || !follows(before.game(), after)) {
      return null;
    }
    Side mover = before.game().toMove().orElseThrow();
    return Mark.of(
        best.value(), reply == null ? valueOfEnd(after, mover) : reply.value().earlier());
  }

  /** Enclosing one's own boss counts as a loss in 2, as it does in the solver. */
  private static Value valueOfEnd(DovesGame end, Side mover) {
    return end.ending()
        .map(Ending::winner)
        .map(winner -> winner == mover ? Value.win(1) : Value.loss(2))
        .orElse(Value.unknown(0));
  }
}
