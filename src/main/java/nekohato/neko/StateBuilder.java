package nekohato.neko;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import nekohato.game.Status;
import org.jspecify.annotations.Nullable;

/** The next state while one move is being applied. It never outlives that move. */
final class StateBuilder {
  final HouseRules options;
  final List<Player> players;
  final List<Prompt> prompts = new ArrayList<>();
  final List<Cell> touched = new ArrayList<>();
  Board board;
  Spent spent;
  boolean counted;
  int deck;
  Status status;
  Seat turn;
  boolean calledOff;

  StateBuilder(State state) {
    options = state.options();
    players = new ArrayList<>(state.players());
    spent = state.spent();
    counted = state.counted();
    board = state.board();
    deck = state.deck();
    status = state.status();
    turn = state.turn();
    calledOff = state.calledOff();
  }

  void change(Seat seat, UnaryOperator<Player> change) {
    players.set(seat.number() - 1, change.apply(players.get(seat.number() - 1)));
  }

  void spend(Chip chip) {
    spent = spent.plus(chip, options.box().inventory());
  }

  /** Each of these draws one chip, in order, while the deck lasts. */
  void draw(List<Player> drawers) {
    List<Seat> seats = new ArrayList<>();
    for (Player player : drawers) {
      if (counted ? !player.left() && seats.size() < deck : player.hand() > 0) {
        seats.add(player.seat());
      }
    }
    seats.forEach(seat -> change(seat, Player::drawing));
    if (seats.isEmpty() || (!counted && someoneHasPlayedOut())) {
      return;
    }
    prompts.add(new Prompt(Prompt.Task.DRAW, 1, List.copyOf(seats)));
    if (counted) {
      deck -= seats.size();
      if (deck == 0) {
        prompts.add(Prompt.of(Prompt.Task.DECK_EMPTY));
      }
    }
  }

  /** That proves the deck empty, even when nobody counted it. */
  private boolean someoneHasPlayedOut() {
    return players.stream().anyMatch(player -> player.hand() == 0 && !player.left());
  }

  void startRound() {
    if (options.edition() == HouseRules.Edition.BOXED) {
      draw(players);
    }
    resumeFrom(new Seat(1));
  }

  /** Gives the turn to the next seat that holds a chip, in a new round if need be. */
  void passTurnFrom(Seat seat) {
    turn = seat;
    for (int later = seat.number(); later < players.size(); later++) {
      if (players.get(later).hand() > 0) {
        resumeFrom(players.get(later).seat());
        return;
      }
    }
    startRound();
  }

  /** Gives the turn to this seat, or the first after it that holds a chip, with no draw. */
  void resumeFrom(Seat seat) {
    status = Status.FINISHED;
    for (int ahead = 0; ahead < players.size() && !calledOff; ahead++) {
      Player player = players.get((seat.number() - 1 + ahead) % players.size());
      if (player.hand() > 0) {
        status = Status.PLAYING;
        turn = player.seat();
        if (counted && player.hand() == 1) {
          prompts.add(Prompt.of(Prompt.Task.LAST_CHIP, turn));
        }
        return;
      }
    }
  }

  void callOff() {
    calledOff = true;
    status = Status.FINISHED;
  }

  State build(@Nullable Entry last) {
    return new State(
        options,
        board,
        List.copyOf(players),
        counted,
        deck,
        status,
        turn,
        calledOff,
        spent,
        List.copyOf(prompts),
        last,
        List.copyOf(touched));
  }
}
