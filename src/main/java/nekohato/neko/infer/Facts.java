package nekohato.neko.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nekohato.neko.Cell;
import nekohato.neko.Piece;
import nekohato.neko.Seat;

/**
 * What a sequence of moves settles that the board does not show. The players can be asked each.
 *
 * @param catchers who caught each cat that was on the board and is gone, in reading order
 * @param passing the catches of cats that came and went between the two boards, in seat order
 * @param pieces what ends up on each cell that was in doubt
 */
record Facts(List<Taken> catchers, List<Catch> passing, Map<Cell, Optional<Piece>> pieces) {
  static final Facts NONE = new Facts(List.of(), List.of(), Map.of());

  /** Who caught a cat, and whether it had a red frame. */
  record Catch(Seat seat, boolean red) {}

  /** Who caught the cat that sat on a cell. */
  record Taken(Cell cell, Seat seat) {}

  Optional<Seat> catcher(Cell cell) {
    return catchers.stream().filter(it -> it.cell().equals(cell)).map(Taken::seat).findFirst();
  }

  Facts withCatcher(Cell cell, Seat seat) {
    List<Taken> more = new ArrayList<>(catchers);
    more.add(new Taken(cell, seat));
    more.sort(Comparator.comparing(Taken::cell));
    return new Facts(more, passing, pieces);
  }

  Facts withPassing(Catch caught) {
    List<Catch> more = new ArrayList<>(passing);
    more.add(caught);
    more.sort(Comparator.comparingInt((Catch it) -> it.seat().number()).thenComparing(Catch::red));
    return new Facts(catchers, more, pieces);
  }

  Facts withPieces(Map<Cell, Optional<Piece>> settled) {
    return new Facts(catchers, passing, settled);
  }
}
