package nekohato.vision.board.loose;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import nekohato.vision.board.cells.Patch;
import nekohato.vision.board.finding.Features;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.image.Pyramid;

/**
 * The smallest grid that holds the pieces on a table, and whatever may hide one beside them.
 *
 * @param occupied the cells that are not bare table, each seen as its piece lies
 */
public record Field(int rows, int columns, Homography view, Map<Cell, Patch> occupied) {
  public static Optional<Field> find(PieceFinder finder, Pyramid picture, Features seen) {
    List<Sighting> sightings = finder.find(picture, seen);
    if (sightings.isEmpty()) {
      return Optional.empty();
    }
    Lattice lattice = Lattice.of(sightings);
    Set<Cell> pieces = lattice.pieces().keySet();
    Map<Cell, Sighting> things = new TreeMap<>(lattice.pieces());
    var table = new Tabletop(picture, lattice.view(), around(pieces, 2));
    double share =
        Lattice.median(
            lattice.pieces().entrySet().stream()
                .map(
                    piece ->
                        piece.getValue().width()
                            / Math.sqrt(lattice.view().outline(piece.getKey()).area()))
                .toList(),
            1);
    // A piece that the scan missed may have a missed neighbour of its own.
    var unchecked = new ArrayDeque<>(around(pieces, 1));
    while (!unchecked.isEmpty()) {
      Cell cell = unchecked.remove();
      if (!things.containsKey(cell) && table.isCovered(cell)) {
        unchecked.addAll(around(Set.of(cell), 1));
        Homography place =
            lattice
                .view()
                .after(
                    Homography.scaling(
                        share, cell.column() - (1 + share) / 2, cell.row() - (1 + share) / 2));
        things.put(cell, finder.settle(picture, place, 1));
      }
    }
    Lattice all = new Lattice(lattice.view(), things).fromCorner();
    Map<Cell, Patch> occupied = new TreeMap<>();
    all.pieces().forEach((cell, thing) -> occupied.put(cell, Patch.of(picture, thing.view())));
    return Optional.of(new Field(all.rows(), all.columns(), all.view(), occupied));
  }

  /** The free cells of the pieces' rectangle, and those within a reach of a piece. */
  private static Set<Cell> around(Set<Cell> pieces, int reach) {
    Set<Cell> cells = new TreeSet<>();
    for (Cell piece : pieces) {
      for (int down = -reach; down <= reach; down++) {
        for (int across = -reach; across <= reach; across++) {
          cells.add(new Cell(piece.row() + down, piece.column() + across));
        }
      }
      pieces.forEach(other -> cells.add(new Cell(piece.row(), other.column())));
    }
    cells.removeAll(pieces);
    return cells;
  }
}
