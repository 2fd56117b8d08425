package nekohato.dice.serial;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nekohato.game.Roll;

/**
 * Where one device's lines keep their faces.
 *
 * @param slots one for each die
 * @param offset 1 for a sketch that counts its faces from 0
 * @param settles whether other values go by before the one that counts
 */
public record TaughtPattern(List<Slot> slots, int offset, boolean settles) {
  private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\p{L}\\d])-)?\\d+(?:\\.\\d+)?");
  private static final Pattern GAP = Pattern.compile("\\{}");

  /**
   * One number of one kind of line.
   *
   * @param shape the line with {@code {}} for each number
   * @param position which of its numbers is the face, from 0
   * @param markAt which number tells this line from others of its shape, or -1
   * @param mark that number
   */
  record Slot(String shape, int position, int markAt, String mark) {
    /** The number in this slot, if the line is of its kind. */
    Optional<String> number(String line) {
      if (!shape.equals(shapeOf(line))) {
        return Optional.empty();
      }
      List<String> numbers = numbersOf(line);
      boolean marked = markAt < 0 || numbers.get(markAt).equals(mark);
      return marked ? Optional.of(numbers.get(position)) : Optional.empty();
    }

    String example() {
      int[] at = {-1};
      return GAP.matcher(shape)
          .replaceAll(gap -> ++at[0] == position ? "[1–6]" : at[0] == markAt ? mark : "…");
    }
  }

  /** For people: each kind of line, with a mark where the face is. */
  public List<String> examples() {
    return slots.stream().map(Slot::example).toList();
  }

  Optional<LineFaces> read(String line) {
    List<Integer> faces = new ArrayList<>();
    int die = 0;
    for (int at = 0; at < slots.size(); at++) {
      Optional<String> number = slots.get(at).number(line);
      if (number.isPresent()) {
        faces.add(face(number.get(), offset));
        die = at + 1;
      }
    }
    return faces.isEmpty() || !faces.stream().allMatch(Roll::isFace)
        ? Optional.empty()
        : Optional.of(new LineFaces(faces, faces.size() == slots.size() ? 0 : die, ""));
  }

  /** The stored form: a line for the whole, then one for each slot, with tabs between fields. */
  String write() {
    return Stream.concat(
            Stream.of(offset + "\t" + settles),
            slots.stream()
                .map(it -> it.position + "\t" + it.markAt + "\t" + it.mark + "\t" + it.shape))
        .collect(joining("\n"));
  }

  static TaughtPattern parse(String stored) {
    List<String[]> rows = stored.lines().map(line -> line.split("\t", -1)).toList();
    List<Slot> slots =
        rows.stream()
            .skip(1)
            .map(it -> new Slot(it[3], Integer.parseInt(it[0]), Integer.parseInt(it[1]), it[2]))
            .toList();
    String[] whole = rows.get(0);
    return new TaughtPattern(slots, Integer.parseInt(whole[0]), Boolean.parseBoolean(whole[1]));
  }

  /** Zero when the number is no small whole one. */
  static int face(String number, int offset) {
    return number.matches("0?\\d(\\.0+)?") ? (int) Double.parseDouble(number) + offset : 0;
  }

  static String shapeOf(String line) {
    String spaced = line.strip().replaceAll("\\s+", " ").replace("{}", "{ }");
    return NUMBER.matcher(spaced).replaceAll("{}");
  }

  static List<String> numbersOf(String line) {
    return NUMBER.matcher(line).results().map(MatchResult::group).toList();
  }
}
