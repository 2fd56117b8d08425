package nekohato.tournament;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How often each two people of a seating plan share a table. */
public record Meetings(Map<Set<Integer>, Integer> counts) {
  public static Meetings of(List<List<List<Integer>>> plan) {
    var counts = new HashMap<Set<Integer>, Integer>();
    plan.stream()
        .flatMap(List::stream)
        .forEach(
            table -> {
              for (int seat = 0; seat < table.size(); seat++) {
                for (int other : table.subList(0, seat)) {
                  counts.merge(Set.of(table.get(seat), other), 1, Integer::sum);
                }
              }
            });
    return new Meetings(counts);
  }

  public int repeats() {
    return counts.values().stream().mapToInt(count -> count - 1).sum();
  }

  public int most() {
    return counts.values().stream().mapToInt(count -> count).max().orElse(0);
  }
}
