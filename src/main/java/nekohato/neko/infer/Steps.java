package nekohato.neko.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nekohato.neko.Action;
import nekohato.neko.Board;
import nekohato.neko.Cell;
import nekohato.neko.ChipType;
import nekohato.neko.NekoGame;
import nekohato.neko.Piece;
import nekohato.neko.Seat;
import org.jspecify.annotations.Nullable;

/** The legal actions that a search has to try: one of each set that nobody could tell apart. */
final class Steps {
  private static final Comparator<Step> LIKELIEST =
      Comparator.comparingInt(Step::detour).thenComparingInt(Step::distance);

  /**
   * One action.
   *
   * @param distance from the target after it
   * @param detour the moves that it wastes on the board: 1 if it brings the target no nearer, 2 if
   *     it has to be undone, and 0 for progress and for an action that leaves the board alone
   */
  record Step(Action action, int distance, int detour) {}

  private final Target target;
  private final List<String> kinds;

  Steps(NekoGame start, Target target) {
    this.target = target;
    Set<String> wanted = new LinkedHashSet<>(start.kinds());
    wanted.addAll(target.kinds());
    this.kinds = List.copyOf(wanted);
  }

  /** Those that leave the target within this many further moves, the likeliest first. */
  List<Step> from(NekoGame game, int distance, int movesLeft, int mostDetour) {
    List<Step> steps = new ArrayList<>();
    Seat mover = game.toMove().orElseThrow();
    Action trade = null;
    Action discard = null;
    Action stillWizard = null;
    Action previous = null;
    String spareKind = null;
    for (Action action : game.legalActions(kinds)) {
      if (action instanceof Action.Trade) {
        trade = trade == null ? action : trade;
      } else if (action instanceof Action.Discard shown) {
        // The record counts a shown chip against the box, but not a can whose corners are unsaid.
        discard = discard == null || shown.type() == ChipType.CAN ? action : discard;
      } else if (isStillWizard(game.board(), action)) {
        stillWizard = stillWizard == null ? action : stillWizard;
      } else if (!repeats(action, previous, mover) && !isOnUnseenCell(game.board(), action)) {
        int after = distance + change(game.board(), action);
        int detour = Math.max(0, 1 + Target.moves(after) - Target.moves(distance));
        if (action instanceof Action.PlayCat play && after > distance) {
          // A cat that is caught again leaves no trace of its kind, so one kind stands for all.
          spareKind = spareKind == null ? play.cat().kind() : spareKind;
          detour = play.cat().kind().equals(spareKind) ? detour : Target.NEVER;
        }
        if (Target.moves(after) <= movesLeft && detour <= mostDetour) {
          steps.add(new Step(action, after, detour));
        }
      }
      previous = action;
    }
    if (Target.moves(distance) <= movesLeft) {
      for (Action unseen : unseen(trade, discard, stillWizard)) {
        steps.add(new Step(unseen, distance, 0));
      }
    }
    steps.sort(LIKELIEST);
    return steps;
  }

  /** A discard may end the game, so a wizard that changes nothing is tried beside it. */
  private static List<Action> unseen(
      @Nullable Action trade, @Nullable Action discard, @Nullable Action stillWizard) {
    if (trade != null) {
      return List.of(trade);
    }
    List<Action> actions = new ArrayList<>(2);
    if (discard != null) {
      actions.add(discard);
    }
    if (stillWizard != null) {
      actions.add(stillWizard);
    }
    return actions;
  }

  private static boolean isStillWizard(Board board, Action action) {
    return action instanceof Action.PlayWizard play
        && piece(board, play.cell()).road().ends() == play.road().ends();
  }

  /** A yellow can looks like the plain one before it, and a god's two seats have no order. */
  private static boolean repeats(Action action, @Nullable Action previous, Seat mover) {
    if (action instanceof Action.PlayGod god) {
      return !god.first().equals(mover)
          && (god.second().equals(mover) || god.first().number() > god.second().number());
    }
    return action instanceof Action.PlayCan can
        && previous instanceof Action.PlayCan plain
        && plain.cell().equals(can.cell());
  }

  private boolean isOnUnseenCell(Board board, Action action) {
    return action instanceof Action.OnCell play && target.isUnseen(board.index(play.cell()));
  }

  private int change(Board board, Action action) {
    if (action instanceof Action.PlayGod god) {
      return change(board, board.base(god.first()).orElseThrow(), new Piece.Base(god.second()))
          + change(board, board.base(god.second()).orElseThrow(), new Piece.Base(god.first()));
    }
    if (action instanceof Action.PlayRoad play) {
      return change(board, play.cell(), new Piece.RoadChip(play.road(), null));
    }
    Cell cell = ((Action.OnCell) action).cell();
    Piece before = piece(board, cell);
    if (action instanceof Action.PlayWizard play) {
      return change(board, cell, new Piece.RoadChip(play.road(), before.cat()));
    }
    var cat = action instanceof Action.PlayCat play ? play.cat() : null;
    return change(board, cell, new Piece.RoadChip(before.road(), cat));
  }

  private int change(Board board, Cell cell, Piece after) {
    int index = board.index(cell);
    return target.distance(index, after) - target.distance(index, board.at(index));
  }

  private static Piece piece(Board board, Cell cell) {
    return Objects.requireNonNull(board.at(cell));
  }
}
