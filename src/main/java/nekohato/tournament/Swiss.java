package nekohato.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import nekohato.tournament.Matchings.Edge;

/** Pairs a Swiss round: the cheapest matching after which the event can still be completed. */
final class Swiss {
  /** A large field first tries only the opponents that are this near to the ideal one. */
  private static final int NEAR = 6;

  /** If those do not do, it adds so many from all over the field, and only then everybody. */
  private static final int FAR = 30;

  private static final int MOST_MATCHINGS = 60;

  private final List<Contender> field;
  private final List<Contender> laterField;
  private final PairCosts costs;

  private Swiss(Map<Integer, Card> cards, Attendance attendance) {
    field = Contender.field(cards, attendance.now());
    laterField = Contender.field(cards, attendance.later());
    costs = new PairCosts(field, attendance);
  }

  static Optional<Pairing> next(Crosstable table, Attendance attendance) {
    var swiss = new Swiss(table.cardsSoFar(), attendance);
    return swiss.choose(table.length() - table.roundsPaired() - 1).map(swiss::pairing);
  }

  private Optional<List<Edge>> choose(int roundsAfter) {
    if (field.size() > Lookahead.MOST_PLAYERS || laterField.size() > Lookahead.MOST_PLAYERS) {
      return shortcut(field.size()).or(() -> shortcut(field.size() / FAR)).or(this::cheapest);
    }
    // When the whole event cannot be played, as much of it as can be is kept open.
    for (int rounds = Math.min(roundsAfter, laterField.size() - 1); rounds > 0; rounds--) {
      Optional<List<Edge>> round = leaving(rounds);
      if (round.isPresent()) {
        return round;
      }
    }
    return cheapest();
  }

  private Optional<List<Edge>> cheapest() {
    return new Matchings(field.size(), edges(1)).next();
  }

  private Optional<List<Edge>> shortcut(int stride) {
    return new Matchings(field.size(), edges(stride))
        .next()
        .filter(round -> round.stream().noneMatch(edge -> PairCosts.isGrave(edge.cost())));
  }

  private Optional<List<Edge>> leaving(int rounds) {
    boolean samePeople = field.equals(laterField);
    Optional<int[]> schedule =
        Lookahead.schedule(openAfter(List.of()), samePeople ? rounds + 1 : rounds);
    if (schedule.isEmpty()) {
      return Optional.empty();
    }
    var matchings = new Matchings(field.size(), edges(1));
    for (int tried = 0; tried < MOST_MATCHINGS; tried++) {
      Optional<List<Edge>> round = matchings.next();
      if (round.isEmpty() || canGoOn(openAfter(round.get()), rounds)) {
        return round;
      }
    }
    return schedule
        .filter(any -> samePeople)
        .map(
            opponents ->
                IntStream.range(0, opponents.length)
                    .filter(place -> place < opponents[place])
                    .mapToObj(place -> edge(place, opponents[place]))
                    .toList());
  }

  private static boolean canGoOn(long[] open, int rounds) {
    int fewest = Arrays.stream(open).mapToInt(Long::bitCount).min().orElse(0);
    return Lookahead.isCertain(open.length, fewest, rounds)
        || Lookahead.schedule(open, rounds).isPresent();
  }

  /** Who of the later field may still meet whom, once this round is played. */
  private long[] openAfter(List<Edge> round) {
    var opponents = new HashMap<Integer, Integer>();
    for (Edge edge : round) {
      opponents.put(field.get(edge.upper()).number(), field.get(edge.lower()).number());
      opponents.put(field.get(edge.lower()).number(), field.get(edge.upper()).number());
    }
    long[] open = new long[laterField.size()];
    for (int i = 0; i < open.length; i++) {
      Contender one = laterField.get(i);
      for (int j = 0; j < open.length; j++) {
        Contender other = laterField.get(j);
        if (one.mayMeet(other) && opponents.getOrDefault(one.number(), -1) != other.number()) {
          open[i] |= 1L << j;
        }
      }
    }
    return open;
  }

  /** The pairs that are near the ideal, and one in {@code stride} of the others. */
  private List<Edge> edges(int stride) {
    var edges = new ArrayList<Edge>();
    for (int upper = 0; upper < field.size(); upper++) {
      for (int lower = upper + 1; lower < field.size(); lower++) {
        int distance = lower - upper;
        boolean near =
            distance <= NEAR
                || Math.abs(distance - costs.fold(upper)) <= NEAR
                || field.get(lower).isNobody();
        if ((near || (upper * 31 + lower) % stride == 0)
            && field.get(upper).mayMeet(field.get(lower))) {
          edges.add(edge(upper, lower));
        }
      }
    }
    return edges;
  }

  private Edge edge(int upper, int lower) {
    return new Edge(upper, lower, costs.of(upper, lower));
  }

  private Pairing pairing(List<Edge> round) {
    var tables = new ArrayList<Pairing.Pair>();
    var bye = new ArrayList<Integer>();
    for (Edge edge : round) {
      Contender upper = field.get(edge.upper());
      Contender lower = field.get(edge.lower());
      if (lower.isNobody()) {
        bye.add(upper.number());
      } else {
        tables.add(PairCosts.withSides(upper, lower, tables.size()));
      }
    }
    return new Pairing(List.copyOf(tables), List.copyOf(bye));
  }
}
