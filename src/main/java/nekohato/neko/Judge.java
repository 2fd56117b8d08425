package nekohato.neko;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nekohato.game.Message;
import nekohato.game.Refusal;
import org.jspecify.annotations.Nullable;

/** Finds the rules that a move breaks, in the order in which they are checked. */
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

  static Optional<Refusal> judge(State state, Entry entry) {
    Optional<Refusal> outOfPhase = outOfPhase(state, entry);
    if (outOfPhase.isPresent()) {
      return outOfPhase;
    }
    if (entry instanceof Entry.Turn turn) {
      var judge = new Judge(state, turn.seat());
      judge.check(turn.action());
      if (turn.allowed()) {
        judge.broken.removeIf(refusal -> WAIVABLE.contains(refusal.code()));
      }
      return judge.broken.isEmpty() ? Optional.empty() : Optional.of(judge.broken.get(0));
    }
    if (entry instanceof Entry.Leave leave) {
      return absent(state, leave.seat());
    }
    if (entry instanceof Entry.DeckEmpty claim) {
      return Declarations.refusal(state, claim);
    }
    return entry instanceof Entry.Yellow claim
        ? Declarations.refusal(state, claim)
        : Optional.empty();
  }

  /** A game can be ended before it has begun. */
  private static Optional<Refusal> outOfPhase(State state, Entry entry) {
    boolean roll = entry instanceof Entry.Thrown;
    String key =
        switch (state.status()) {
          case SETUP -> roll || entry instanceof Entry.End ? null : "wrong-phase.set-up";
          case PLAYING -> roll ? "wrong-phase.play" : null;
          case FINISHED -> mayFollowTheEnd(state, entry) ? null : "game-over";
        };
    return key == null ? Optional.empty() : Optional.of(Refusals.of(key));
  }

  /** An uncounted game's record closes with {@code end}, even if discards have ended it. */
  private static boolean mayFollowTheEnd(State state, Entry entry) {
    return entry instanceof Entry.Corrected
        || entry instanceof Entry.Yellow
        || (entry instanceof Entry.StillHolding && Declarations.mayPlayOn(state))
        || (entry instanceof Entry.End && !state.counted() && state.last() instanceof Entry.Turn);
  }

  private static Optional<Refusal> absent(State state, Seat seat) {
    if (!state.seats(seat)) {
      return Optional.of(Refusals.noSuchPlayer(seat, state.players().size()));
    }
    return state.player(seat).left()
        ? Optional.of(Refusals.of("has-left", seat))
        : Optional.empty();
  }

  private void check(Action action) {
    if (!seat.equals(state.turn())) {
      broken.add(Refusals.of("not-your-turn", state.turn(), seat));
    }
    if (!holdsAChip(seat)) {
      return;
    }
    if (state.options().limitsChips()) {
      chip(Chip.shownBy(action, state.options().box().inventory()));
    }
    if (action instanceof Action.OnCell onCell && !board.contains(onCell.cell())) {
      broken.add(Refusals.offBoard(onCell.cell(), board));
    } else if (action instanceof Action.PlayRoad play) {
      road(play);
    } else if (action instanceof Action.PlayCat cat) {
      cat(cat.cell());
    } else if (action instanceof Action.PlayCan can) {
      can(can);
    } else if (action instanceof Action.PlayWizard wizard) {
      wizard(wizard);
    } else if (action instanceof Action.PlayGod god) {
      god(god);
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
      int count = state.options().box().inventory().count(chip);
      broken.add(
          Refusals.of(count == 0 ? "not-in-box.none" : "not-in-box.used", chip.label(), count));
    }
  }

  private void road(Action.PlayRoad play) {
    Piece piece = board.at(play.cell());
    if (piece != null) {
      broken.add(Refusals.on(play.cell(), "occupied", describe(piece)));
    } else if (!state.reach(seat).joins(board.index(play.cell()), play.road())) {
      broken.add(new Disconnection(state, seat).ofRoad(play.cell(), play.road()));
    }
  }

  private void cat(Cell cell) {
    Piece piece = board.at(cell);
    if (!(piece instanceof Piece.RoadChip)) {
      broken.add(Refusals.on(cell, "not-a-road.cat", describe(piece)));
    } else if (piece.cat() != null) {
      broken.add(Refusals.on(cell, "occupied.cat"));
    } else if (!state.reach(seat).contains(cell)) {
      broken.add(new Disconnection(state, seat).ofChip(cell, piece.road()));
    }
  }

  private void can(Action.PlayCan can) {
    Piece piece = board.at(can.cell());
    Cat cat = board.catAt(can.cell());
    if (piece == null || cat == null) {
      broken.add(Refusals.on(can.cell(), "no-cat"));
    } else if (!state.reach(seat).joins(board.index(can.cell()), piece.road())) {
      broken.add(new Disconnection(state, seat).ofChip(can.cell(), piece.road()));
    } else if (!cat.kind().equals(can.kind())) {
      broken.add(
          Refusals.on(can.cell(), "wrong-kind", Cat.label(cat.kind()), Cat.label(can.kind())));
    }
  }

  private void wizard(Action.PlayWizard wizard) {
    Piece piece = board.at(wizard.cell());
    if (!(piece instanceof Piece.RoadChip)) {
      broken.add(Refusals.on(wizard.cell(), "not-a-road.wizard", describe(piece)));
    } else if (!piece.road().turns().contains(wizard.road())) {
      Road road = piece.road();
      String key = road.equals(wizard.road()) ? "not-a-rotation.same" : "not-a-rotation";
      broken.add(Refusals.on(wizard.cell(), key, road.label(), wizard.road().label()));
    }
  }

  private void god(Action.PlayGod god) {
    if (exists(god.first()) && exists(god.second()) && god.first().equals(god.second())) {
      broken.add(Refusals.at(board.base(god.first()).stream().toList(), "same-player.god"));
    }
  }

  private void trade(Seat partner) {
    if (!state.mayTrade(seat)) {
      broken.add(Refusals.of("last-chip"));
    }
    if (partner.equals(seat)) {
      broken.add(Refusals.of("same-player.trade"));
    } else {
      holdsAChip(partner);
    }
  }

  private void discard(Action.Discard discard) {
    if (!state.mayHoldLastChip(seat)) {
      broken.add(Refusals.of("not-last-chip", seat, state.player(seat).hand()));
    } else if (state.options().compels(discard.type())) {
      List<Action> uses = new LegalActions(state, seat, Cat.USUAL_KINDS).uses(discard);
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
