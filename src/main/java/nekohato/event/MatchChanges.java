package nekohato.event;

import static nekohato.event.EventException.Reason.GAME_FINISHED;
import static nekohato.event.EventException.Reason.NOT_YOUR_TABLE;
import static nekohato.event.EventException.Reason.OWN_REPORT;
import static nekohato.event.EventException.Reason.REPORT_CHANGED;
import static nekohato.event.EventException.Reason.RESULT_FINAL;

import java.util.Optional;
import java.util.function.Consumer;
import nekohato.event.log.EventEntry.Answered;
import nekohato.event.log.EventEntry.Called;
import nekohato.event.log.EventEntry.Decided;
import nekohato.event.log.EventEntry.Reopened;
import nekohato.event.log.EventEntry.ReportRejected;
import nekohato.event.log.EventEntry.Reported;
import nekohato.game.Status;
import nekohato.table.Table;
import nekohato.table.Tables;

/** Results and calls at one table. Its clock is paused before a request is answered. */
public final class MatchChanges {
  private final Event event;
  private final Tables tables;
  private final String id;

  MatchChanges(Event event, Tables tables, String id) {
    this.event = event;
    this.tables = tables;
    this.id = id;
  }

  /** A referee's word stands. A player's waits, unless an opponent has said the same. */
  public void report(EventRequest request, Result result) {
    Actor actor = request.actor();
    inTurn(
        request,
        match -> {
          Match.Report earlier = match.report();
          Result standing = match.result();
          if (actor.isReferee()) {
            decide(request, result);
          } else if (standing != null) {
            if (!standing.agreesWith(result)) {
              throw new EventException(RESULT_FINAL);
            }
          } else if (earlier != null
              && earlier.by() != actor.player()
              && earlier.result().agreesWith(result)) {
            decide(request, result.scores().isEmpty() ? earlier.result() : result);
          } else {
            event.append(request, new Reported(id, actor.player(), result.stored(Result.PLAYERS)));
          }
        });
  }

  public void confirm(EventRequest request, long report, boolean accept) {
    inTurn(
        request,
        match -> {
          Match.Report word = match.report();
          if (word == null || word.id() != report || match.result() != null) {
            throw new EventException(REPORT_CHANGED);
          }
          if (!accept) {
            event.append(request, new ReportRejected(id));
          } else if (word.by() == request.actor().player()) {
            throw new EventException(OWN_REPORT);
          } else {
            decide(request, word.result());
          }
        });
  }

  public void reopen(EventRequest request) {
    request.actor().requireReferee();
    inTurn(
        request,
        match -> {
          if (match.decided() != null) {
            event.append(request, new Reopened(id));
            running().ifPresent(table -> table.pause(match.call() != null, null));
          } else if (match.played() != null) {
            throw new EventException(GAME_FINISHED);
          }
        });
  }

  public void call(EventRequest request) {
    if (request.actor().isReferee()) {
      throw new EventException(NOT_YOUR_TABLE);
    }
    inTurn(
        request,
        match -> {
          if (match.call() == null) {
            Optional<Table> table = running().filter(it -> !it.now().options().paused());
            event.append(request, new Called(id, request.actor().player(), table.isPresent()));
          }
        });
    // A retry gets here too, in case the service stopped between the entry and the pause.
    event.inTurn(
        EventRequest.by(Actor.REFEREE),
        state -> {
          if (state.match(id).call() != null) {
            running().ifPresent(table -> table.pause(true, null));
          }
        });
  }

  public void answer(EventRequest request, boolean resume) {
    inTurn(
        request,
        match -> {
          Match.Call call = match.call();
          if (call != null) {
            request.actor().requireRefereeOr(call.by());
            // The clock first: a call that outlives a kill is noticed, and a stopped clock is not.
            if (call.paused()
                && match.decided() == null
                && (resume || !request.actor().isReferee())) {
              table().ifPresent(table -> table.pause(false, null));
            }
            event.append(request, new Answered(id));
          }
        });
  }

  private void decide(EventRequest request, Result result) {
    String source = request.actor().isReferee() ? Result.REFEREE : Result.PLAYERS;
    event.append(request, new Decided(id, result.stored(source)));
    running().filter(table -> table.now().timers().running()).ifPresent(it -> it.pause(true, null));
  }

  private Optional<Table> table() {
    return tables.find(id).filter(table -> table.now().readOnly().isEmpty());
  }

  private Optional<Table> running() {
    return table().filter(table -> table.now().game().status() != Status.FINISHED);
  }

  private void inTurn(EventRequest request, Consumer<Match> change) {
    event.inTurn(
        request,
        state -> {
          Match match = state.match(id);
          request.actor().requireAt(match);
          change.accept(match);
        });
  }
}
