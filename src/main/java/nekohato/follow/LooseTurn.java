package nekohato.follow;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import nekohato.game.Game;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.CellReading;
import nekohato.vision.board.grid.Cell;

/** Pieces on a bare table have no north, so a picture of them is turned to suit the game. */
public final class LooseTurn {
  private LooseTurn() {}

  /**
   * The quarter turns that bring most of the reading level with the game; of equals, the fewest.
   */
  public static int best(BoardReading reading, Game game) {
    return IntStream.range(0, 4)
        .boxed()
        .min(
            Comparator.comparing(
                turns -> SeenBoard.of(turned(reading, turns), true).contradicting(game).size()))
        .orElseThrow();
  }

  /** The same pieces and outlines, counted as if the table had been turned clockwise. */
  public static BoardReading turned(BoardReading reading, int quarters) {
    if (quarters == 0) {
      return reading;
    }
    int rows = reading.cells().keySet().stream().mapToInt(Cell::row).max().orElse(0);
    Map<Cell, CellReading> cells = new HashMap<>();
    reading
        .cells()
        .forEach((at, read) -> cells.put(new Cell(at.column(), rows + 1 - at.row()), read));
    return turned(new BoardReading(reading.corners(), cells, reading.faults()), quarters - 1);
  }
}
