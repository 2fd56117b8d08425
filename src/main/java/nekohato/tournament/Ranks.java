package nekohato.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Numbers the lines of a table of standings. */
final class Ranks {
  private Ranks() {}

  /** Best first. Lines that are level keep their order and share a rank. */
  static <T> List<T> of(
      Stream<T> lines, Comparator<T> worstFirst, BiFunction<T, Integer, T> ranked) {
    List<T> sorted = lines.sorted(worstFirst.reversed()).toList();
    var result = new ArrayList<T>();
    int rank = 1;
    for (int i = 0; i < sorted.size(); i++) {
      if (i > 0 && worstFirst.compare(sorted.get(i - 1), sorted.get(i)) != 0) {
        rank = i + 1;
      }
      result.add(ranked.apply(sorted.get(i), rank));
    }
    return List.copyOf(result);
  }
}
