package nekohato.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jspecify.annotations.Nullable;

/** The perfect matchings of a graph, cheapest first, by Murty's partition. */
final class Matchings {
  /** Two vertices, the smaller first. */
  record Edge(int upper, int lower, double cost) {}

  /**
   * The cheapest of the matchings that have all of {@code fixed} and otherwise use {@code free}.
   */
  private record Branch(List<Edge> fixed, List<Edge> free, List<Edge> chosen, double cost) {}

  private final int size;
  private final PriorityQueue<Branch> branches =
      new PriorityQueue<>(Comparator.comparingDouble(Branch::cost));
  private @Nullable Branch latest;

  Matchings(int size, List<Edge> edges) {
    this.size = size;
    solve(List.of(), edges);
  }

  /** The next matching, in the order of its upper vertices. */
  Optional<List<Edge>> next() {
    if (latest != null) {
      split(latest);
    }
    latest = branches.poll();
    return Optional.ofNullable(latest)
        .map(
            branch ->
                Stream.concat(branch.fixed().stream(), branch.chosen().stream())
                    .sorted(Comparator.comparingInt(Edge::upper))
                    .toList());
  }

  private void split(Branch branch) {
    var fixed = new ArrayList<>(branch.fixed());
    var free = new ArrayList<>(branch.free());
    for (Edge edge : branch.chosen()) {
      free.remove(edge);
      solve(List.copyOf(fixed), List.copyOf(free));
      fixed.add(edge);
      free.removeIf(other -> touches(other, edge.upper()) || touches(other, edge.lower()));
    }
  }

  private static boolean touches(Edge edge, int vertex) {
    return edge.upper() == vertex || edge.lower() == vertex;
  }

  private void solve(List<Edge> fixed, List<Edge> free) {
    Graph<Integer, Edge> graph = new SimpleWeightedGraph<>(null, null);
    for (Edge edge : free) {
      graph.addVertex(edge.upper());
      graph.addVertex(edge.lower());
      graph.addEdge(edge.upper(), edge.lower(), edge);
      graph.setEdgeWeight(edge, edge.cost());
    }
    // The weighted algorithm takes a perfect matching for granted.
    if (graph.vertexSet().size() + 2 * fixed.size() != size
        || !new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
      return;
    }
    List<Edge> chosen =
        new KolmogorovWeightedPerfectMatching<>(graph)
            .getMatching().getEdges().stream()
                .sorted(Comparator.comparingInt(Edge::upper))
                .toList();
    double cost = Stream.concat(fixed.stream(), chosen.stream()).mapToDouble(Edge::cost).sum();
    branches.add(new Branch(fixed, free, chosen, cost));
  }
}
