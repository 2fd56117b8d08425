package nekohato.dice.serial;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Readings that came close together, and the throws that they add up to. Times are nanoseconds. */
final class Burst {
  /** Two lines that a sketch prints with no delay between them, at 9600 baud. */
  private static final long BACK_TO_BACK = Duration.ofMillis(60).toNanos();

  /** No eye could follow an animation with less time a frame. */
  private static final long SHORTEST_FRAME = Duration.ofMillis(15).toNanos();

  private static final int FEWEST_FRAMES = 3;
  private static final int MOST_LINES = 16;

  private record Line(LineFaces reading, String text, long at, long number) {}

  /** The latest lines under each label. */
  private final Map<String, List<Line>> labels = new LinkedHashMap<>();

  private final long start;
  private long end;
  private long changed;
  private long count;
  private boolean moved;
  private boolean lastOnly;

  Burst(long now) {
    start = now;
    end = now;
    changed = now;
  }

  void add(LineFaces reading, String text, long now) {
    if (labels.size() == MOST_LINES && !labels.containsKey(reading.label())) {
      labels.remove(labels.keySet().iterator().next());
    }
    List<Line> lines = labels.computeIfAbsent(reading.label(), label -> new ArrayList<>());
    if (lines.isEmpty() || !last(lines).reading.equals(reading)) {
      changed = now;
      moved |= !lines.isEmpty();
    }
    if (lines.size() == MOST_LINES) {
      lines.remove(0);
      lastOnly = true;
    }
    lines.add(new Line(reading, text, now, count++));
    end = now;
  }

  /** The sketch has said, or we were taught, that only the last value counts. */
  void keepLastOnly() {
    lastOnly = true;
  }

  void extendTo(long now) {
    end = now;
    changed = now;
  }

  long start() {
    return start;
  }

  long end() {
    return end;
  }

  /** When a label last showed new faces. */
  long changed() {
    return changed;
  }

  /** Whether faces went by before it settled, which is a throw even onto the same face. */
  boolean isAnimation() {
    return moved && labels.values().stream().anyMatch(this::isStream);
  }

  /** Whether the sketch kept printing with no throw to report. */
  boolean isRepetition() {
    return !moved && labels.values().stream().anyMatch(this::isStream);
  }

  List<List<Integer>> throwsMade() {
    List<LineFaces> readings =
        labels.values().stream()
            .flatMap(lines -> counted(lines).stream())
            .sorted(Comparator.comparingLong(Line::number))
            .map(Line::reading)
            .filter(reading -> reading.die() <= 2)
            .toList();
    if (readings.size() == 2 && readings.get(0).die() == 2 && readings.get(1).die() == 1) {
      // A stream was cut between its two dice.
      readings = List.of(readings.get(1), readings.get(0));
    }
    var made = new ArrayList<List<Integer>>();
    for (int i = 0; i < readings.size(); i++) {
      LineFaces reading = readings.get(i);
      if (reading.die() == 2 && i > 0 && readings.get(i - 1).die() == 1) {
        made.set(
            made.size() - 1, List.of(readings.get(i - 1).faces().get(0), reading.faces().get(0)));
      } else {
        made.add(reading.faces());
      }
    }
    return made;
  }

  private List<Line> counted(List<Line> lines) {
    if (isStream(lines)) {
      return List.of(last(lines));
    }
    if (isDouble(lines)) {
      return lines;
    }
    var changes = new ArrayList<Line>();
    for (Line line : lines) {
      if (changes.isEmpty() || !last(changes).reading.equals(line.reading)) {
        changes.add(line);
      }
    }
    return changes;
  }

  private boolean isStream(List<Line> lines) {
    long span = last(lines).at - lines.get(0).at;
    return lastOnly
        || (lines.size() >= FEWEST_FRAMES && span >= SHORTEST_FRAME * (lines.size() - 1));
  }

  /** Two dice under one label. Two ways to say one throw differ in their words. */
  private static boolean isDouble(List<Line> lines) {
    return lines.size() == 2
        && lines.get(0).reading.faces().size() == 1
        && lines.get(0).text.equals(last(lines).text)
        && last(lines).at - lines.get(0).at < BACK_TO_BACK;
  }

  private static Line last(List<Line> lines) {
    return lines.get(lines.size() - 1);
  }
}
