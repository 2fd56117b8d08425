package nekohato.web.events;

import java.util.List;
import nekohato.event.Event;
import nekohato.event.EventSettings;
import nekohato.event.EventState;
import nekohato.event.Match;
import nekohato.event.Player;
import nekohato.event.Result;
import nekohato.event.Round;
import nekohato.event.Scoreboard;
import nekohato.people.Person;
import nekohato.people.Roster;
import org.jspecify.annotations.Nullable;

/** An event as everybody may see it. It never holds a token. */
record EventView(
    String id,
    long revision,
    long createdAt,
    String status,
    EventSettings settings,
    int length,
    List<String> seats,
    List<PlayerView> players,
    List<List<Integer>> apart,
    @Nullable RoundView round,
    long elapsedMillis,
    List<MatchView> unfinished,
    List<String> tieBreaks,
    List<LineView> standings,
    boolean readOnly) {
  record PlayerView(
      int number,
      String name,
      String note,
      String person,
      boolean present,
      boolean claimed,
      List<Integer> roundsOff) {
    static PlayerView of(Player player, Person person) {
      return new PlayerView(
          player.number(),
          person.name(),
          person.note(),
          person.id(),
          player.present(),
          player.claim() != null,
          player.roundsOff().keySet().stream().sorted().toList());
    }
  }

  record RoundView(int number, List<MatchView> tables, List<Integer> byes) {
    static RoundView of(Event event, EventState state, Round round) {
      List<MatchView> tables =
          round.matches().stream().map(match -> MatchView.of(event, state, match)).toList();
      return new RoundView(round.number(), tables, round.byes());
    }
  }

  record CallView(long id, int by) {}

  record MatchView(
      String id,
      int round,
      int number,
      List<Integer> players,
      String state,
      @Nullable Result result,
      Match.@Nullable Report report,
      @Nullable CallView call) {
    static MatchView of(Event event, EventState state, Match match) {
      Match.Call call = match.call();
      return new MatchView(
          match.id(),
          match.round(),
          match.number(),
          match.players(),
          state(event, state, match),
          match.result(),
          match.result() == null ? match.report() : null,
          call == null ? null : new CallView(call.id(), call.by()));
    }

    private static String state(Event event, EventState state, Match match) {
      if (match.call() != null) {
        return "calling";
      }
      if (match.result() != null) {
        return "finished";
      }
      if (match.report() != null) {
        return "reported";
      }
      return event.isSlow(state, match) ? "slow" : "playing";
    }
  }

  record LineView(int rank, int player, double points, List<Double> tieBreaks) {}

  static EventView of(Event event, Roster roster) {
    EventState state = event.now();
    Scoreboard board = Scoreboard.of(state);
    int largest = state.matches().mapToInt(match -> match.players().size()).max().orElse(0);
    return new EventView(
        state.id(),
        state.revision(),
        state.createdAt(),
        state.status(),
        state.settings(),
        state.length(),
        state.settings().seats(largest),
        state.players().stream().map(player -> PlayerView.of(player, player.in(roster))).toList(),
        state.apart(),
        state.latest().map(round -> RoundView.of(event, state, round)).orElse(null),
        state.latest().map(round -> event.elapsed(round).toMillis()).orElse(0L),
        state
            .matches()
            .filter(match -> match.round() < state.rounds().size())
            .filter(match -> match.result() == null || match.call() != null)
            .map(match -> MatchView.of(event, state, match))
            .toList(),
        board.tieBreaks(),
        board.lines().stream()
            .map(line -> new LineView(line.rank(), line.player(), line.points(), line.tieBreaks()))
            .toList(),
        event.isReadOnly());
  }
}
