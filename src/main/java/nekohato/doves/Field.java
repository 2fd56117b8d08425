package nekohato.doves;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of cells, its edges included. */
public record Field(int top, int left, int bottom, int right) {
  /** The most rows, and the most columns, that the doves may span. */
  public static final int SPAN = 4;

  static Field around(List<PlacedDove> doves) {
    Cell first = doves.get(0).cell();
    var field = new Field(first.row(), first.column(), first.row(), first.column());
    for (PlacedDove placed : doves) {
      field = field.stretchedTo(placed.cell());
    }
    return field;
  }

  /** Whether there is a wall above and below. */
  public boolean rowsWalled() {
    return rows() >= SPAN;
  }

  /** Whether there is a wall to the left and to the right. */
  public boolean columnsWalled() {
    return columns() >= SPAN;
  }

  int rows() {
    return bottom - top + 1;
  }

  int columns() {
    return right - left + 1;
  }

  boolean fits() {
    return rows() <= SPAN && columns() <= SPAN;
  }

  /** For a cell in the field or next to it. */
  boolean isWall(Cell cell) {
    return !stretchedTo(cell).fits();
  }

  /** The field and the ring around it: everywhere that a dove could touch another. */
  List<Cell> cellsInReach() {
    List<Cell> cells = new ArrayList<>();
    for (int row = top - 1; row <= bottom + 1; row++) {
      for (int column = left - 1; column <= right + 1; column++) {
        cells.add(new Cell(row, column));
      }
    }
    return cells;
  }

  /** The doves on the edges that are too far apart. */
  List<PlacedDove> outermost(List<PlacedDove> doves) {
    return doves.stream().filter(placed -> isOnOverstretchedEdge(placed.cell())).toList();
  }

  private boolean isOnOverstretchedEdge(Cell cell) {
    return (rows() > SPAN && (cell.row() == top || cell.row() == bottom))
        || (columns() > SPAN && (cell.column() == left || cell.column() == right));
  }

  private Field stretchedTo(Cell cell) {
    return new Field(
        Math.min(top, cell.row()),
        Math.min(left, cell.column()),
        Math.max(bottom, cell.row()),
        Math.max(right, cell.column()));
  }
}
