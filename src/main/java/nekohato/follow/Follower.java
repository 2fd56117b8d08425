package nekohato.follow;

import static java.util.Collections.disjoint;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import nekohato.follow.Decision.Enter;
import nekohato.follow.Decision.Illegal;
import nekohato.follow.Decision.Question;
import nekohato.game.Game;
import nekohato.game.Inference;
import nekohato.game.Inference.Explanation;
import nekohato.game.Message;
import nekohato.game.Status;
import nekohato.game.UnreadableException;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.PictureFault;
import nekohato.vision.board.grid.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Decides what each frame at rest means for a game, with no clock and no I/O. Every frame is
 * compared with the game afresh. Earlier frames only choose between explanations, so a misreading
 * is forgotten with the next good frame.
 */
public final class Follower {
  private static final int FRAMES_KEPT = 8;

  private final boolean loose;

  /** The frames since the table and the game last agreed. */
  private final Deque<SeenBoard> unresolved = new ArrayDeque<>();

  private Map<String, String> agreed = Map.of();
  private Set<Cell> hiddenBefore = Set.of();

  /** Hidden by something that the players say has no move beneath it. */
  private final Set<Cell> vouchedFor = new TreeSet<>();

  /** {@code loose} is for a game with no board. */
  public Follower(boolean loose) {
    this.loose = loose;
  }

  /**
   * Judges the next frame.
   *
   * @param previous the game before its last move, or null if that may not be taken back
   */
  public Decision see(Game game, @Nullable Game previous, BoardReading reading) {
    if (!reading.found()) {
      return ask("no-board", List.of(), List.of());
    }
    SeenBoard seen = SeenBoard.of(reading, loose).distrustingEdges(game, hiddenBefore);
    vouchedFor.retainAll(reading.faults().contains(PictureFault.GLARE) ? Set.of() : seen.hidden());
    Decision decision;
    try {
      decision = unlessOverlooked(decide(game, previous, seen), game, reading);
    } catch (UnreadableException notOfThisGame) {
      decision = new Question(notOfThisGame.problem(), List.of(), List.of());
    }
    hiddenBefore = seen.hidden();
    if (decision instanceof Decision.Unchanged) {
      agree(game);
    } else if (!seen.equals(unresolved.peekLast())) {
      unresolved.add(seen);
      if (unresolved.size() > FRAMES_KEPT) {
        unresolved.remove();
      }
    }
    return decision;
  }

  /** Says that this game is what the latest frame shows, now that a decision has been entered. */
  public void agree(Game game) {
    agreed = game.cells();
    unresolved.clear();
  }

  /** As {@link #agree}, when it was the players who chose. */
  public void answered(Game game) {
    agree(game);
    vouchedFor.addAll(hiddenBefore);
  }

  private Decision decide(Game game, @Nullable Game previous, SeenBoard seen) {
    Optional<Decision> doubt = doubt(game, seen);
    if (doubt.isPresent()) {
      return doubt.get();
    }
    if (seen.fits(game)) {
      return new Decision.Unchanged();
    }
    Inference inference = game.infer(seen.observation());
    List<Explanation> onward = Explanations.of(inference, game);
    List<Update> back = previous == null ? List.of() : takeBacks(game, previous, seen, onward);
    Inference.Impossible illegal = Explanations.illegalMove(inference);
    boolean visible = illegal == null && !Explanations.shortestVisible(onward).isEmpty();
    if (!visible
        && previous != null
        && isPlainTakeBack(back, previous, seen, Explanations.isByMover(illegal, game))) {
      return new Enter(back.get(0));
    }
    List<Update> choices =
        Stream.concat(Explanations.choices(onward).stream(), back.stream()).toList();
    Set<Cell> changed = seen.contradicting(game);
    if (illegal != null && illegal.move() != null && game.status() != Status.SETUP) {
      return new Illegal(illegal.move(), illegal.refusal(), choices);
    }
    if (inference instanceof Inference.Question question) {
      return new Question(question.text(), question.cells(), choices);
    }
    if (onward.isEmpty() && back.isEmpty()) {
      return unexplained(game, inference, seen, choices);
    }
    if (!visible || !back.isEmpty()) {
      return ask(back.isEmpty() ? "unseen" : "which", changed, choices);
    }
    return enterIfSure(game, seen, Explanations.shortestVisible(onward));
  }

  /**
   * With no board there is no cell to be unknown, so a piece that the reader overlooked seems gone.
   * That is believed only as the one change in a picture with no glare.
   */
  private Decision unlessOverlooked(Decision decision, Game game, BoardReading reading) {
    if (!loose || !(decision instanceof Enter enter) || enter.update().takeBack()) {
      return decision;
    }
    Update update = enter.update();
    boolean gone = !update.appliedTo(game).cells().values().containsAll(game.cells().values());
    boolean plain = update.moves().size() == 1 && !reading.faults().contains(PictureFault.GLARE);
    return gone && !plain ? ask("doubt", List.of(), List.of(update)) : decision;
  }

