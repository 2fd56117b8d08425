package nekohato.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import nekohato.doves.Action;
import nekohato.doves.DovesGame;

/**
 * Finds the exact value of a position by deepening one ply at a time. It honours the options for
 * returns and double enclosure, and knows nothing of repetition.
 */
public final class Solver {
  /** Shallower searches end before another thread could help with them. */
  private static final int FIRST_SHARED_DEPTH = 8;

  private final Proofs proofs;
  private final BooleanSupplier stop;
  private final boolean forking;

  private Solver(Proofs proofs, BooleanSupplier stop, boolean forking) {
    this.proofs = proofs;
    this.stop = stop;
    this.forking = forking;
  }

  /** A solver that stays on its caller's thread, and answers with what it has once told to stop. */
  public static Solver until(BooleanSupplier stop, Proofs proofs) {
    return new Solver(proofs, stop, false);
  }

  /** A solver that shares deep searches with the idle threads of its caller's fork-join pool. */
  public static Solver forking(Proofs proofs) {
    return new Solver(proofs, () -> false, true);
  }

  /** For a game that is being played. The answer does not depend on the threads. */
  public Solution solve(DovesGame game, int depth) {
    return solve(Root.of(game).ranked(), depth);
  }

  /**
   * Like {@link #solve}, but the action also leaves the other player no win within the depth, if
   * any does. Hints and reviews both use it, so that they agree.
   */
  public Solution advise(DovesGame game, int depth) {
    return solve(game, depth + depth % 2);
  }

  /** Best play by both sides to the end, or the solution's action alone when no end is forced. */
  public List<Action> line(DovesGame game, Solution solution) {
    List<Action> line = new ArrayList<>(List.of(solution.action()));
    DovesGame next = game.after(solution.action());
    for (Solution last = solution; last.value().isProved() && next.toMove().isPresent(); ) {
      last = solve(next, last.value().plies() - 1);
      if (last.value().isProved()) {
        line.add(last.action());
        next = next.after(last.action());
      }
    }
    return line;
  }

  Solution solve(Root root, int depth) {
    int defence = root.firstPlayable();
    int searched = 0;
    try {
      for (int plies = 1; plies <= depth; plies++) {
        if (plies % 2 == 1) {
          OptionalInt win = firstWin(root, plies);
          if (win.isPresent()) {
            return new Solution(Value.win(plies), root.action(win.getAsInt()));
          }
        } else {
          OptionalInt holding = firstDefence(root, defence, plies);
          if (holding.isEmpty()) {
            return new Solution(Value.loss(plies), root.action(defence));
          }
          defence = holding.getAsInt();
        }
        searched = plies;
      }
    } catch (CancellationException stopped) {
      return new Solution(Value.unknown(searched), root.action(defence));
    }
    return new Solution(Value.unknown(depth), root.action(defence));
  }

  /**
   * How many moves win within an odd number of plies.
   *
   * @throws CancellationException when told to stop
   */
  long countWins(Root root, int plies) {
    var search = new Search(root.generator(), proofs, stop, plies);
    return IntStream.range(0, root.size())
        .filter(i -> search.lastMoveWins(root.successor(i), plies - 1))
        .count();
  }

  boolean isStopped() {
    return stop.getAsBoolean();
  }

  /** The moves before {@code from} are known to lose sooner. */
  private OptionalInt firstDefence(Root root, int from, int plies) {
    for (int i = from; i < root.size(); i++) {
      long next = root.successor(i);
      if (!root.generator().lastMoveIsFatal(next)
          && (plies == 2
              || Generator.isOver(next)
              || firstWin(root.after(i), plies - 1).isEmpty())) {
        return OptionalInt.of(i);
      }
    }
    return OptionalInt.empty();
  }

  private OptionalInt firstWin(Root root, int plies) {
    if (forking && plies >= FIRST_SHARED_DEPTH) {
      return firstWinShared(root, plies);
    }
    var search = new Search(root.generator(), proofs, stop, plies);
    for (int i = 0; i < root.size(); i++) {
      if (search.lastMoveWins(root.successor(i), plies - 1)) {
        return OptionalInt.of(i);
      }
    }
    return OptionalInt.empty();
  }

  /** Forks last to first: this thread then works from the front, and helpers from the back. */
  private OptionalInt firstWinShared(Root root, int plies) {
    var settled = new AtomicBoolean();
    List<ForkJoinTask<Boolean>> tasks = new ArrayList<>();
    for (int i = root.size() - 1; i >= 0; i--) {
      long next = root.successor(i);
      tasks.add(
          0,
          ForkJoinTask.adapt(
                  () ->
                      !settled.get()
                          && new Search(root.generator(), proofs, settled::get, plies)
                              .lastMoveWins(next, plies - 1))
              .fork());
    }
    OptionalInt first =
        IntStream.range(0, tasks.size()).filter(i -> tasks.get(i).join()).findFirst();
    settled.set(true);
    return first;
  }
}
