package nekohato.neko;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nekohato.game.Refusal;
import nekohato.game.Status;
import org.jspecify.annotations.Nullable;

/** What any player may say about the chips that nobody counted. */
final class Declarations {
  private Declarations() {}

  /** Those that are worth offering now. The rules accept a few more. */
  static List<Entry> offered(State state) {
    if (state.status() != Status.PLAYING) {
      return mayPlayOn(state) ? List.of(new Entry.StillHolding()) : List.of();
    }
    List<Entry> offered = new ArrayList<>();
    if (state.counted() && state.deck() == 0) {
      offered.add(new Entry.StillHolding());
    } else {
      state.players().stream()
          .filter(player -> player.hand() > 0)
          .forEach(player -> offered.add(new Entry.DeckEmpty(player.seat(), null)));
      if (state.options().edition() == HouseRules.Edition.BOXED) {
        offered.add(new Entry.DeckEmpty(null, null));
      }
    }
    offered.add(new Entry.Finished());
    return offered;
  }

  /** Whether only the count of the hands has ended the game. */
  static boolean mayPlayOn(State state) {
    return state.status() == Status.FINISHED
        && !state.calledOff()
        && state.players().stream().anyMatch(player -> !player.left());
  }

  static Optional<Refusal> refusal(State state, Entry.DeckEmpty claim) {
    Seat seat = claim.drewLast();
    Integer holds = claim.holds();
    if (seat != null && !state.seats(seat)) {
      return Optional.of(Refusals.noSuchPlayer(seat, state.players().size()));
    }
    if (seat == null || holds == null) {
      return Optional.empty();
    }
    if (state.player(seat).left()) {
      return Optional.of(Refusals.of("has-left", seat));
    }
    int most = asIfDrawing(state).players.get(seat.number() - 1).hand();
    return holds > most ? Optional.of(Refusals.of("cannot-hold", seat, most)) : Optional.empty();
  }

  static Optional<Refusal> refusal(State state, Entry.Yellow claim) {
    if (!state.seats(claim.seat())) {
      return Optional.of(Refusals.noSuchPlayer(claim.seat(), state.players().size()));
    }
    int cats = state.player(claim.seat()).cats();
    return claim.cans() > cats
        ? Optional.of(Refusals.of("too-many-marks", claim.seat(), cats))
        : Optional.empty();
  }

  static StateBuilder stillHolding(State state) {
    var next = new StateBuilder(state);
    next.counted = false;
    if (state.status() == Status.FINISHED) {
      refill(next, state.turn().number() + 1);
      next.passTurnFrom(state.turn());
    } else {
      refill(next, state.turn().number());
    }
    return next;
  }

  /** Takes back the draws that were counted after the real deck had run out. */
  static StateBuilder deckEmpty(State state, Entry.DeckEmpty claim) {
    StateBuilder next = asIfDrawing(state);
    Seat drewLast = claim.drewLast();
    Integer holds = claim.holds();
    int roundsAgo =
        drewLast == null || holds == null
            ? 0
            : next.players.get(drewLast.number() - 1).hand() - holds;
    List<Seat> later = drewAfter(state, drewLast);
    for (Player player : state.players()) {
      boolean hasDrawn = player.drawn() > state.options().edition().deal();
      int missed = roundsAgo + (hasDrawn && later.contains(player.seat()) ? 1 : 0);
      next.change(player.seat(), it -> it.holding(Math.max(0, it.hand() - missed)));
    }
    next.counted = true;
    next.deck = 0;
    next.prompts.add(Prompt.of(Prompt.Task.DECK_EMPTY));
    next.resumeFrom(state.turn());
    return next;
  }

  static StateBuilder yellow(State state, Entry.Yellow claim) {
    var next = new StateBuilder(state);
    next.change(claim.seat(), it -> it.withCatch(it.cats(), it.redCats(), claim.cans()));
    return next;
  }

  /** A count that ran out too early has missed draws that the players really made. */
  private static StateBuilder asIfDrawing(State state) {
    var next = new StateBuilder(state);
    if (state.counted() && state.deck() == 0) {
      refill(next, state.turn().number());
    }
    return next;
  }

  /** Gives each hand the size that it has while the deck lasts. */
  private static void refill(StateBuilder next, int firstToAct) {
    HouseRules.Edition edition = next.options.edition();
    for (Player player : List.copyOf(next.players)) {
      boolean drewForTurn =
          edition == HouseRules.Edition.BOXED && player.seat().number() >= firstToAct;
      if (!player.left()) {
        next.change(player.seat(), it -> it.holding(edition.deal() + (drewForTurn ? 1 : 0)));
      }
    }
  }

  /** The seats whose latest draw came after this seat's; with none, those of the latest draw. */
  private static List<Seat> drewAfter(State state, @Nullable Seat seat) {
    List<Seat> seats = state.players().stream().map(Player::seat).toList();
    if (state.options().edition() == HouseRules.Edition.BOXED) {
      return seats.subList(seat == null ? 0 : seat.number(), seats.size());
    }
    List<Seat> later = new ArrayList<>();
    for (int back = 1; back <= seats.size(); back++) {
      Seat earlier = seats.get(Math.floorMod(state.turn().number() - 1 - back, seats.size()));
      if (earlier.equals(seat) || (seat == null && !later.isEmpty())) {
        break;
      }
      if (!state.player(earlier).left()) {
        later.add(earlier);
      }
    }
    return later;
  }
}
