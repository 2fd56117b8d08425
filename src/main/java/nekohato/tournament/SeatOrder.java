package nekohato.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.KuhnMunkresMinimalWeightBipartitePerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Gives people the seats that they have had least, and an early one after late ones. */
final class SeatOrder {
  private static final int FIRST_SEAT_AGAIN = 3000;
  private static final int SAME_SEAT_AGAIN = 1000;

  private SeatOrder() {}

  static List<List<Integer>> rotated(List<List<List<Integer>>> past, List<List<Integer>> round) {
    var had = new HashMap<Integer, List<Integer>>();
    past.stream()
        .flatMap(List::stream)
        .forEach(
            table -> {
              for (int seat = 0; seat < table.size(); seat++) {
                had.computeIfAbsent(table.get(seat), number -> new ArrayList<>()).add(seat);
              }
            });
    return round.stream()
        .map(table -> past.isEmpty() ? List.copyOf(table) : assign(table, had))
        .toList();
  }

  /** Vertices below the table's size are seats, and the others its people. */
  private static List<Integer> assign(List<Integer> table, Map<Integer, List<Integer>> had) {
    int size = table.size();
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    IntStream.range(0, 2 * size).forEach(graph::addVertex);
    for (int person = 0; person < size; person++) {
      List<Integer> seats = had.getOrDefault(table.get(person), List.of());
      double lateness = seats.stream().mapToDouble(seat -> 2 * seat - (size - 1)).sum();
      for (int seat = 0; seat < size; seat++) {
        double again =
            Collections.frequency(seats, seat) * (seat == 0 ? FIRST_SEAT_AGAIN : SAME_SEAT_AGAIN);
        graph.setEdgeWeight(
            graph.addEdge(seat, size + person), again + Math.abs(lateness + 2 * seat - (size - 1)));
      }
    }
    return new KuhnMunkresMinimalWeightBipartitePerfectMatching<>(
            graph, range(0, size), range(size, 2 * size))
        .getMatching().getEdges().stream()
            .sorted(Comparator.comparing(graph::getEdgeSource))
            .map(edge -> table.get(graph.getEdgeTarget(edge) - size))
            .toList();
  }

  private static Set<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().collect(Collectors.toSet());
  }
}
