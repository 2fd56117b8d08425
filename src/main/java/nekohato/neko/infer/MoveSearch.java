package nekohato.neko.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import nekohato.game.Inference.Explanation;
import nekohato.game.Status;
import nekohato.neko.Action;
import nekohato.neko.Board;
import nekohato.neko.Cat;
import nekohato.neko.Cell;
import nekohato.neko.NekoGame;
import nekohato.neko.Piece;
import nekohato.neko.Seat;

/**
 * A depth-first search for the moves that lead to a target. It looks for every set of {@link Facts}
 * that some sequence gives, and keeps a few sequences for each.
 */
final class MoveSearch {
  /** Counted in cells, so that a large board is given up as soon as a small one. */
  private static final int BUDGET = 36 * 20_000;

  private static final int WAYS_KEPT = 3;

  /** Placing a cat and catching it wastes two moves. */
  private static final int PASSING_CAT = 2;

  private record Visit(Board board, Facts facts, int left, int detour) {}

  private final NekoGame start;
  private final List<String> rolls;
  private final Target target;
  private final Predicate<NekoGame> turnFits;
  private final Steps steps;
  private final int distance;
  private final int[] openCells;
  private final Map<Facts, List<Explanation>> found = new LinkedHashMap<>();
  private final Set<Facts> foundEarlier = new HashSet<>();
  private final Set<Visit> visited = new HashSet<>();
  private final List<Seat> movers = new ArrayList<>();
  private final List<Action> actions = new ArrayList<>();
  private int work;
  private NekoGame closest;
  private int closestDistance;

  /** Each explanation begins with the rolls, which led to {@code start}. */
  MoveSearch(NekoGame start, List<String> rolls, Target target, Predicate<NekoGame> turnFits) {
    Board board = start.board();
    this.start = start;
    this.rolls = rolls;
    this.target = target;
    this.turnFits = turnFits;
    this.steps = new Steps(start, target);
    this.distance = target.distance(board);
    this.openCells =
        IntStream.range(0, board.size()).filter(it -> target.isOpen(it, board.at(it))).toArray();
    this.closest = start;
    this.closestDistance = distance;
  }

  int fewestMoves() {
    return Target.moves(distance);
  }

  /** Adds the sequences of exactly this length that waste at most so many moves on the board. */
  void run(int length, int mostDetour) {
    visited.clear();
    explore(start, Facts.NONE, distance, length, mostDetour);
    foundEarlier.addAll(found.keySet());
  }

  /** In the order in which they were found. */
  Map<Facts, List<Explanation>> found() {
    return found;
  }

  boolean gaveUp() {
    return work > BUDGET;
  }

  /** The game that came nearest to the target. */
  NekoGame closest() {
    return closest;
  }

  private void explore(NekoGame game, Facts facts, int away, int left, int detour) {
    if (away < closestDistance) {
      closest = game;
      closestDistance = away;
    }
    if (left == 0) {
      if (away == 0 && turnFits.test(game)) {
        keep(game, facts);
      }
      return;
    }
    Board board = game.board();
    work += Math.max(board.size(), game.players().size() * game.players().size() / 2);
    if (game.status() != Status.PLAYING
        || gaveUp()
        || !visited.add(new Visit(board, facts, left, detour))) {
      return;
    }
    Seat mover = game.toMove().orElseThrow();
    boolean settled = openCells.length == 0 && !hasCatToCatch(board);
    for (Steps.Step step : steps.from(game, away, left - 1, detour)) {
      Action action = step.action();
      int spare = Math.min(detour - step.detour(), left - 1 - Target.moves(step.distance()));
      boolean aboutCats = action instanceof Action.PlayCat || action instanceof Action.PlayCan;
      boolean startsCatch = aboutCats && step.detour() > 0;
      if (gaveUp() || (settled && !startsCatch && spare < PASSING_CAT && hasEnough(facts))) {
        continue;
      }
      movers.add(mover);
      actions.add(action);
      Facts after = action instanceof Action.PlayCan can ? caught(facts, game, can.cell()) : facts;
      explore(game.after(action), after, step.distance(), left - 1, detour - step.detour());
      movers.remove(movers.size() - 1);
      actions.remove(actions.size() - 1);
    }
  }

  private boolean hasCatToCatch(Board board) {
    for (int index = 0; index < board.size(); index++) {
      if (target.lacksCat(index, board.at(index))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasEnough(Facts facts) {
    return foundEarlier.contains(facts) || found.getOrDefault(facts, List.of()).size() >= WAYS_KEPT;
  }

  private Facts caught(Facts facts, NekoGame game, Cell cell) {
    Seat seat = game.toMove().orElseThrow();
    Board before = start.board();
    if (target.lacksCat(before.index(cell), before.at(cell)) && facts.catcher(cell).isEmpty()) {
      return facts.withCatcher(cell, seat);
    }
    Cat cat = Objects.requireNonNull(game.board().catAt(cell));
    return facts.withPassing(new Facts.Catch(seat, cat.red()));
  }

  private void keep(NekoGame game, Facts catches) {
    Map<Cell, Optional<Piece>> pieces = new HashMap<>();
    for (int index : openCells) {
      pieces.put(game.board().cell(index), Optional.ofNullable(game.board().at(index)));
    }
    Facts facts = catches.withPieces(pieces);
    if (!hasEnough(facts)) {
      List<String> moves = new ArrayList<>(rolls);
      for (int at = 0; at < actions.size(); at++) {
        moves.add(movers.get(at) + " " + actions.get(at));
      }
      found
          .computeIfAbsent(facts, first -> new ArrayList<>())
          .add(new Explanation(List.copyOf(moves), actions.size() - fewestMoves(), game));
    }
  }
}
