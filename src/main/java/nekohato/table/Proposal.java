package nekohato.table;

import static nekohato.table.TableException.Reason.NEEDS_CONSENT;
import static nekohato.table.TableException.Reason.NOTHING_TO_REDO;
import static nekohato.table.TableException.Reason.NOTHING_TO_TAKE_BACK;
import static nekohato.table.TableException.Reason.NOTHING_TO_UNDO;
import static nekohato.table.TableException.Reason.NOT_ASKED;
import static nekohato.table.TableException.Reason.NOT_INFERABLE;
import static nekohato.table.TableException.Reason.NOT_YOUR_MOVE;
import static nekohato.table.TableException.Reason.NOT_YOUR_SEAT;
import static nekohato.table.TableException.Reason.NO_HELP_AT_EVENTS;
import static nekohato.table.TableException.Reason.REFEREE_ONLY;
import static nekohato.table.TableException.Reason.RESULT_FINAL;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nekohato.game.Game;
import nekohato.game.Move;
import nekohato.game.Status;
import nekohato.game.Verdict;
import nekohato.table.MoveStack.Item;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.OptionsSet;
import nekohato.table.log.LogEntry.Played;
import nekohato.table.log.LogEntry.Redone;
import nekohato.table.log.LogEntry.Ruled;
import nekohato.table.log.LogEntry.Stamp;
import nekohato.table.log.LogEntry.StoredMove;
import nekohato.table.log.LogEntry.TakeBackAsked;
import nekohato.table.log.LogEntry.TakeBackDeclined;
import nekohato.table.log.LogEntry.Undone;
import org.jspecify.annotations.Nullable;

/**
 * What a request would do to a table, judged against a snapshot and not yet stored.
 *
 * @param previous the game before the last move, where it is at hand
 */
record Proposal(Function<Stamp, Change> change, Game game, @Nullable Game previous) {

  static Proposal move(Snapshot now, Role role, Verdict verdict) {
    Move move = verdict.move();
    requireOpenTo(role, now);
    requireAllowed(role, move, now.event().isPresent());
    Game next = accepted(verdict);
    return new Proposal(
        stamp ->
            move.kind() == Move.Kind.RULING
                ? new Ruled(stamp, stored(move))
                : new Played(stamp, List.of(stored(move)), false),
        next,
        now.game());
  }

  /** Turns and rolls of any seats, all or none. */
  static Proposal inferred(Snapshot now, Role role, List<String> texts) {
    requireOpenTo(role, now);
    List<StoredMove> moves = new ArrayList<>();
    Game previous = now.game();
    Game game = previous;
    for (String text : texts) {
      Verdict verdict = game.play(text);
      Move.Kind kind = verdict.move().kind();
      if (kind == Move.Kind.RULING || kind == Move.Kind.CONCESSION) {
        throw new TableException(NOT_INFERABLE);
      }
      moves.add(stored(verdict.move()));
      previous = game;
      game = accepted(verdict);
    }
    return new Proposal(stamp -> new Played(stamp, List.copyOf(moves), true), game, previous);
  }

  static Proposal undo(Snapshot now) {
    Item last = now.played().top().orElseThrow(() -> new TableException(NOTHING_TO_UNDO));
    return without(now, last.batch(), false);
  }

  static Proposal redo(Snapshot now) {
    String move = now.nextRedo().orElseThrow(() -> new TableException(NOTHING_TO_REDO));
    Verdict verdict = now.game().play(move);
    return new Proposal(
        stamp -> new Redone(stamp, stored(verdict.move())), accepted(verdict), now.game());
  }

  /** At an event's table a player only asks. */
  static Proposal takeBack(Snapshot now, Role role) {
    requireOpenTo(role, now);
    MoveStack upTo = now.takeBackTo().orElseThrow(() -> new TableException(NOTHING_TO_TAKE_BACK));
    Item entered = upTo.top().orElseThrow();
    if (!role.mayTakeBack(entered)) {
      throw new TableException(NOT_YOUR_MOVE);
    }
    if (now.event().isPresent() && !role.isReferee() && !role.equals(Role.DICE)) {
      return aside(now, TakeBackAsked::new);
    }
    return without(now, now.moveCount() - upTo.size() + entered.batch(), true);
  }

  /** Whoever asked may withdraw, but only somebody else can agree. */
  static Proposal answerTakeBack(Snapshot now, Role role, boolean accept) {
    String asker = now.takeBackAsked().orElseThrow(() -> new TableException(NOT_ASKED));
    if (!accept) {
      return aside(now, TakeBackDeclined::new);
    }
    if (role.name().equals(asker) || role.equals(Role.PLAYER)) {
      throw new TableException(NEEDS_CONSENT);
    }
    return without(now, now.played().top().orElseThrow().batch(), true);
  }

  /** For a move that was taken back on the real table, whoever entered it. */
  static Proposal seenTakenBack(Snapshot now) {
    if (now.event().isPresent()) {
      throw new TableException(NEEDS_CONSENT);
    }
    Game before = now.previous().orElseThrow(() -> new TableException(NOTHING_TO_TAKE_BACK));
    if (before.play(now.lastMove().orElseThrow()).move().kind() == Move.Kind.RULING) {
      throw new TableException(REFEREE_ONLY);
    }
    return without(now, 1, true);
  }

  static Proposal options(Snapshot now, TableOptions options) {
    if (now.event().isPresent() && (options.help() || options.hasOpponent())) {
      throw new TableException(NO_HELP_AT_EVENTS);
    }
    return aside(now, stamp -> new OptionsSet(stamp, options.stored()));
  }

  /** A change to the table that leaves its game alone. */
  static Proposal aside(Snapshot now, Function<Stamp, Change> change) {
    return new Proposal(change, now.game(), now.knownPrevious());
  }

  static Game accepted(Verdict verdict) {
    if (verdict instanceof Verdict.Refused refused) {
      throw new RefusedException(refused.refusal(), 0);
    }
    return ((Verdict.Accepted) verdict).game();
  }

  private static Proposal without(Snapshot now, int count, boolean takenBack) {
    int kept = now.moveCount() - count;
    Game before = now.gameAfter(kept);
    Move earliest = before.play(now.played().first(kept + 1).top().orElseThrow().text()).move();
    Map<String, Integer> drawn = now.game().draws();
    return new Proposal(
        stamp -> new Undone(stamp, stored(earliest), count, takenBack, drawn), before, null);
  }

  private static void requireOpenTo(Role role, Snapshot now) {
    if (now.event().isPresent() && now.game().status() == Status.FINISHED && !role.isReferee()) {
      throw new TableException(RESULT_FINAL);
    }
  }

  private static void requireAllowed(Role role, Move move, boolean anySeat) {
    if (!role.mayEnter(move, anySeat)) {
      throw new TableException(move.kind() == Move.Kind.RULING ? REFEREE_ONLY : NOT_YOUR_SEAT);
    }
  }

  private static StoredMove stored(Move move) {
    return new StoredMove(move.text(), move.kind() == Move.Kind.DECLARATION ? null : move.seat());
  }
}
