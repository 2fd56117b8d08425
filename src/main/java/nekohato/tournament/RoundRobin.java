package nekohato.tournament;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nekohato.tournament.Matchings.Edge;
import nekohato.tournament.Pairing.Pair;

/**
 * Pairs a round in which all meet all: by the Berger tables while the event has kept to them, and
 * after a late entry or a swap, as many of the games that are still owed as fit.
 */
final class RoundRobin {
  private static final double REST = 1e6;
  private static final double REST_PER_GAME_OWED = 1e3;

  private final Map<Integer, Card> cards;
  private final List<Integer> numbers;
  private final Attendance attendance;
  private final int cycle;

  private RoundRobin(Crosstable table, Attendance attendance) {
    this.attendance = attendance;
    cards = table.cardsSoFar();
    numbers = List.copyOf(cards.keySet());
    cycle = numbers.size() - 1 + numbers.size() % 2;
  }

  static Optional<Pairing> next(Crosstable table, Attendance attendance) {
    var robin = new RoundRobin(table, attendance);
    int round = table.roundsPaired();
    boolean isDouble = table.length() == 2 * robin.cycle;
    List<Pair> tables = List.of();
    if (round < robin.cycle * (isDouble ? 2 : 1)
        && IntStream.range(0, round).allMatch(robin::keptToBerger)) {
      tables =
          robin.berger(round).stream()
              .filter(pair -> attendance.now().containsAll(List.of(pair.first(), pair.second())))
              .toList();
    }
    if (tables.isEmpty()) {
      tables = robin.owedGames();
    }
    var resting = new HashSet<>(attendance.now());
    tables.forEach(pair -> resting.removeAll(Set.of(pair.first(), pair.second())));
    return tables.isEmpty()
        ? Optional.empty()
        : Optional.of(new Pairing(tables, resting.stream().sorted().toList()));
  }

  private List<Pair> berger(int round) {
    var tables = new ArrayList<Pair>();
    int half = (cycle + 1) / 2;
    int head = round % cycle * half % cycle;
    if (cycle < numbers.size()) {
      tables.add(pair(head, cycle, round % cycle % 2 == 1));
    }
    for (int step = 1; step < half; step++) {
      tables.add(pair((head + step) % cycle, (head - step + cycle) % cycle, false));
    }
    return round < cycle ? tables : tables.stream().map(Pair::swapped).toList();
  }

  private Pair pair(int one, int other, boolean swapped) {
    return new Pair(numbers.get(swapped ? other : one), numbers.get(swapped ? one : other));
  }

  private boolean keptToBerger(int round) {
    Set<Set<Integer>> planned =
        berger(round).stream()
            .map(pair -> Set.of(pair.first(), pair.second()))
            .collect(Collectors.toSet());
    return cards.values().stream()
        .filter(card -> card.round(round).opponent() != 0)
        .allMatch(card -> planned.contains(Set.of(card.number(), card.round(round).opponent())));
  }

  /** Everybody has a twin to rest with, and twins pair off freely, so a perfect matching exists. */
  private List<Pair> owedGames() {
    List<Contender> field =
        Contender.field(cards, attendance.now()).stream()
            .filter(contender -> !contender.isNobody())
            .toList();
    int size = field.size();
    var edges = new ArrayList<Edge>();
    for (int i = 0; i < size; i++) {
      Contender one = field.get(i);
      long owed = field.stream().filter(other -> owes(one, other)).count();
      edges.add(new Edge(i, size + i, REST + REST_PER_GAME_OWED * owed));
      for (int j = i + 1; j < size; j++) {
        if (owes(one, field.get(j))) {
          edges.add(new Edge(i, j, Math.abs(one.balance() + field.get(j).balance())));
          edges.add(new Edge(size + i, size + j, 0));
        }
      }
    }
    var tables = new ArrayList<Pair>();
    for (Edge edge : new Matchings(2 * size, edges).next().orElseThrow()) {
      if (edge.lower() < size) {
        tables.add(
            PairCosts.withSides(field.get(edge.upper()), field.get(edge.lower()), tables.size()));
      }
    }
    return List.copyOf(tables);
  }

  private static boolean owes(Contender one, Contender other) {
    return one.mayMeet(other) && !one.forfeits().contains(other.number());
  }
}
