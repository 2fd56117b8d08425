package nekohato.event;

import static nekohato.event.EventException.Reason.GAMES_RUNNING;
import static nekohato.event.EventException.Reason.ROUND_IN_USE;
import static nekohato.event.EventException.Reason.TABLE_IN_USE;
import static nekohato.event.EventException.Reason.WRONG_ROUND;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import nekohato.event.log.EventEntry;
import nekohato.event.log.EventEntry.Ended;
import nekohato.event.log.EventEntry.Reseated;
import nekohato.event.log.EventEntry.RoundStarted;
import nekohato.event.log.EventEntry.RoundUndone;
import nekohato.event.log.EventEntry.StoredMatch;
import nekohato.store.Write;
import nekohato.table.EventTable;
import nekohato.table.NewTable;
import nekohato.table.Table;

/** Starts, undoes and rearranges rounds. An entry and its tables share one commit. */
public final class RoundChanges {
  private final Event event;
  private final Event.Parts parts;

  RoundChanges(Event event, Event.Parts parts) {
    this.event = event;
    this.parts = parts;
  }

  /** Does nothing if that round has started. */
  public void start(EventRequest request, int round) {
    request.actor().requireReferee();
    event.inTurn(
        request,
        state -> {
          if (round < 1 || round > state.rounds().size() + 1) {
            throw new EventException(WRONG_ROUND);
          }
          if (round > state.rounds().size()) {
            if (round <= state.length()) {
              warnOfRunning(
                  request, state.unfinished().stream().filter(it -> it.round() == round - 1));
            }
            Schedule.Plan plan = Schedule.next(state, request);
            var tables = new TreeMap<Integer, List<Integer>>();
            plan.tables().forEach(players -> tables.put(tables.size() + 1, players));
            long at = System.currentTimeMillis();
            open(request, state, round, tables, made -> new RoundStarted(at, made, plan.byes()));
          }
        });
  }

  /** Does nothing if that round is gone. Games with moves stay in the history. */
  public void undo(EventRequest request, int number) {
    request.actor().requireOrganiser();
    event.inTurn(
        request,
        state -> {
          if (number != state.rounds().size() + 1) {
            Round round = latest(state, number);
            if (round.matches().stream().anyMatch(this::isInUse)) {
              request.warn(ROUND_IN_USE, number);
            }
            var entry = new RoundUndone();
            parts.tables().deleteAll(unplayed(round.matches()), event.appending(request, entry));
            event.appended(request, entry);
          }
        });
  }

  public void swap(EventRequest request, int number, int one, int other) {
    request.actor().requireReferee();
    event.inTurn(
        request,
        state -> {
          Round round = latest(state, number);
          var swap = Swap.of(state, round, one, other);
          for (Match match : swap.replaced()) {
            if (isInUse(match)) {
              request.warn(TABLE_IN_USE, match.number());
            }
          }
          swap.warn(state, request, player -> state.player(player).in(parts.roster()).name());
          open(request, state, number, swap.tables(), made -> new Reseated(made, swap.byes()));
          parts.tables().deleteAll(unplayed(swap.replaced()), Write.NOTHING);
        });
  }

  public void end(EventRequest request, boolean ended) {
    request.actor().requireOrganiser();
    event.inTurn(
        request,
        state -> {
          if (state.ended() != ended) {
            warnOfRunning(request, state.unfinished().stream().filter(match -> ended));
            event.append(request, new Ended(ended));
          }
        });
  }

  private void open(
      EventRequest request,
      EventState state,
      int round,
      Map<Integer, List<Integer>> tables,
      Function<List<StoredMatch>, EventEntry> entry) {
    List<NewTable> wanted = new ArrayList<>();
    tables.forEach(
        (number, players) -> {
          List<String> names =
              players.stream().map(it -> state.player(it).in(parts.roster()).name()).toList();
          wanted.add(state.settings().table(names).at(new EventTable(state.id(), round, number)));
        });
    List<Table> made =
        parts
            .tables()
            .createAll(
                wanted,
                ids -> {
                  List<StoredMatch> matches = matches(tables, ids);
                  return event.appending(request, entry.apply(matches)).and(seats(state, matches));
                });
    event.appended(request, entry.apply(matches(tables, made.stream().map(Table::id).toList())));
  }

  private static List<StoredMatch> matches(Map<Integer, List<Integer>> tables, List<String> ids) {
    Iterator<String> id = ids.iterator();
    List<StoredMatch> matches = new ArrayList<>();
    tables.forEach((number, players) -> matches.add(new StoredMatch(id.next(), number, players)));
    return List.copyOf(matches);
  }

  private Write seats(EventState state, List<StoredMatch> matches) {
    List<Write> writes = new ArrayList<>();
    for (StoredMatch match : matches) {
      for (int seat = 0; seat < match.players().size(); seat++) {
        String person = state.player(match.players().get(seat)).person();
        writes.add(parts.roster().assigning(match.id(), seat, person));
      }
    }
    return Write.all(writes);
  }

  private boolean isInUse(Match match) {
    return match.result() != null || match.report() != null || parts.games().hasMoves(match.id());
  }

  private List<String> unplayed(List<Match> matches) {
    return matches.stream().map(Match::id).filter(id -> !parts.games().hasMoves(id)).toList();
  }

  private static Round latest(EventState state, int number) {
    return state
        .latest()
        .filter(round -> round.number() == number)
        .orElseThrow(() -> new EventException(WRONG_ROUND));
  }

  private static void warnOfRunning(EventRequest request, Stream<Match> running) {
    List<Integer> numbers = running.map(Match::number).distinct().sorted().toList();
    if (!numbers.isEmpty()) {
      request.warn(GAMES_RUNNING, numbers.size(), numbers.stream().limit(12).toList());
    }
  }
}
