package nekohato.doves;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nekohato.game.Inference.Explanation;

/** A depth-first search for the actions that bring each dove to its place on a table. */
final class PathSearch {
  private static final int NEVER = 100;
  private static final int BUDGET = 20_000;
  private static final int WAYS_KEPT = 3;

  private record Visit(Position position, Cell drift, int left) {}

  private final DovesGame start;
  private final Predicate<DovesGame> turnFits;
  private final Set<Visit> visited = new HashSet<>();
  private final List<String> path = new ArrayList<>();
  private final List<Explanation> found = new ArrayList<>();
  private int work;

  PathSearch(DovesGame start, Predicate<DovesGame> turnFits) {
    this.start = start;
    this.turnFits = turnFits;
  }

  /** A few sequences of exactly this length. The table is in the cells of the start. */
  List<Explanation> run(Position table, int length) {
    visited.clear();
    found.clear();
    explore(start, table, length);
    int moved = moved(start.position(), table).size();
    return found.stream()
        .map(it -> new Explanation(it.moves(), length - moved, it.game()))
        .toList();
  }

  boolean gaveUp() {
    return work > BUDGET;
  }

  /** The fewest actions that could bring the start to this table. */
  int fewest(Position table) {
    return fewest(start, table, Side.RED) + fewest(start, table, Side.GREEN);
  }

  static List<Dove> moved(Position before, Position table) {
    return Dove.ALL.stream().filter(dove -> !before.find(dove).equals(table.find(dove))).toList();
  }

  /** The one action that takes a dove from where it is to there, legal or not. */
  static Action action(Dove dove, Optional<Cell> from, Optional<Cell> to) {
    if (to.isEmpty()) {
      return new Action.Return(dove);
    }
    return from.isEmpty() ? new Action.Put(dove, to.get()) : new Action.Step(dove, to.get());
  }

  private void explore(DovesGame game, Position table, int left) {
    Side side = game.toMove().orElse(Side.RED);
    int needed = fewest(game, table, side);
    int ownMoves = (left + 1) / 2;
    if (needed > ownMoves || fewest(game, table, side.other()) > left / 2) {
      return;
    }
    if (left == 0) {
      if (turnFits.test(game)) {
        found.add(new Explanation(List.copyOf(path), 0, game));
      }
      return;
    }
    if (game.toMove().isEmpty() || !visited.add(new Visit(game.position(), game.drift(), left))) {
      return;
    }
    for (Action action : candidates(game, table, side, ownMoves - 1 - needed)) {
      if (found.size() < WAYS_KEPT && !gaveUp() && game.allows(action)) {
        work++;
        path.add(action.text());
        explore(game.after(action), table, left - 1);
        path.remove(path.size() - 1);
      }
    }
  }

  /** The actions, legal or not, that add at most so much to what this side still has to do. */
  private List<Action> candidates(DovesGame game, Position table, Side side, int mostAdded) {
    Position position = game.position();
    List<Optional<Cell>> places = new ArrayList<>(List.of(Optional.empty()));
    position.field().cellsInReach().stream()
        .filter(cell -> position.at(cell).isEmpty() && position.touchesAny(cell))
        .forEach(cell -> places.add(Optional.of(cell)));
    List<Action> actions = new ArrayList<>();
    for (Dove dove :
        Dove.ALL.subList(side.boss().index(), side.boss().index() + Dove.ALL.size() / 2)) {
      Optional<Cell> from = position.find(dove);
      Optional<Cell> goal = goal(game, table, dove);
      int before = fewest(dove, from, goal);
      for (Optional<Cell> to : places) {
        if (fewest(dove, from, to) == 1 && fewest(dove, to, goal) - before <= mostAdded) {
          actions.add(action(dove, from, to));
        }
      }
    }
    return actions;
  }

  private int fewest(DovesGame game, Position table, Side side) {
    int sum = 0;
    for (Dove dove : Dove.ALL) {
      if (dove.side() == side) {
        sum += fewest(dove, game.position().find(dove), goal(game, table, dove));
      }
    }
    return sum;
  }

  /** An empty cell is the hand. */
  private int fewest(Dove dove, Optional<Cell> from, Optional<Cell> to) {
    if (from.equals(to)) {
      return 0;
    }
    if (to.isEmpty()) {
      return start.options().returns() && dove.breed() != Breed.BOSS ? 1 : NEVER;
    }
    return from.isEmpty() || dove.breed().steps(from.get(), to.get()) ? 1 : 2;
  }

  /** Cells are named from the red boss, so the table shifts whenever that moves. */
  private Optional<Cell> goal(DovesGame game, Position table, Dove dove) {
    return table.find(dove).map(cell -> cell.minus(game.drift().minus(start.drift())));
  }
}
