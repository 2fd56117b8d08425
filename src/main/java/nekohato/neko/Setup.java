package nekohato.neko;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nekohato.game.Roll;
import nekohato.game.Status;
import nekohato.game.UnreadableException;

/** From the headers to the first turn: sweets, then bases, then the deal. */
final class Setup {
  static final int FEWEST_SEATS = 2;

  private Setup() {}

  static NekoGame start(int seats, HouseRules options) {
    int deal = options.edition().deal();
    if (seats < FEWEST_SEATS) {
      throw Headers.fault("players", "few-players");
    }
    int deck = options.chips() - seats * deal;
    if (deck < 0) {
      throw Headers.fault("players", "many-players", seats, deal, seats * deal, options.chips());
    }
    if (options.discarded() > deck) {
      throw Headers.fault("discarded", "many-discards", options.discarded(), deck);
    }
    if (options.without().size() == ChipType.values().length) {
      throw Headers.fault("without", "no-chips");
    }
    var bare =
        new State(
            options,
            Board.empty(options.box().rows(), options.box().columns()),
            IntStream.rangeClosed(1, seats)
                .mapToObj(number -> Player.dealt(new Seat(number), deal))
                .toList(),
            options.unknown().isEmpty(),
            deck - options.discarded(),
            Status.SETUP,
            new Seat(1),
            false,
            Spent.NONE,
            List.of(),
            null,
            List.of());
    return new NekoGame(options.position().items().isEmpty() ? forDice(bare) : midGame(bare));
  }

  private static State forDice(State bare) {
    var next = new StateBuilder(bare);
    if (next.options.sweets() == HouseRules.Sweets.CORNERS) {
      for (Cell corner : next.board.corners()) {
        next.board = next.board.with(corner, new Piece.Sweet());
      }
    }
    int sweets = next.options.sweetCount() - next.board.sweetCount();
    int room = next.options.box().room(next.board);
    if (sweets + next.players.size() > room) {
      throw Headers.fault(
          sweets > 0 ? "sweet-count" : "players", "no-room", sweets, next.players.size(), room);
    }
    return next.build(null);
  }

  private static State midGame(State bare) {
    try {
      return Correction.start(bare, bare.options().position());
    } catch (UnreadableException unsound) {
      throw unsound.inHeader("position");
    }
  }

  /** What is still to be placed first, if anything. */
  static Optional<Piece> toPlace(HouseRules options, Board board, List<Player> players) {
    if (board.sweetCount() < options.sweetCount()) {
      return Optional.of(new Piece.Sweet());
    }
    return players.stream()
        .map(Player::seat)
        .filter(seat -> board.base(seat).isEmpty())
        .findFirst()
        .map(Piece.Base::new);
  }

  static StateBuilder roll(State state, Roll roll) {
    var next = new StateBuilder(state);
    Optional<Cell> named = next.options.box().cell(roll);
    named.ifPresent(next.touched::add);
    if (named.isEmpty() || next.board.at(named.get()) != null) {
      next.prompts.add(Prompt.of(Prompt.Task.THROW_AGAIN));
      return next;
    }
    Piece piece = toPlace(next.options, next.board, next.players).orElseThrow();
    next.board = next.board.with(named.get(), piece);
    if (toPlace(next.options, next.board, next.players).isEmpty()) {
      deal(next);
    }
    return next;
  }

  private static void deal(StateBuilder next) {
    List<Seat> seats = next.players.stream().map(Player::seat).toList();
    next.prompts.add(new Prompt(Prompt.Task.DEAL, next.options.edition().deal(), seats));
    if (next.options.discarded() > 0 || next.options.unknown().contains("discarded")) {
      next.prompts.add(new Prompt(Prompt.Task.DISCARD, next.options.discarded(), List.of()));
    }
    if (next.counted && next.deck == 0) {
      next.prompts.add(Prompt.of(Prompt.Task.DECK_EMPTY));
    }
    next.startRound();
  }
}
