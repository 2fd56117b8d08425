package nekohato.neko;

import java.util.List;
import java.util.Objects;

/** Applies a line that the {@link Judge} has passed. */
final class Effects {
  private Effects() {}

  static State after(State state, Entry entry) {
    return applied(state, entry).build(entry);
  }

  private static StateBuilder applied(State state, Entry entry) {
    if (entry instanceof Entry.Turn turn) {
      return act(state, turn.seat(), turn.action());
    }
    if (entry instanceof Entry.Thrown thrown) {
      return Setup.roll(state, thrown.roll());
    }
    if (entry instanceof Entry.Corrected corrected) {
      return Correction.patch(state, corrected.layout());
    }
    if (entry instanceof Entry.Leave leave) {
      return leave(state, leave.seat());
    }
    if (entry instanceof Entry.DeckEmpty claim) {
      return Declarations.deckEmpty(state, claim);
    }
    if (entry instanceof Entry.Yellow claim) {
      return Declarations.yellow(state, claim);
    }
    return entry instanceof Entry.StillHolding ? Declarations.stillHolding(state) : end(state);
  }

  private static StateBuilder act(State state, Seat seat, Action action) {
    var next = new StateBuilder(state);
    boolean lastChip = action instanceof Action.Discard && state.mayHoldLastChip(seat);
    // With no count, only a discard empties a hand.
    int fewest = state.counted() ? 0 : 1;
    next.change(seat, it -> it.holding(lastChip ? 0 : Math.max(fewest, it.hand() - 1)));
    if (action instanceof Action.OnCell onCell) {
      next.touched.add(onCell.cell());
    }
    effect(next, seat, action);
    if (!(action instanceof Action.PlayRoad || action instanceof Action.PlayCat)) {
      List<Chip> chips = Chip.shownBy(action, next.options.box().inventory());
      if (chips.size() == 1) {
        next.spend(chips.get(0));
      }
    }
    if (lastChip && next.options.ending() == HouseRules.Ending.FIRST_DISCARD) {
      next.callOff();
      return next;
    }
    if (next.options.edition() == HouseRules.Edition.REVISED) {
      next.draw(List.of(next.players.get(seat.number() - 1)));
    }
    next.passTurnFrom(seat);
    return next;
  }

  /** The base stays on the board; the hand goes back in the box. */
  private static StateBuilder leave(State state, Seat seat) {
    var next = new StateBuilder(state);
    next.change(seat, Player::leaving);
    if (seat.equals(state.turn())) {
      next.passTurnFrom(seat);
    } else {
      next.resumeFrom(state.turn());
    }
    return next;
  }

  private static StateBuilder end(State state) {
    var next = new StateBuilder(state);
    next.callOff();
    return next;
  }

  private static void effect(StateBuilder next, Seat seat, Action action) {
    Board board = next.board;
    if (action instanceof Action.PlayRoad lay) {
      next.board = board.with(lay.cell(), new Piece.RoadChip(lay.road(), null));
    } else if (action instanceof Action.PlayCat block) {
      next.board = board.withCat(block.cell(), block.cat());
    } else if (action instanceof Action.PlayCan can) {
      Cat cat = Objects.requireNonNull(board.catAt(can.cell()));
      next.board = board.withCat(can.cell(), null);
      next.change(seat, player -> player.catching(cat, can.yellow()));
      next.spend(Chip.cat(cat));
    } else if (action instanceof Action.PlayWizard turn) {
      next.board =
          board.with(turn.cell(), new Piece.RoadChip(turn.road(), board.catAt(turn.cell())));
    } else if (action instanceof Action.PlayGod swap) {
      Cell first = board.base(swap.first()).orElseThrow();
      Cell second = board.base(swap.second()).orElseThrow();
      next.board =
          board
              .with(first, new Piece.Base(swap.second()))
              .with(second, new Piece.Base(swap.first()));
      next.touched.addAll(List.of(first, second));
    } else if (action instanceof Action.Trade trade) {
      next.prompts.add(Prompt.of(Prompt.Task.TRADE, seat, trade.partner()));
    }
  }
}
