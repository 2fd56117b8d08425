package nekohato.neko;

/** A place that a move can name, counted from 1. It may lie off the board. */
public record Cell(int row, int column) implements Comparable<Cell> {
  public Cell toward(Direction direction) {
    return switch (direction) {
      case N -> new Cell(row - 1, column);
      case E -> new Cell(row, column + 1);
      case S -> new Cell(row + 1, column);
      case W -> new Cell(row, column - 1);
    };
  }

  @Override
  public int compareTo(Cell other) {
    return row == other.row
        ? Integer.compare(column, other.column)
        : Integer.compare(row, other.row);
  }

  @Override
  public String toString() {
    return row + "-" + column;
  }
}
