package nekohato.doves;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.Observation;
import nekohato.game.UnreadableException;

/**
 * The doves that were seen, on the observer's own rows and columns.
 *
 * @param doubts the cells that could not be read
 */
record SeenDoves(List<PlacedDove> certain, List<Doubt> doubts) {
  private static final int MOST_LINES = 40;

  /** A cell that holds one of these doves, or perhaps none. */
  record Doubt(Cell cell, List<Dove> doves, boolean mayBeEmpty) {
    boolean allows(Optional<Dove> dove) {
      return dove.map(doves::contains).orElse(mayBeEmpty);
    }
  }

  static SeenDoves of(Observation seen) {
    List<PlacedDove> certain = new ArrayList<>();
    List<Doubt> doubts = new ArrayList<>();
    for (Observation.Seen one : seen.within(MOST_LINES, MOST_LINES)) {
      List<Dove> doves =
          one.names().stream()
              .filter(it -> !it.equals(Observation.EMPTY))
              .map(SeenDoves::dove)
              .toList();
      var cell = new Cell(one.row(), one.column());
      if (one.names().isEmpty()) {
        doubts.add(new Doubt(cell, Dove.ALL, true));
      } else if (one.names().size() == 1) {
        doves.forEach(dove -> certain.add(new PlacedDove(dove, cell)));
      } else {
        doubts.add(new Doubt(cell, doves, doves.size() < one.names().size()));
      }
    }
    return new SeenDoves(certain, doubts).narrowed();
  }

  /** There is one of each dove, so one that is certain elsewhere settles a doubt between two. */
  private SeenDoves narrowed() {
    List<PlacedDove> sure = new ArrayList<>(certain);
    List<Doubt> open = new ArrayList<>();
    for (Doubt doubt : doubts) {
      List<Dove> left = doubt.doves().stream().filter(dove -> find(dove).isEmpty()).toList();
      if (left.size() == 1 && !doubt.mayBeEmpty()) {
        sure.add(new PlacedDove(left.get(0), doubt.cell()));
      } else {
        open.add(new Doubt(doubt.cell(), left, doubt.mayBeEmpty()));
      }
    }
    return new SeenDoves(sure, open);
  }

  /**
   * Where the red boss of this position may have stood, on the observer's rows and columns, if it
   * has made at most so many steps since.
   */
  Set<Cell> origins(Position position, int steps) {
    Set<Cell> origins = new LinkedHashSet<>();
    Optional<Cell> boss = find(Side.RED.boss());
    if (boss.isEmpty()) {
      certain.forEach(
          it -> position.find(it.dove()).ifPresent(at -> origins.add(it.cell().minus(at))));
      return origins;
    }
    origins.add(boss.get());
    for (int row = -steps; row <= steps; row++) {
      for (int column = -steps; column <= steps; column++) {
        origins.add(boss.get().plus(new Cell(row, column)));
      }
    }
    return origins;
  }

  /**
   * The table as it must be, in the cells of a position whose red boss stood at the origin. A dove
   * that is not seen has stayed where it was, if that cell is in doubt, and is otherwise in hand.
   */
  Optional<Position> table(Position before, Cell origin) {
    List<PlacedDove> table = new ArrayList<>();
    certain.forEach(
        placed -> table.add(new PlacedDove(placed.dove(), placed.cell().minus(origin))));
    for (Doubt doubt : doubts) {
      Cell cell = doubt.cell().minus(origin);
      Optional<Dove> stayed = before.at(cell).filter(dove -> find(dove).isEmpty());
      if (!doubt.allows(stayed)) {
        return Optional.empty();
      }
      stayed.ifPresent(dove -> table.add(new PlacedDove(dove, cell)));
    }
    return Optional.of(new Position(table));
  }

  boolean hasDuplicates() {
    return certain.stream().map(PlacedDove::dove).distinct().count() < certain.size();
  }

  private Optional<Cell> find(Dove dove) {
    return certain.stream().filter(it -> it.dove().equals(dove)).map(PlacedDove::cell).findFirst();
  }

  private static Dove dove(String name) {
    return Dove.lettered(name.length() == 1 ? name.charAt(0) : ' ')
        .orElseThrow(
            () -> new UnreadableException(Message.of("doves.unknown-letter", Excerpt.of(name))));
  }
}
