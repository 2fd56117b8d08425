package nekohato.event;

import static nekohato.event.EventException.Reason.BAD_SWAP;
import static nekohato.event.EventException.Reason.REMATCH;
import static nekohato.event.EventException.Reason.SECOND_BYE;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * Two players changing places in a round. Two who have no table get a new one.
 *
 * @param tables the new seating of those that change, by number
 * @param byes all of the round's, afterwards
 */
record Swap(
    Round round, List<Match> replaced, Map<Integer, List<Integer>> tables, List<Integer> byes) {
  static Swap of(EventState event, Round round, int one, int other) {
    List<Integer> both = List.of(event.player(one).number(), event.player(other).number());
    List<Match> replaced =
        both.stream().flatMap(it -> round.matchOf(it).stream()).distinct().toList();
    if (one == other || (replaced.isEmpty() && !event.settings().inPairs())) {
      throw new EventException(BAD_SWAP);
    }
    if (replaced.isEmpty()) {
      List<Integer> byes = round.byes().stream().filter(it -> !both.contains(it)).toList();
      return new Swap(round, replaced, Map.of(round.matches().size() + 1, both), byes);
    }
    UnaryOperator<Integer> swapped =
        player -> player == one ? other : player == other ? one : player;
    var tables = new TreeMap<Integer, List<Integer>>();
    replaced.forEach(
        match -> tables.put(match.number(), match.players().stream().map(swapped).toList()));
    return new Swap(round, replaced, tables, round.byes().stream().map(swapped).toList());
  }

  /** Of a rematch or a second bye that the swap would make. */
  void warn(EventState event, EventRequest request, IntFunction<String> name) {
    if (!event.settings().inPairs()) {
      return;
    }
    List<Round> earlier = event.rounds().subList(0, round.number() - 1);
    for (List<Integer> pair : tables.values()) {
      if (replaced.stream().noneMatch(match -> match.players().containsAll(pair))
          && earlier.stream()
              .flatMap(it -> it.matches().stream())
              .anyMatch(match -> match.players().containsAll(pair))) {
        request.warn(REMATCH, name.apply(pair.get(0)), name.apply(pair.get(1)));
      }
    }
    for (int player : byes) {
      if (!event.settings().inRoundRobin()
          && !round.byes().contains(player)
          && earlier.stream().anyMatch(it -> it.byes().contains(player))) {
        request.warn(SECOND_BYE, name.apply(player));
      }
    }
  }
}
