package nekohato.neko;

import java.util.List;
import java.util.Objects;

/** Applies an action that the {@link Umpire} has passed. */
final class Play {
  private Play() {}

  static State act(State state, Seat seat, Action action) {
    var draft = new Draft(state);
    draft.change(seat, player -> player.holding(player.hand() - 1));
    if (action instanceof Action.OnCell onCell) {
      draft.touched.add(onCell.cell());
    }
    effect(draft, seat, action);
    List<Chip> chips = action.chips(draft.options.box().stock());
    boolean onBoard = action instanceof Action.Lay || action instanceof Action.Block;
    if (!onBoard && chips.size() == 1) {
      draft.spent.add(chips.get(0));
    }
    if (action instanceof Action.Discard
        && state.player(seat).hand() == 1
        && draft.options.ending() == HouseRules.Ending.FIRST_DISCARD) {
      draft.callOff();
      return draft.done();
    }
    if (draft.options.edition() == HouseRules.Edition.REVISED) {
      draft.draw(List.of(state.player(seat)));
    }
    draft.passTurnFrom(seat);
    return draft.done();
  }

  /** The base stays on the board; the hand goes back in the box. */
  static State leave(State state, Seat seat) {
    var draft = new Draft(state);
    draft.change(seat, Player::leaving);
    if (seat.equals(state.turn())) {
      draft.passTurnFrom(seat);
    } else {
      draft.resumeFrom(state.turn());
    }
    return draft.done();
  }

  static State end(State state) {
    var draft = new Draft(state);
    draft.callOff();
    return draft.done();
  }

  private static void effect(Draft draft, Seat seat, Action action) {
    Board board = draft.board;
    if (action instanceof Action.Lay lay) {
      draft.board = board.with(lay.cell(), new Piece.Paving(lay.road(), null));
    } else if (action instanceof Action.Block block) {
      draft.board = board.withCat(block.cell(), block.cat());
    } else if (action instanceof Action.Catch can) {
      Cat cat = Objects.requireNonNull(board.catAt(can.cell()));
      draft.board = board.withCat(can.cell(), null);
      draft.change(seat, player -> player.catching(cat, can.yellow()));
      draft.spent.add(Chip.cat(cat));
    } else if (action instanceof Action.Turn turn) {
      draft.board =
          board.with(turn.cell(), new Piece.Paving(turn.road(), board.catAt(turn.cell())));
    } else if (action instanceof Action.Swap swap) {
      Cell first = board.base(swap.first()).orElseThrow();
      Cell second = board.base(swap.second()).orElseThrow();
      draft.board =
          board
              .with(first, new Piece.Base(swap.second()))
              .with(second, new Piece.Base(swap.first()));
      draft.touched.addAll(List.of(first, second));
    } else if (action instanceof Action.Trade trade) {
      draft.prompts.add(Prompt.of(Prompt.Task.TRADE, seat, trade.partner()));
    }
  }
}
