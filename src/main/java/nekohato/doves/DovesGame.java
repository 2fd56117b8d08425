package nekohato.doves;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nekohato.doves.view.DovesView;
import nekohato.game.Game;
import nekohato.game.Inference;
import nekohato.game.Observation;
import nekohato.game.Refusal;
import nekohato.game.Roll;
import nekohato.game.Standing;
import nekohato.game.Status;
import nekohato.game.Verdict;
import nekohato.game.View;
import org.jspecify.annotations.Nullable;

/** One moment of a game of Tokyo Doves. */
public final class DovesGame implements Game {
  private static final int OCCURRENCES_TO_DRAW = 3;

  /** The line that led here, the cells of its action, and how far the field has drifted. */
  private record Trace(@Nullable Entry entry, List<Cell> cells, Cell drift) {
    Trace after(@Nullable Entry next) {
      return new Trace(next, List.of(), drift);
    }
  }

  private final Start start;
  private final Position position;
  private final Trace trace;
  private final @Nullable Side toMove;
  private final @Nullable PositionHistory past;
  private final @Nullable Ending ending;

  private DovesGame(
      Start start,
      Position position,
      Trace trace,
      @Nullable Side toMove,
      @Nullable PositionHistory past,
      @Nullable Ending ending) {
    this.start = start;
    this.position = position;
    this.trace = trace;
    this.toMove = toMove;
    this.past = past;
    this.ending = ending;
  }

  static DovesGame start(Start start) {
    var trace = new Trace(null, List.of(), Cell.ORIGIN);
    var waiting = new DovesGame(start, start.position(), trace, null, null, null);
    Side first = start.first();
    return first == null ? waiting : waiting.resumed(null, start.position(), first);
  }

  @Override
  public String name() {
    return DovesRules.NAME;
  }

  @Override
  public Map<String, String> headers() {
    return start.headers();
  }

  @Override
  public List<String> seats() {
    return List.of(Side.RED.seat(), Side.GREEN.seat());
  }

  @Override
  public Status status() {
    return ending != null ? Status.FINISHED : toMove == null ? Status.SETUP : Status.PLAYING;
  }

  @Override
  public Optional<String> turn() {
    return toMove().map(Side::seat);
  }

  @Override
  public List<String> winners() {
    return ending().map(Ending::winner).map(Side::seat).stream().toList();
  }

  @Override
  public List<String> legalMoves() {
    return legalActions().stream().map(Action::text).sorted().toList();
  }

  @Override
  public Verdict play(String move) {
    Entry entry = Notation.read(move);
    return refusal(entry)
        .<Verdict>map(refusal -> new Verdict.Refused(entry.move(), refusal))
        .orElseGet(() -> new Verdict.Accepted(entry.move(), apply(entry)));
  }

  @Override
  public List<Standing> standings() {
    return Stream.of(Side.values()).map(side -> Ending.standing(ending, side)).toList();
  }

  @Override
  public boolean wantsRollAgain() {
    return wantsRoll() && trace.entry() instanceof Entry.Thrown;
  }

  @Override
  public Map<String, String> cells() {
    return position.cells();
  }

  @Override
  public Inference infer(Observation seen) {
    return DovesInference.infer(this, seen);
  }

  @Override
  public View view() {
    return new DovesView(this);
  }

  /** Reads a line of this game's record, legal or not. */
  public static Entry read(String move) {
    return Notation.read(move);
  }

  public HouseRules options() {
    return start.options();
  }

  public Position position() {
    return position;
  }

  /** Empty until the dice have decided, and after the end. */
  public Optional<Side> toMove() {
    return Optional.ofNullable(toMove);
  }

  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /** Empty when anything but an action led here. */
  public Optional<Action> lastAction() {
    if (trace.entry() instanceof Entry.Turn turn) {
      return Optional.of(turn.action());
    }
    return trace.entry() instanceof Entry.Allowed it ? Optional.of(it.action()) : Optional.empty();
  }

  /** The line of the record that led here. */
  public Optional<Entry> last() {
    return Optional.ofNullable(trace.entry());
  }

  /** Where the last action began and ended, as those cells are named now. */
  public List<Cell> lastCells() {
    return trace.cells();
  }

  /** How far the red boss has moved since the start. */
  public Cell drift() {
    return trace.drift();
  }

  public List<Action> legalActions() {
    return toMove == null ? List.of() : judge().legalActions(toMove).toList();
  }

  public boolean allows(Action action) {
    return refusal(new Entry.Turn(action)).isEmpty();
  }

  /** Whether one of the {@link #legalActions} would enclose the mover's own boss. */
  public boolean enclosesOwnBoss(Action action) {
    return position.after(action).encloses(action.dove().side());
  }

  /**
   * The game after one of the {@link #legalActions}.
   *
   * @throws IllegalArgumentException for any other action
   */
  public DovesGame after(Action action) {
    if (!allows(action)) {
      throw new IllegalArgumentException(action.text() + " is illegal in " + this);
    }
    return carriedOut(new Entry.Turn(action), action);
  }

  private Optional<Refusal> refusal(Entry entry) {
    return judge().refusal(entry, toMove, ending != null);
  }

  private DovesGame apply(Entry entry) {
    if (entry instanceof Entry.Turn turn) {
      return carriedOut(entry, turn.action());
    }
    if (entry instanceof Entry.Allowed allowed) {
      return carriedOut(entry, allowed.action());
    }
    if (entry instanceof Entry.Corrected corrected) {
      return resumed(entry, corrected.position(), corrected.toMove());
    }
    if (entry instanceof Entry.Thrown thrown) {
      Roll roll = thrown.roll();
      Side higher = roll.first() > roll.second() ? Side.RED : Side.GREEN;
      return roll.first() == roll.second()
          ? new DovesGame(start, position, trace.after(entry), null, null, null)
          : resumed(entry, position, higher);
    }
    return new DovesGame(
        start, position, trace.after(entry), null, null, ((Entry.Stopped) entry).ending());
  }

  private DovesGame carriedOut(Entry entry, Action action) {
    Position after = position.after(action);
    Cell shift = after.boss(Side.RED);
    List<Cell> cells =
        Stream.concat(position.find(action.dove()).stream(), action.target().stream())
            .map(cell -> cell.minus(shift))
            .toList();
    var next = new Trace(entry, cells, trace.drift().plus(shift));
    return reached(after.centred(), action.dove().side().other(), next, past);
  }

  /** Play goes on from a position that no action led to, so repetitions are counted afresh. */
  private DovesGame resumed(@Nullable Entry entry, Position from, Side side) {
    return reached(from, side, trace.after(entry), null);
  }

  private DovesGame reached(
      Position next, Side side, Trace nextTrace, @Nullable PositionHistory before) {
    PositionHistory nextPast =
        options().repetition() ? new PositionHistory(next, side, before) : null;
    Ending end = Ending.on(next, side, options()).orElse(null);
    if (nextPast != null && nextPast.occurrences() >= OCCURRENCES_TO_DRAW) {
      end = new Ending(Ending.Cause.REPETITION, null);
    }
    return new DovesGame(start, next, nextTrace, end == null ? side : null, nextPast, end);
  }

  private Judge judge() {
    return new Judge(position, options().returns());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof DovesGame game
        && start.equals(game.start)
        && position.equals(game.position)
        && trace.equals(game.trace)
        && toMove == game.toMove
        && Objects.equals(past, game.past)
        && Objects.equals(ending, game.ending);
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, position, trace, toMove, past, ending);
  }

  @Override
  public String toString() {
    return position + " " + turn().orElse(status().code());
  }
}
