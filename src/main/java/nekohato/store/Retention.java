package nekohato.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which automatic backups stay: the latest few, and the first of each of the latest hours, days and
 * weeks that had any. Periods are counted, not aged, so a jump of the clock drops none.
 */
final class Retention {
  static final int LATEST = 5;

  private static final Map<Duration, Integer> PERIODS =
      Map.of(Duration.ofHours(1), 6, Duration.ofDays(1), 7, Duration.ofDays(7), 4);

  private Retention() {}

  static List<Path> surplus(List<Path> newestFirst) throws IOException {
    Set<Path> kept = new HashSet<>(newestFirst.subList(0, Math.min(LATEST, newestFirst.size())));
    for (Map.Entry<Duration, Integer> period : PERIODS.entrySet()) {
      Map<Long, Path> firsts = new LinkedHashMap<>();
      for (Path backup : newestFirst) {
        long madeAt = Files.getLastModifiedTime(backup).toMillis();
        firsts.put(Math.floorDiv(madeAt, period.getKey().toMillis()), backup);
      }
      firsts.values().stream().limit(period.getValue()).forEach(kept::add);
    }
    List<Path> surplus = new ArrayList<>(newestFirst);
    surplus.removeAll(kept);
    return surplus;
  }
}
