package nekohato.neko;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nekohato.game.Message;
import nekohato.game.Refusal;
import org.jspecify.annotations.Nullable;

/** Finds the rules that an action breaks, in the order in which they are checked. */
final class Judge {
  /** Broken rules that do not stop the chip from being put down, so a referee may waive them. */
  private static final Set<String> WAIVABLE =
      Set.of(
          "not-your-turn",
          "chip-removed",
          "not-in-box",
          "not-connected",
          "wrong-kind",
          "not-a-rotation",
          "last-chip",
          "not-last-chip",
          "must-play");

  private final State state;
  private final Board board;
  private final Seat seat;
  private final List<Refusal> broken = new ArrayList<>();

  private Judge(State state, Seat seat) {
    this.state = state;
    this.board = state.board();
    this.seat = seat;
  }

  static Optional<Refusal> judge(State state, Step.Act act) {
    var judge = new Judge(state, act.seat());
    judge.check(act.action());
    return judge.broken.stream()
        .filter(refusal -> !(act.allowed() && WAIVABLE.contains(refusal.code())))
        .findFirst();
  }

  private void check(Action action) {
    if (!seat.equals(state.turn())) {
      broken.add(Refusals.of("not-your-turn", state.turn(), seat));
    }
    if (!holdsAChip(seat)) {
      return;
    }
    chip(action.chips(state.options().box().stock()));
    if (action instanceof Action.OnCell onCell && !board.contains(onCell.cell())) {
      broken.add(Refusals.offBoard(onCell.cell(), board));
    } else if (action instanceof Action.Lay lay) {
      lay(lay);
    } else if (action instanceof Action.Block block) {
      block(block.cell());
    } else if (action instanceof Action.Catch can) {
      can(can);
    } else if (action instanceof Action.Turn turn) {
      turn(turn);
    } else if (action instanceof Action.Swap swap) {
      swap(swap);
    } else if (action instanceof Action.Trade trade) {
      trade(trade.partner());
    } else if (action instanceof Action.Discard discard) {
      discard(discard);
    }
  }

  private void chip(List<Chip> candidates) {
    if (candidates.isEmpty()) {
      return;
    }
    Chip chip = candidates.get(0);
    if (state.options().without().contains(chip.type())) {
      broken.add(Refusals.of("chip-removed", chip.type().label()));
    } else if (candidates.stream().noneMatch(state::hasAnother)) {
      int count = state.options().box().stock().count(chip);
      broken.add(
          Refusals.of(count == 0 ? "not-in-box.none" : "not-in-box.used", chip.label(), count));
    }
  }

  private void lay(Action.Lay lay) {
    Piece piece = board.at(lay.cell());
    if (piece != null) {
      broken.add(Refusals.on(lay.cell(), "occupied", describe(piece)));
    } else if (state.reach(seat).meets(lay.cell(), lay.road()).isEmpty()) {
      broken.add(new Gap(state, seat).ofRoad(lay.cell(), lay.road()));
    }
  }

  private void block(Cell cell) {
    Piece piece = board.at(cell);
    if (!(piece instanceof Piece.Paving)) {
      broken.add(Refusals.on(cell, "not-a-road.cat", describe(piece)));
    } else if (piece.cat() != null) {
      broken.add(Refusals.on(cell, "occupied.cat"));
    } else if (!state.reach(seat).contains(cell)) {
      broken.add(new Gap(state, seat).ofChip(cell, piece.road()));
    }
  }

  private void can(Action.Catch can) {
    Piece piece = board.at(can.cell());
    Cat cat = board.catAt(can.cell());
    if (piece == null || cat == null) {
      broken.add(Refusals.on(can.cell(), "no-cat"));
    } else if (state.reach(seat).meets(can.cell(), piece.road()).isEmpty()) {
      broken.add(new Gap(state, seat).ofChip(can.cell(), piece.road()));
    } else if (!cat.kind().equals(can.kind())) {
      broken.add(Refusals.on(can.cell(), "wrong-kind", cat.kind(), can.kind()));
    }
  }

  private void turn(Action.Turn turn) {
    Piece piece = board.at(turn.cell());
    if (!(piece instanceof Piece.Paving)) {
      broken.add(Refusals.on(turn.cell(), "not-a-road.wizard", describe(piece)));
    } else if (!piece.road().turns().contains(turn.road())) {
      Road road = piece.road();
      broken.add(Refusals.on(turn.cell(), "not-a-rotation", road, turn.road(), road.turns()));
    }
  }

  private void swap(Action.Swap swap) {
    if (exists(swap.first()) && exists(swap.second()) && swap.first().equals(swap.second())) {
      broken.add(Refusals.at(board.base(swap.first()).stream().toList(), "same-player.god"));
    }
  }

  private void trade(Seat partner) {
    if (state.player(seat).hand() < 2) {
      broken.add(Refusals.of("last-chip"));
    }
    if (partner.equals(seat)) {
      broken.add(Refusals.of("same-player.trade"));
    } else {
      holdsAChip(partner);
    }
  }

  private void discard(Action.Discard discard) {
    int hand = state.player(seat).hand();
    if (hand > 1) {
      broken.add(Refusals.of("not-last-chip", seat, hand));
    } else if (state.options().compels(discard.type())) {
      List<Action> uses = new Choices(state, seat).uses(discard);
      List<Cell> cells =
          uses.stream()
              .filter(Action.OnCell.class::isInstance)
              .map(use -> ((Action.OnCell) use).cell())
              .distinct()
              .toList();
      if (!uses.isEmpty()) {
        broken.add(Refusals.at(cells, cells.isEmpty() ? "must-play.god" : "must-play", cells));
      }
    }
  }

  private boolean exists(Seat someone) {
    if (!state.seats(someone)) {
      broken.add(Refusals.noSuchPlayer(someone, state.players().size()));
    }
    return state.seats(someone);
  }

  private boolean holdsAChip(Seat someone) {
    if (!exists(someone)) {
      return false;
    }
    boolean holds = state.player(someone).hand() > 0;
    if (!holds) {
      broken.add(Refusals.of("empty-hand", someone));
    }
    return holds;
  }

  private static Message describe(@Nullable Piece piece) {
    if (piece instanceof Piece.Base base) {
      return Message.of("neko.piece.base", base.seat());
    }
    String what = piece == null ? "nothing" : piece instanceof Piece.Sweet ? "sweet" : "road";
    return Message.of("neko.piece." + what);
  }
}
