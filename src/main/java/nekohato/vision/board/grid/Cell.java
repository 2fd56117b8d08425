package nekohato.vision.board.grid;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A place on a grid, counted from 1 and written {@code row-column}. */
public record Cell(int row, int column) implements Comparable<Cell> {
  private static final Pattern NAME = Pattern.compile("([1-9][0-9]{0,3})-([1-9][0-9]{0,3})");
  private static final Comparator<Cell> ORDER =
      Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

  /** Every cell of a grid, row by row. */
  public static List<Cell> all(int rows, int columns) {
    return IntStream.range(0, rows * columns)
        .mapToObj(i -> new Cell(i / columns + 1, i % columns + 1))
        .toList();
  }

  public static Optional<Cell> parse(String name) {
    Matcher parts = NAME.matcher(name);
    return parts.matches()
        ? Optional.of(new Cell(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  @Override
  public int compareTo(Cell other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return row + "-" + column;
  }
}
