package nekohato.neko.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import nekohato.game.Inference;
import nekohato.game.Observation;
import nekohato.game.Roll;
import nekohato.game.Verdict;
import nekohato.neko.Action;
import nekohato.neko.Board;
import nekohato.neko.NekoGame;
import nekohato.neko.Piece;
import nekohato.neko.PieceName;
import org.jspecify.annotations.Nullable;

/** Finds the moves between a game and the table that was seen. */
public final class NekoInference {
  /** A longer gap may hide one cat that came and went, or one turn that was turned back. */
  private static final int LONG_GAP_DETOUR = 2;

  /** With the bases that the box holds, no more players can have passed unseen in a row. */
  private static final int MOST_UNSEEN = 7;

  /** Beyond these, the questions would take longer than a correction. */
  private static final int MOST_RESULTS = 200;

  private static final int MOST_CATCHES = 4;

  private final NekoGame game;
  private final @Nullable String next;
  private final Obstacles obstacles;
  private final MoveSearch search;

  private NekoInference(NekoGame game, List<String> rolls, Target target, @Nullable String next) {
    this.game = game;
    this.next = next;
    this.obstacles = new Obstacles(game, target, next);
    this.search = new MoveSearch(game, rolls, target, this::turnFits);
  }

  /** As {@link NekoGame#infer}. */
  public static Inference infer(NekoGame start, Observation seen) {
    seen.checkNext(start);
    var target = new Target(start.board(), seen);
    NekoGame game = start;
    List<String> rolls = new ArrayList<>();
    for (Optional<Roll> roll = nextRoll(game, target);
        roll.isPresent();
        roll = nextRoll(game, target)) {
      rolls.add(roll.get().text());
      game = (NekoGame) ((Verdict.Accepted) game.play(roll.get().text())).game();
    }
    return new NekoInference(game, rolls, target, game.wantsRoll() ? null : seen.next()).infer();
  }

  /** The roll that would put the piece that is due where it was seen. */
  private static Optional<Roll> nextRoll(NekoGame game, Target target) {
    Piece due = game.placing().orElse(null);
    Board board = game.board();
    return IntStream.range(0, due == null ? 0 : board.size())
        .filter(index -> board.at(index) == null)
        .filter(index -> target.names(index).equals(List.of(new PieceName(due, false))))
        .mapToObj(index -> game.rollFor(board.cell(index)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Inference infer() {
    Optional<Inference.Impossible> evident = obstacles.evident();
    if (evident.isPresent()) {
      return evident.get();
    }
    int length = search();
    Optional<Inference.Impossible> illegal = obstacles.illegalMove();
    boolean found = !search.found().isEmpty();
    List<String> hidden = obstacles.hiddenCells(search.closest().board());
    if (!hidden.isEmpty() && game.turn().isPresent() && (!found || leavesRoom(length))) {
      return Inference.Undecided.hidden(hidden);
    }
    if (found) {
      return questions(length, illegal.orElse(null));
    }
    if (search.gaveUp() && illegal.isEmpty()) {
      return Inference.Undecided.tooLong(obstacles.correction());
    }
    return illegal.orElseGet(() -> obstacles.after(search.closest()));
  }

  private Inference questions(int length, Inference.@Nullable Impossible illegal) {
    if (length <= Inference.HORIZON && !search.gaveUp() && search.found().size() <= MOST_RESULTS) {
      return new Questions(game.board(), search.found(), illegal, null).ask();
    }
    Inference tooLong = Inference.Undecided.tooLong(obstacles.correction());
    int catches = search.found().keySet().iterator().next().catchers().size();
    return search.found().size() > MOST_RESULTS || catches > MOST_CATCHES
        ? tooLong
        : new Questions(game.board(), search.found(), illegal, tooLong).ask();
  }

  /** Searches ever longer sequences, and gives the length of the shortest that fits. */
  private int search() {
    int fewest = search.fewestMoves();
    int others = Math.min(MOST_UNSEEN, game.players().size() - 1);
    int most = Math.max(Inference.HORIZON, fewest + Math.max(Inference.HORIZON - 1, others));
    Predicate<Integer> worthTrying = lengthsThatFit(most);
    int shortest = fewest;
    for (int length = fewest; length <= most && !search.gaveUp(); length++) {
      if (search.found().isEmpty()) {
        shortest = length;
      } else if (next == null || length > Inference.HORIZON) {
        break;
      }
      if (worthTrying.test(length)) {
        int wasted = length <= Inference.HORIZON ? length : LONG_GAP_DETOUR;
        for (int detour = 0; detour <= Math.min(wasted, length - fewest); detour++) {
          search.run(length, detour);
        }
      }
    }
    return shortest;
  }

  /** Whether there was a turn in which a move on an unseen cell could have been made. */
  private boolean leavesRoom(int length) {
    return length > search.fewestMoves()
        || (next != null && length + game.players().size() <= Inference.HORIZON);
  }

  /**
   * Whose turn it is after some moves does not depend on the moves, so any will do to find out. The
   * exception is a discard that ends the game for everyone.
   */
  private Predicate<Integer> lengthsThatFit(int most) {
    if (next == null || game.endsAtFirstDiscard()) {
      return length -> true;
    }
    List<Boolean> fits = new ArrayList<>(List.of(turnFits(game)));
    NekoGame now = game;
    while (fits.size() <= most && now.turn().isPresent()) {
      List<Action> legal = now.legalActions();
      if (legal.isEmpty()) {
        return length -> true;
      }
      now = now.after(legal.get(0));
      fits.add(turnFits(now));
    }
    return length -> length < fits.size() && fits.get(length);
  }

  /** With no count, only the players know that the game is over, and they then say so. */
  private boolean turnFits(NekoGame after) {
    return next == null
        || next.equals(after.turn().orElse(Observation.NOBODY))
        || (next.equals(Observation.NOBODY) && !after.isCounted());
  }
}
