package nekohato.doves;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import nekohato.game.UnreadableException;

/**
 * The doves on the table; the others are in hand. Every position that leaves this package is sound
 * and has the red boss on {@link Cell#ORIGIN}, so equal layouts are equal wherever they lie.
 */
public final class Position {
  private static final Comparator<PlacedDove> BY_DOVE =
      Comparator.comparingInt(placed -> placed.dove().index());

  private final List<PlacedDove> doves;

  Position(List<PlacedDove> doves) {
    List<PlacedDove> ordered = new ArrayList<>(doves);
    ordered.sort(BY_DOVE);
    this.doves = List.copyOf(ordered);
  }

  /**
   * Reads rows such as {@code b;B}.
   *
   * @throws UnreadableException if they are no position, or an unsound one, naming each fault
   */
  public static Position read(String rows) {
    return Layout.read(rows).position();
  }

  public List<PlacedDove> doves() {
    return doves;
  }

  public List<Dove> hand(Side side) {
    return Dove.ALL.stream().filter(dove -> dove.side() == side && find(dove).isEmpty()).toList();
  }

  /** The smallest rectangle that holds the doves. */
  public Field field() {
    return Field.around(doves);
  }

  public Cell boss(Side side) {
    return find(side.boss()).orElseThrow();
  }

  /** Whether each side of that player's boss is a dove or a wall. */
  public boolean encloses(Side side) {
    Field field = field();
    return boss(side).sides().stream().allMatch(cell -> field.isWall(cell) || at(cell).isPresent());
  }

  /** The smallest rectangle, with dots. */
  public String text() {
    Field field = field();
    var rows = new StringJoiner(";");
    for (int row = field.top(); row <= field.bottom(); row++) {
      var letters = new StringBuilder();
      for (int column = field.left(); column <= field.right(); column++) {
        letters.append(at(new Cell(row, column)).map(Dove::letter).orElse("."));
      }
      rows.add(letters);
    }
    return rows.toString();
  }

  /** Letters by row and column, counted from 1 in the smallest rectangle. */
  Map<String, String> cells() {
    Field field = field();
    Map<String, String> cells = new TreeMap<>();
    for (PlacedDove placed : doves) {
      Cell cell = placed.cell().minus(new Cell(field.top() - 1, field.left() - 1));
      cells.put(cell.row() + "-" + cell.column(), placed.dove().letter());
    }
    return cells;
  }

  Optional<Dove> at(Cell cell) {
    for (PlacedDove placed : doves) {
      if (placed.cell().equals(cell)) {
        return Optional.of(placed.dove());
      }
    }
    return Optional.empty();
  }

  Optional<Cell> find(Dove dove) {
    for (PlacedDove placed : doves) {
      if (placed.dove().equals(dove)) {
        return Optional.of(placed.cell());
      }
    }
    return Optional.empty();
  }

  /** The doves that touch no other. */
  List<PlacedDove> isolated() {
    List<PlacedDove> lonely = new ArrayList<>(doves);
    lonely.removeIf(placed -> touchesAny(placed.cell()));
    return lonely;
  }

  /** Carries the action out, legal or not. Cells keep their names until {@link #centred}. */
  Position after(Action action) {
    List<PlacedDove> next = new ArrayList<>(doves);
    next.removeIf(placed -> placed.dove().equals(action.dove()));
    action.target().ifPresent(cell -> next.add(new PlacedDove(action.dove(), cell)));
    return new Position(next);
  }

  Position centred() {
    Cell boss = boss(Side.RED);
    return boss.equals(Cell.ORIGIN)
        ? this
        : new Position(
            doves.stream()
                .map(placed -> new PlacedDove(placed.dove(), placed.cell().minus(boss)))
                .toList());
  }

  boolean touchesAny(Cell cell) {
    for (PlacedDove placed : doves) {
      if (placed.cell().touches(cell)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Position position && doves.equals(position.doves);
  }

  @Override
  public int hashCode() {
    return doves.hashCode();
  }

  @Override
  public String toString() {
    return text();
  }
}
