package nekohato.neko;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import nekohato.game.Game;
import nekohato.game.Refusal;
import nekohato.game.Status;
import nekohato.game.Verdict;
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
    return status() == Status.PLAYING ? Optional.of(state.turn().toString()) : Optional.empty();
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

  /** Cats and cans come in each of {@link #kinds}, since any word would do. */
  @Override
  public List<String> legalMoves() {
    if (status() != Status.PLAYING) {
      return List.of();
    }
    String seat = state.turn() + " ";
    return new Choices(state, state.turn()).all().stream().map(action -> seat + action).toList();
  }

  @Override
  public Verdict play(String move) {
    Step step = Notation.read(move);
    Optional<Refusal> refusal = outOfPhase(step).or(() -> brokenRule(step));
    return refusal.isPresent()
        ? new Verdict.Refused(step.move(), refusal.get())
        : new Verdict.Accepted(step.move(), new NekoGame(after(step)));
  }

  public Board board() {
    return state.board();
  }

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
        ? SetUp.next(state.options(), board(), state.players())
        : Optional.empty();
  }

  public List<Prompt> prompts() {
    return state.prompts();
  }

  public List<Cell> lastCells() {
    return state.lastCells();
  }

  /** The box's kinds of cat, or else the usual ones and those that have been seen. */
  public List<String> kinds() {
    return Choices.kinds(state);
  }

  public boolean takesAnyKind() {
    return !state.options().box().stock().limitsKinds();
  }

  /** The final board can still be corrected, and a game can be ended before it has begun. */
  private Optional<Refusal> outOfPhase(Step step) {
    boolean roll = step instanceof Step.Throw;
    String key =
        switch (status()) {
          case SETUP -> roll || step instanceof Step.End ? null : "wrong-phase.set-up";
          case PLAYING -> roll ? "wrong-phase.play" : null;
          case FINISHED -> step instanceof Step.Correct ? null : "game-over";
        };
    return Optional.ofNullable(key).map(Refusals::of);
  }

  private Optional<Refusal> brokenRule(Step step) {
    if (step instanceof Step.Act act) {
      return Judge.judge(state, act);
    }
    if (step instanceof Step.Leave leave) {
      if (!state.seats(leave.seat())) {
        return Optional.of(Refusals.noSuchPlayer(leave.seat(), state.players().size()));
      }
      if (state.player(leave.seat()).left()) {
        return Optional.of(Refusals.of("has-left", leave.seat()));
      }
    }
    return Optional.empty();
  }

  private State after(Step step) {
    if (step instanceof Step.Throw thrown) {
      return SetUp.roll(state, thrown.roll());
    }
    if (step instanceof Step.Act act) {
      return Play.act(state, act.seat(), act.action());
    }
    if (step instanceof Step.Correct correct) {
      return Correction.patch(state, correct.position());
    }
    return step instanceof Step.Leave leave ? Play.leave(state, leave.seat()) : Play.end(state);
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