  /**
   * Empty where the doubts can be passed over: the game's piece is a candidate, and no move fits.
   */
  private Optional<Decision> doubt(Game game, SeenBoard seen) {
    Set<Cell> doubts = seen.doubtsAgainst(game);
    if (doubts.isEmpty()) {
      return Optional.empty();
    }
    Inference guessed = game.infer(seen.observation(doubts));
    List<Explanation> guesses = Explanations.shortestVisible(Explanations.of(guessed, game));
    if (guesses.isEmpty() && disjoint(doubts, seen.contradicting(game))) {
      return Optional.empty();
    }
    List<Explanation> others = Explanations.of(game.infer(seen.observation()), game);
    List<Update> choices =
        Explanations.choices(Stream.concat(guesses.stream(), others.stream()).toList());
    Inference.Impossible illegal = Explanations.illegalMove(guessed);
    boolean legalReading = !guesses.isEmpty() || !Explanations.shortestVisible(others).isEmpty();
    return Optional.of(
        illegal != null && illegal.move() != null && !legalReading && game.status() != Status.SETUP
            ? new Illegal(illegal.move(), illegal.refusal(), choices)
            : ask("doubt", doubts, choices));
  }

  private Decision enterIfSure(Game game, SeenBoard seen, List<Explanation> shortest) {
    Explanation best =
        shortest.stream()
            .max(Comparator.comparing(it -> Explanations.witnesses(it, game, unresolved.stream())))
            .orElseThrow();
    Set<Cell> changed = seen.changed(game, best.game());
    if (!disjoint(changed, seen.hidden())) {
      return ask("hidden", seen.hidden(), List.of());
    }
    if (seen.isUnsureOf(changed)
        || shortest.stream().anyMatch(it -> !it.game().cells().equals(best.game().cells()))) {
      return ask("doubt", changed, Explanations.choices(shortest));
    }
    return mayHideAMove(game, seen)
        ? ask("hidden-move", seen.hidden(), Explanations.choices(List.of(best)))
        : new Enter(new Update(false, best.moves()));
  }

  /**
   * Whether a move on cells that have been hidden for a while would make this the next player's.
   */
  private boolean mayHideAMove(Game game, SeenBoard seen) {
    Set<Cell> suspect = seen.hidden();
    suspect.removeIf(cell -> !hiddenBefore.contains(cell) || vouchedFor.contains(cell));
    if (suspect.isEmpty()) {
      return false;
    }
    for (String move : game.legalMoves()) {
      Game after = Explanations.after(game, move);
      Set<Cell> changed = seen.changed(game, after);
      if (!changed.isEmpty() && suspect.containsAll(changed) && isOneMoveAway(after, seen)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOneMoveAway(Game game, SeenBoard seen) {
    return game.legalMoves().stream().anyMatch(move -> seen.fits(Explanations.after(game, move)));
  }

  /** A move that was tapped and has not been made on the table yet is not being taken back. */
  private List<Update> takeBacks(
      Game game, Game previous, SeenBoard seen, List<Explanation> onward) {
    if (!game.cells().equals(agreed) || previous.cells().equals(agreed)) {
      return List.of();
    }
    int most = onward.isEmpty() ? 1 : onward.get(0).moves().size();
    boolean witnessed = unresolved.stream().anyMatch(frame -> frame.fits(previous));
    List<Explanation> instead = Explanations.of(previous.infer(seen.observation()), previous);
    return Explanations.shortestVisible(instead).stream()
        .filter(it -> witnessed || it.moves().size() <= most)
        .limit(1)
        .map(it -> new Update(true, it.moves()))
        .toList();
  }

  /**
   * Not while a hand is at work. With another move in its place, only if the table was seen without
   * either.
   */
  private boolean isPlainTakeBack(
      List<Update> back, Game previous, SeenBoard seen, boolean couldBeIllegal) {
    if (back.isEmpty() || !hiddenBefore.containsAll(seen.hidden())) {
      return false;
    }
    return back.get(0).moves().isEmpty()
        ? !couldBeIllegal
        : unresolved.stream().anyMatch(frame -> frame.hidden().isEmpty() && frame.fits(previous));
  }

  private Decision unexplained(
      Game game, Inference inference, SeenBoard seen, List<Update> choices) {
    if (!seen.hidden().isEmpty() && inference instanceof Inference.Undecided) {
      return ask("hidden", seen.hidden(), choices);
    }
    if (game.status() != Status.SETUP && inference instanceof Inference.Impossible impossible) {
      return new Question(impossible.refusal().message(), impossible.refusal().cells(), choices);
    }
    return ask(
        game.status() == Status.SETUP ? "set-up" : "differs", seen.contradicting(game), choices);
  }

  /** A picture's cells mean nothing on a table with no board, so they are not named there. */
  Question ask(String what, Collection<Cell> cells, List<Update> choices) {
    List<String> named = loose ? List.of() : cells.stream().map(Cell::toString).toList();
    return new Question(Message.of("camera.ask." + what), named, choices);
  }
}
