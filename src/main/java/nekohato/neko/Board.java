package nekohato.neko;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The pieces on the table. Cells are also numbered from 0, in reading order. */
public final class Board {
  private final int rows;
  private final int columns;
  private final @Nullable Piece[] pieces;

  private Board(int rows, int columns, @Nullable Piece[] pieces) {
    this.rows = rows;
    this.columns = columns;
    this.pieces = pieces;
  }

  static Board empty(int rows, int columns) {
    return new Board(rows, columns, new Piece[rows * columns]);
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** How many cells there are. */
  public int size() {
    return pieces.length;
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 1 && cell.row() <= rows && cell.column() >= 1 && cell.column() <= columns;
  }

  public int index(Cell cell) {
    return (cell.row() - 1) * columns + cell.column() - 1;
  }

  public Cell cell(int index) {
    return new Cell(index / columns + 1, index % columns + 1);
  }

  /** The number of the next cell that way, or -1 beyond the edge. */
  public int beside(int index, Direction direction) {
    return switch (direction) {
      case N -> index >= columns ? index - columns : -1;
      case E -> index % columns < columns - 1 ? index + 1 : -1;
      case S -> index + columns < pieces.length ? index + columns : -1;
      case W -> index % columns > 0 ? index - 1 : -1;
    };
  }

  public @Nullable Piece at(int index) {
    return pieces[index];
  }

  public @Nullable Piece at(Cell cell) {
    return contains(cell) ? pieces[index(cell)] : null;
  }

  /** The occupied cells, in reading order. */
  public SortedMap<Cell, Piece> pieces() {
    SortedMap<Cell, Piece> occupied = new TreeMap<>();
    for (int index = 0; index < pieces.length; index++) {
      Piece piece = pieces[index];
      if (piece != null) {
        occupied.put(cell(index), piece);
      }
    }
    return occupied;
  }

  public Optional<Cell> base(Seat seat) {
    for (int index = 0; index < pieces.length; index++) {
      if (pieces[index] instanceof Piece.Base base && base.seat().number() == seat.number()) {
        return Optional.of(cell(index));
      }
    }
    return Optional.empty();
  }

  public @Nullable Cat catAt(Cell cell) {
    Piece piece = at(cell);
    return piece == null ? null : piece.cat();
  }

  int sweetCount() {
    int count = 0;
    for (Piece piece : pieces) {
      count += piece instanceof Piece.Sweet ? 1 : 0;
    }
    return count;
  }

  List<Cell> corners() {
    return List.of(
        new Cell(1, 1), new Cell(1, columns), new Cell(rows, 1), new Cell(rows, columns));
  }

  /** The hand chips that lie here: roads and cats. */
  List<Chip> chips() {
    List<Chip> chips = new ArrayList<>();
    for (Piece piece : pieces) {
      if (piece instanceof Piece.RoadChip chip) {
        chips.add(Chip.road(chip.road()));
        Cat cat = chip.cat();
        if (cat != null) {
          chips.add(Chip.cat(cat));
        }
      }
    }
    return chips;
  }

  Board with(Cell cell, @Nullable Piece piece) {
    @Nullable Piece[] changed = pieces.clone();
    changed[index(cell)] = piece;
    return new Board(rows, columns, changed);
  }

  Board without(Cell cell) {
    return with(cell, null);
  }

  /** Seats a cat on the road that is there, or with null takes it off. */
  Board withCat(Cell cell, @Nullable Cat cat) {
    return with(cell, new Piece.RoadChip(Objects.requireNonNull(at(cell)).road(), cat));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && columns == board.columns
        && Arrays.equals(pieces, board.pieces);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(pieces);
  }

  @Override
  public String toString() {
    return pieces().toString();
  }
}
