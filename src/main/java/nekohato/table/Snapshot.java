package nekohato.table;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import nekohato.game.Game;
import nekohato.game.Message;
import nekohato.game.Status;
import nekohato.table.MoveStack.Item;
import nekohato.table.log.LogEntry.Change;
import org.jspecify.annotations.Nullable;

/** A table at one revision. Of the game's states it holds the last two, and replays any other. */
public final class Snapshot {
  private final Constants constants;
  private final long revision;
  private final LogState log;
  private final Game game;
  private final @Nullable Game previous;
  private final long sinceNanos;

  /**
   * What stays the same for as long as a table is in memory.
   *
   * @param readOnly why the rest of its log cannot be used; null if all of it can
   */
  record Constants(
      String id,
      List<String> players,
      Game start,
      long startedAt,
      @Nullable EventTable event,
      @Nullable ReadOnly readOnly,
      LongSupplier nanoTime) {}

  /** Why a table shows only the start of its game, and takes no change. */
  public record ReadOnly(String reason, Message message) {}

  Snapshot(
      Constants constants,
      long revision,
      LogState log,
      Game game,
      @Nullable Game previous,
      long sinceNanos) {
    this.constants = constants;
    this.revision = revision;
    this.log = log;
    this.game = game;
    this.previous = previous;
    this.sinceNanos = sinceNanos;
  }

  public String id() {
    return constants.id();
  }

  public long revision() {
    return revision;
  }

  public Game game() {
    return game;
  }

  /** The names, in seat order. */
  public List<String> players() {
    return constants.players();
  }

  public Optional<EventTable> event() {
    return Optional.ofNullable(constants.event());
  }

  public Optional<ReadOnly> readOnly() {
    return Optional.ofNullable(constants.readOnly());
  }

  public TableOptions options() {
    return log.options();
  }

  public List<Activity> events() {
    return log.events();
  }

  /** The moves in effect. */
  public List<String> moves() {
    return played().texts();
  }

  public int moveCount() {
    return played().size();
  }

  public boolean hasInferredMoves() {
    return played().anyInferred();
  }

  /** By seat, the most draws that had been made before any move was taken back. */
  public Map<String, Integer> drawn() {
    return log.moves().drawn();
  }

  /**
   * The game after the first {@code from} moves, and after each later one. Played as it is read.
   */
  public Stream<Game> games(int from) {
    Iterator<String> rest = moves().listIterator(Math.min(from, moveCount()));
    return from > moveCount()
        ? Stream.empty()
        : Stream.iterate(gameAfter(from), before -> Proposal.accepted(before.play(rest.next())))
            .limit(moveCount() - from + 1L);
  }

  /** The game before the last move in effect. */
  public Optional<Game> previous() {
    return moveCount() == 0 ? Optional.empty() : Optional.of(gameAfter(moveCount() - 1));
  }

  public Optional<String> lastMove() {
    return played().top().map(Item::text);
  }

  public Optional<String> nextRedo() {
    return log.moves().undone().top().map(Item::text);
  }

  /** The role that entered the move which a take-back would remove. */
  public Optional<String> enteredBy() {
    return takeBackTo().flatMap(MoveStack::top).map(Item::role);
  }

  /** The role that has asked for a take-back, until it is answered. */
  public Optional<String> takeBackAsked() {
    return Optional.ofNullable(log.takeBackAsked());
  }

  public String token(Role role) {
    return log.tokens().of(role);
  }

  /** The token that the table was created with, which may have been replaced since. */
  public String firstToken(Role role) {
    return new Tokens(log.tokens().secret(), 0, 0).of(role);
  }

  public Optional<Role> roleOf(String token) {
    return log.tokens().roleOf(token, game.seats());
  }

  /** The timers as they stand now, which is later than the revision. */
  public Timers timers() {
    Clocks clocks = log.clocks().running(runningMillis(), game.turn().orElse(null), options());
    var left = new LinkedHashMap<String, Long>();
    if (options().clockSeconds() > 0) {
      game.seats().forEach(seat -> left.put(seat, clocks.leftMillis(seat, options())));
    }
    boolean waiting = clocks.waiting() && options().hasTimer();
    return new Timers(
        isRunning() && game.turn().isPresent() && !waiting,
        clocks.turnMillis(),
        left,
        waiting,
        left.keySet().stream().filter(seat -> clocks.leftMillis(seat, options()) <= 0).toList());
  }

  public Summary summary() {
    return Summary.of(this);
  }

  Constants constants() {
    return constants;
  }

  LogState log() {
    return log;
  }

  MoveStack played() {
    return log.moves().played();
  }

  @Nullable Game knownPrevious() {
    return previous;
  }

  Game gameAfter(int count) {
    if (count == moveCount()) {
      return game;
    }
    if (count == moveCount() - 1 && previous != null) {
      return previous;
    }
    Game replayed = constants.start();
    for (String move : played().first(count).texts()) {
      replayed = Proposal.accepted(replayed.play(move));
    }
    return replayed;
  }

  /**
   * The moves up to the one that a take-back is about. Against the practice opponent that is the
   * player's own last move, however often it is asked for.
   */
  Optional<MoveStack> takeBackTo() {
    MoveStack stack = played();
    if (options().hasOpponent() && game.seats().size() > 1) {
      MoveStack own = isBy(stack, 1) ? stack.pop() : stack;
      if (isBy(own, 0)) {
        return Optional.of(own);
      }
    }
    return log.moves().fresh() ? Optional.of(stack) : Optional.empty();
  }

  Snapshot after(Change change, Game next, @Nullable Game before) {
    LogState longer = log.after(change, revision + 1);
    return new Snapshot(
        constants, revision + 1, longer, next, before, constants.nanoTime().getAsLong());
  }

  long sinceNanos() {
    return sinceNanos;
  }

  /** How long the clocks have run since this revision was made. */
  long runningMillis() {
    return isRunning() ? (constants.nanoTime().getAsLong() - sinceNanos) / 1_000_000 : 0;
  }

  private boolean isRunning() {
    return game.status() != Status.FINISHED && !options().paused() && constants.readOnly() == null;
  }

  private boolean isBy(MoveStack stack, int seat) {
    return stack.top().filter(move -> game.seats().get(seat).equals(move.seat())).isPresent();
  }
}
