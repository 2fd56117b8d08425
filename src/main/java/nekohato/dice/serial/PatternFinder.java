package nekohato.dice.serial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nekohato.dice.serial.TaughtPattern.Slot;

/** Works out a device's pattern from a few throws whose faces the host has told us. */
public record PatternFinder(List<Example> examples) {
  /** With fewer, some counter in the line would too often match the faces by chance. */
  private static final int FEWEST_THROWS = 3;

  private static final int MOST_NUMBERS = 12;

  /** The lines that one throw printed, and the one or two faces that came up. */
  public record Example(List<String> lines, List<Integer> faces) {}

  /** Whether the throws are enough, and different enough, to tell a face from another number. */
  public boolean isEnough() {
    if (examples.size() < FEWEST_THROWS) {
      return false;
    }
    List<List<Integer>> dice = new ArrayList<>();
    for (int die = 0; die < dice(); die++) {
      dice.add(facesOf(die));
    }
    return dice.stream().allMatch(faces -> faces.stream().distinct().count() > 1)
        && dice.stream().distinct().count() == dice.size();
  }

  /** The plainest pattern that explains every throw so far. */
  public Optional<TaughtPattern> pattern() {
    if (examples.isEmpty() || examples.stream().anyMatch(it -> it.faces.size() != dice())) {
      return Optional.empty();
    }
    return Stream.of(false, true)
        .flatMap(settles -> Stream.of(0, 1).flatMap(offset -> pattern(offset, settles).stream()))
        .findFirst();
  }

  private Optional<TaughtPattern> pattern(int offset, boolean settles) {
    List<Slot> slots = new ArrayList<>();
    for (int die = 0; die < dice(); die++) {
      int which = die;
      candidates()
          .filter(slot -> examples.stream().allMatch(it -> fits(slot, it, which, offset, settles)))
          .findFirst()
          .ifPresent(slots::add);
    }
    return slots.size() == dice()
        ? Optional.of(new TaughtPattern(slots, offset, settles))
        : Optional.empty();
  }

  /** Every number of the first throw's lines: on its own first, then marked by another. */
  private Stream<Slot> candidates() {
    List<Slot> plain = new ArrayList<>();
    List<Slot> marked = new ArrayList<>();
    for (String line : examples.get(0).lines) {
      String shape = TaughtPattern.shapeOf(line);
      List<String> numbers = TaughtPattern.numbersOf(line);
      int count = Math.min(numbers.size(), MOST_NUMBERS);
      for (int position = 0; position < count; position++) {
        plain.add(new Slot(shape, position, -1, ""));
        // A label comes before what it labels.
        if (position > 0) {
          marked.add(new Slot(shape, position, position - 1, numbers.get(position - 1)));
        }
      }
    }
    return Stream.concat(plain.stream(), marked.stream()).distinct();
  }

  private static boolean fits(Slot slot, Example example, int die, int offset, boolean settles) {
    List<Integer> read =
        example.lines.stream()
            .flatMap(line -> slot.number(line).stream())
            .map(number -> TaughtPattern.face(number, offset))
            .toList();
    return !read.isEmpty()
        && read.stream()
            .skip(settles ? read.size() - 1 : 0)
            .allMatch(example.faces.get(die)::equals);
  }

  private int dice() {
    return examples.get(0).faces.size();
  }

  private List<Integer> facesOf(int die) {
    return examples.stream().flatMap(it -> it.faces.stream().skip(die).limit(1)).toList();
  }
}
