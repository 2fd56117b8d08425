package nekohato.table;

import static nekohato.table.TableException.Reason.NOTHING_TO_REDO;
import static nekohato.table.TableException.Reason.NOTHING_TO_TAKE_BACK;
import static nekohato.table.TableException.Reason.NOTHING_TO_UNDO;
import static nekohato.table.TableException.Reason.NOT_YOUR_MOVE;
import static nekohato.table.TableException.Reason.NOT_YOUR_SEAT;
import static nekohato.table.TableException.Reason.RECORD_FULL;
import static nekohato.table.TableException.Reason.REFEREE_ONLY;

import java.util.List;
import nekohato.game.Game;
import nekohato.game.Move;
import nekohato.game.Verdict;
import nekohato.record.GameRecord;
import nekohato.table.Change.Kind;
import org.jspecify.annotations.Nullable;

/** What a request would do to a table, judged against a snapshot and not yet stored. */
record Proposal(Kind kind, Game game, @Nullable Move move, @Nullable TableOptions options) {

  static Proposal move(Snapshot now, Role role, Verdict verdict) {
    Move move = verdict.move();
    boolean ruling = move.kind() == Move.Kind.RULING;
    if (!role.mayEnter(move)) {
      throw new TableException(ruling ? REFEREE_ONLY : NOT_YOUR_SEAT);
    }
    Game next = accepted(verdict);
    if (now.moves().size() >= GameRecord.MAX_MOVES) {
      throw new TableException(RECORD_FULL);
    }
    return new Proposal(ruling ? Kind.RULING : Kind.MOVE, next, move, null);
  }

  static Proposal undo(Snapshot now) {
    return withoutLastMove(now, Kind.UNDO);
  }

  static Proposal takeBack(Snapshot now, Role role) {
    Change entered = now.ledger().sheet().entered();
    if (entered == null) {
      throw new TableException(NOTHING_TO_TAKE_BACK);
    }
    if (!role.mayTakeBack(entered)) {
      throw new TableException(NOT_YOUR_MOVE);
    }
    return withoutLastMove(now, Kind.TAKEBACK);
  }

  static Proposal redo(Snapshot now) {
    String move = now.nextRedo().orElseThrow(() -> new TableException(NOTHING_TO_REDO));
    Verdict verdict = now.game().play(move);
    return new Proposal(Kind.REDO, accepted(verdict), verdict.move(), null);
  }

  /** A change to the table that leaves its game alone. */
  static Proposal aside(Snapshot now, Kind kind, @Nullable TableOptions options) {
    return new Proposal(kind, now.game(), null, options);
  }

  static Game accepted(Verdict verdict) {
    if (verdict instanceof Verdict.Refused refused) {
      throw new RefusedException(refused.refusal(), 0);
    }
    return ((Verdict.Accepted) verdict).game();
  }

  Change change(Snapshot now, Request request, String asked) {
    return new Change(
        kind,
        request.role().name(),
        request.by(),
        request.key(),
        request.key() == null ? null : asked,
        move == null ? null : move.text(),
        move == null ? null : move.seat(),
        request.note(),
        options,
        now.runningMillis(),
        now.game().turn().orElse(null));
  }

  private static Proposal withoutLastMove(Snapshot now, Kind kind) {
    String last = now.lastMove().orElseThrow(() -> new TableException(NOTHING_TO_UNDO));
    List<Game> games = now.games();
    Game before = games.get(games.size() - 2);
    return new Proposal(kind, before, before.play(last).move(), null);
  }
}
