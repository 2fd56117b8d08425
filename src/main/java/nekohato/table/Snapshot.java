package nekohato.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import nekohato.game.Game;
import nekohato.game.Status;
import nekohato.record.GameRecord;

/** A table at one revision. */
public final class Snapshot {
  private final Origin origin;
  private final long revision;
  private final Ledger ledger;
  private final Game game;
  private final long sinceNanos;

  /** What never changes about a table. */
  record Origin(String id, GameRecord headers, long startedAt, LongSupplier nanoTime) {}

  Snapshot(Origin origin, long revision, Ledger ledger, Game game) {
    this.origin = origin;
    this.revision = revision;
    this.ledger = ledger;
    this.game = game;
    this.sinceNanos = origin.nanoTime().getAsLong();
  }

  public String id() {
    return origin.id();
  }

  public long revision() {
    return revision;
  }

  public Game game() {
    return game;
  }

  /** The names, in seat order. */
  public List<String> players() {
    return origin.headers().players();
  }

  public TableOptions options() {
    return ledger.options();
  }

  public List<Activity> events() {
    return ledger.events();
  }

  public GameRecord record() {
    return origin.headers().withLines(ledger.sheet().lines());
  }

  /** The moves in effect. */
  public List<String> moves() {
    return ledger.sheet().moves();
  }

  /** The start, and then the game after each move in effect. */
  public List<Game> games() {
    var games = new ArrayList<>(List.of(origin.headers().start()));
    for (String move : moves()) {
      games.add(Proposal.accepted(games.get(games.size() - 1).play(move)));
    }
    return games;
  }

  public Optional<String> lastMove() {
    return ledger.sheet().lastMove();
  }

  public Optional<String> nextRedo() {
    return ledger.sheet().nextRedo();
  }

  /** The role that entered the latest move, while it can be taken back. */
  public Optional<String> enteredBy() {
    return Optional.ofNullable(ledger.sheet().entered()).map(Change::role);
  }

  public String token(Role role) {
    return ledger.tokens().of(role);
  }

  public Optional<Role> roleOf(String token) {
    return ledger.tokens().roleOf(token, game.seats());
  }

  /** The timers as they stand now, which is later than the revision. */
  public Timers timers() {
    Clocks clocks = ledger.clocks().running(runningMillis(), game.turn().orElse(null));
    long allowed = options().clockSeconds() * 1000L;
    var left = new LinkedHashMap<String, Long>();
    if (allowed > 0) {
      game.seats()
          .forEach(seat -> left.put(seat, allowed - clocks.spentMillis().getOrDefault(seat, 0L)));
    }
    return new Timers(isRunning() && game.turn().isPresent(), clocks.turnMillis(), left);
  }

  public Summary summary() {
    return new Summary(
        id(),
        game.name(),
        game.status().code(),
        IntStream.range(0, game.seats().size()).mapToObj(this::player).toList(),
        moves().size(),
        origin.startedAt(),
        ledger.clocks().durationMillis());
  }

  Ledger ledger() {
    return ledger;
  }

  Snapshot after(Change change, Game next) {
    return new Snapshot(origin, revision + 1, ledger.after(change, revision + 1), next);
  }

  /** How long the clocks have run since this revision was made or loaded. */
  long runningMillis() {
    return isRunning() ? (origin.nanoTime().getAsLong() - sinceNanos) / 1_000_000 : 0;
  }

  private boolean isRunning() {
    return game.status() != Status.FINISHED && !options().paused();
  }

  private Summary.Player player(int index) {
    String seat = game.seats().get(index);
    boolean hidden = options().hideScores() && game.status() != Status.FINISHED;
    OptionalInt points = hidden ? OptionalInt.empty() : game.points(seat);
    return new Summary.Player(
        seat,
        players().get(index),
        points.isPresent() ? points.getAsInt() : null,
        game.winners().contains(seat));
  }
}
