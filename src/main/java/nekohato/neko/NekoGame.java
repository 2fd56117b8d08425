package nekohato.neko;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import nekohato.game.Game;
import nekohato.game.Inference;
import nekohato.game.Observation;
import nekohato.game.Refusal;
import nekohato.game.Roll;
import nekohato.game.Standing;
import nekohato.game.Status;
import nekohato.game.Verdict;
import nekohato.game.View;
import nekohato.neko.infer.NekoInference;
import nekohato.neko.view.NekoView;
import org.jspecify.annotations.Nullable;

/** One moment of a game of Dot Neko &amp; Sweets. */
public final class NekoGame implements Game {
  private final State state;

  NekoGame(State state) {
    this.state = state;
  }

  @Override
  public String name() {
    return NekoRules.NAME;
  }

  @Override
  public Map<String, String> headers() {
    return state.options().headers();
  }

  @Override
  public List<String> seats() {
    return state.players().stream().map(player -> player.seat().toString()).toList();
  }

  @Override
  public Status status() {
    return state.status();
  }

  @Override
  public Optional<String> turn() {
    return toMove().map(Seat::toString);
  }

  @Override
  public List<String> winners() {
    return outcome().map(Outcome::winners).orElse(List.of()).stream().map(Seat::toString).toList();
  }

  @Override
  public OptionalInt points(String seat) {
    Player player = state.players().get(seats().indexOf(seat));
    return OptionalInt.of(new Score(player, state.reach(player.seat())).total());
  }

  @Override
  public List<Standing> standings() {
    return Outcome.standings(scores());
  }

  @Override
  public boolean wantsRollAgain() {
    return prompts().stream().anyMatch(prompt -> prompt.task() == Prompt.Task.THROW_AGAIN);
  }

  @Override
  public Map<String, Integer> draws() {
    Map<String, Integer> draws = new LinkedHashMap<>();
    if (status() != Status.SETUP) {
      players().forEach(player -> draws.put(player.seat().toString(), player.drawn()));
    }
    return draws;
  }

  @Override
  public List<String> legalMoves() {
    String seat = state.turn() + " ";
    return legalActions().stream().map(action -> seat + action).toList();
  }

  @Override
  public Verdict play(String move) {
    Entry entry = read(move);
    Optional<Refusal> refusal = Judge.judge(state, entry);
    return refusal.isPresent()
        ? new Verdict.Refused(entry.move(), refusal.get())
        : new Verdict.Accepted(entry.move(), new NekoGame(Effects.after(state, entry)));
  }

  @Override
  public Map<String, String> cells() {
    Map<String, String> cells = new LinkedHashMap<>();
    board().pieces().forEach((cell, piece) -> cells.put(cell.toString(), PieceName.of(piece)));
    return cells;
  }

  @Override
  public Inference infer(Observation seen) {
    return NekoInference.infer(this, seen);
  }

  @Override
  public View view() {
    return new NekoView(this);
  }

  /** Reads a line of this game's record, legal or not. */
  public Entry read(String move) {
    return Notation.read(move, state.counted());
  }

  /** Empty during set-up and after the end. */
  public Optional<Seat> toMove() {
    return status() == Status.PLAYING ? Optional.of(state.turn()) : Optional.empty();
  }

  /** Cats come in each of {@link #kinds}, since any word would do. */
  public List<Action> legalActions() {
    return legalActions(kinds());
  }

  /** With these kinds for the cats that are placed and the cans that are discarded. */
  public List<Action> legalActions(List<String> kinds) {
    return status() == Status.PLAYING
        ? new LegalActions(state, state.turn(), kinds).all()
        : List.of();
  }

  /**
   * The game after the player to move takes one of the {@link #legalActions}.
   *
   * @throws IllegalArgumentException for an action that is refused
   */
  public NekoGame after(Action action) {
    var turn = new Entry.Turn(state.turn(), action, false);
    Optional<Refusal> refusal = Judge.judge(state, turn);
    if (refusal.isPresent()) {
      throw new IllegalArgumentException(turn.move().text() + ": " + refusal.get().code());
    }
    return new NekoGame(Effects.after(state, turn));
  }

  /** What any player could usefully declare now. */
  public List<Entry> declarations() {
    return Declarations.offered(state);
  }

  public Board board() {
    return state.board();
  }

  public List<Player> players() {
    return state.players();
  }

  /** Whether the sizes of the deck and the hands are known. */
  public boolean isCounted() {
    return state.counted();
  }

  /** It means nothing unless the game {@link #isCounted}. */
  public int deck() {
    return state.deck();
  }

  /** As they stand now, in seat order. */
  public List<Score> scores() {
    return state.players().stream().map(it -> new Score(it, state.reach(it.seat()))).toList();
  }

  /** Empty until the end, and for a game that was ended before its bases were placed. */
  public Optional<Outcome> outcome() {
    return status() == Status.FINISHED
            && state.players().stream().allMatch(player -> board().base(player.seat()).isPresent())
        ? Optional.of(Outcome.of(scores())).filter(outcome -> !outcome.winners().isEmpty())
        : Optional.empty();
  }

  /** What the next roll places. */
  public Optional<Piece> placing() {
    return status() == Status.SETUP
        ? Setup.toPlace(state.options(), board(), state.players())
        : Optional.empty();
  }

  /** The roll that names a cell, if the dice can. */
  public Optional<Roll> rollFor(Cell cell) {
    return state.options().box().roll(cell);
  }

  public List<Prompt> prompts() {
    return state.prompts();
  }

  /** The line of the record that led here. */
  public Optional<Entry> last() {
    return Optional.ofNullable(state.last());
  }

  public List<Cell> lastCells() {
    return state.lastCells();
  }

  /** The box's kinds of cat, or else the usual ones and some of those that have been seen. */
  public List<String> kinds() {
    return LegalActions.kinds(state);
  }

  public boolean endsAtFirstDiscard() {
    return state.options().ending() == HouseRules.Ending.FIRST_DISCARD;
  }

  public boolean takesAnyKind() {
    return !state.options().box().inventory().limitsKinds();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NekoGame game && state.equals(game.state);
  }

  @Override
  public int hashCode() {
    return state.hashCode();
  }

  @Override
  public String toString() {
    return state.toString();
  }
}
