package nekohato.neko;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nekohato.game.Roll;
import nekohato.game.Status;
import nekohato.game.UnreadableException;

/** From the headers to the first turn: sweets, then bases, then the deal. */
final class SetUp {
  private SetUp() {}

  static NekoGame start(int seats, HouseRules options) {
    int deal = options.edition().deal();
    if (seats < 2) {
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
                .mapToObj(number -> new Player(new Seat(number), deal, 0, 0, 0, false))
                .toList(),
            deck - options.discarded(),
            Status.SETUP,
            new Seat(1),
            false,
            List.of(),
            List.of(),
            List.of());
    return new NekoGame(options.position().items().isEmpty() ? forDice(bare) : midGame(bare));
  }

  private static State forDice(State bare) {
    var draft = new Draft(bare);
    if (draft.options.sweets() == HouseRules.Sweets.CORNERS) {
      for (Cell corner : draft.board.corners()) {
        draft.board = draft.board.with(corner, new Piece.Sweet());
      }
    }
    int sweets = draft.options.sweetCount() - draft.board.sweets().size();
    int room = draft.options.box().room(draft.board);
    if (sweets + draft.players.size() > room) {
      throw Headers.fault(
          sweets > 0 ? "sweet-count" : "players", "no-room", sweets, draft.players.size(), room);
    }
    return draft.done();
  }

  private static State midGame(State bare) {
    try {
      return Correction.start(bare, bare.options().position());
    } catch (UnreadableException unsound) {
      throw unsound.inHeader("position");
    }
  }

  /** What is still to be placed first, if anything. */
  static Optional<Piece> next(HouseRules options, Board board, List<Player> players) {
    if (board.sweets().size() < options.sweetCount()) {
      return Optional.of(new Piece.Sweet());
    }
    return players.stream()
        .map(Player::seat)
        .filter(seat -> board.base(seat).isEmpty())
        .findFirst()
        .map(Piece.Base::new);
  }

  static State roll(State state, Roll roll) {
    var draft = new Draft(state);
    Optional<Cell> named = draft.options.box().cell(roll);
    named.ifPresent(draft.touched::add);
    if (named.isEmpty() || draft.board.at(named.get()) != null) {
      draft.prompts.add(Prompt.of(Prompt.Task.THROW_AGAIN));
      return draft.done();
    }
    Piece piece = next(draft.options, draft.board, draft.players).orElseThrow();
    draft.board = draft.board.with(named.get(), piece);
    if (next(draft.options, draft.board, draft.players).isEmpty()) {
      deal(draft);
    }
    return draft.done();
  }

  private static void deal(Draft draft) {
    List<Seat> seats = draft.players.stream().map(Player::seat).toList();
    draft.prompts.add(new Prompt(Prompt.Task.DEAL, draft.options.edition().deal(), seats));
    if (draft.options.discarded() > 0) {
      draft.prompts.add(new Prompt(Prompt.Task.DISCARD, draft.options.discarded(), List.of()));
    }
    if (draft.deck == 0) {
      draft.prompts.add(Prompt.of(Prompt.Task.DECK_EMPTY));
    }
    draft.startRound();
  }
}
