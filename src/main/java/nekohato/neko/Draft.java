package nekohato.neko;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import nekohato.game.Status;

/** The next state while one move is being applied. It never outlives that move. */
final class Draft {
  final HouseRules options;
  final List<Player> players;
  final List<Chip> spent;
  final List<Prompt> prompts = new ArrayList<>();
  final List<Cell> touched = new ArrayList<>();
  Board board;
  int deck;
  Status status;
  Seat turn;
  boolean calledOff;

  Draft(State state) {
    options = state.options();
    players = new ArrayList<>(state.players());
    spent = new ArrayList<>(state.spent());
    board = state.board();
    deck = state.deck();
    status = state.status();
    turn = state.turn();
    calledOff = state.calledOff();
  }

  void change(Seat seat, UnaryOperator<Player> change) {
    players.set(seat.number() - 1, change.apply(players.get(seat.number() - 1)));
  }

  /** Each of these draws one chip, in order, while the deck lasts. */
  void draw(List<Player> drawers) {
    List<Seat> seats =
        drawers.stream().filter(player -> !player.left()).limit(deck).map(Player::seat).toList();
    if (seats.isEmpty()) {
      return;
    }
    seats.forEach(seat -> change(seat, player -> player.holding(player.hand() + 1)));
    deck -= seats.size();
    prompts.add(new Prompt(Prompt.Task.DRAW, 1, seats));
    if (deck == 0) {
      prompts.add(Prompt.of(Prompt.Task.DECK_EMPTY));
    }
  }

  void startRound() {
    if (options.edition() == HouseRules.Edition.BOXED) {
      draw(players);
    }
    resumeFrom(new Seat(1));
  }

  /** Gives the turn to the next seat that holds a chip, in a new round if need be. */
  void passTurnFrom(Seat seat) {
    if (players.stream().skip(seat.number()).anyMatch(player -> player.hand() > 0)) {
      resumeFrom(new Seat(seat.number() + 1));
    } else {
      startRound();
    }
  }

  /** Gives the turn to this seat, or the first after it that holds a chip, with no draw. */
  void resumeFrom(Seat seat) {
    status = Status.FINISHED;
    for (int ahead = 0; ahead < players.size() && !calledOff; ahead++) {
      Player player = players.get((seat.number() - 1 + ahead) % players.size());
      if (player.hand() > 0) {
        status = Status.PLAYING;
        turn = player.seat();
        if (player.hand() == 1) {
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

  State done() {
    return new State(
        options,
        board,
        List.copyOf(players),
        deck,
        status,
        turn,
        calledOff,
        List.copyOf(spent),
        List.copyOf(prompts),
        List.copyOf(touched));
  }
}
