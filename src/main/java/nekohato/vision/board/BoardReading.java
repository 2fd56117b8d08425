package nekohato.vision.board;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Quad;
import org.jspecify.annotations.Nullable;

/**
 * What a picture shows.
 *
 * @param corners of the grid in the picture, or null if no board was found; loose pieces have the
 *     smallest grid that holds them
 * @param cells every cell of that grid, the empty ones too
 */
public record BoardReading(
    @Nullable Quad corners, Map<Cell, CellReading> cells, Set<PictureFault> faults) {
  static final BoardReading NOT_FOUND = new BoardReading(null, Map.of(), Set.of());

  public BoardReading {
    cells = Collections.unmodifiableMap(new TreeMap<>(cells));
    faults = Set.copyOf(faults);
  }

  public boolean found() {
    return corners != null;
  }

  /** The {@linkplain CellReading#answer answer} for each cell that is not surely empty. */
  public SortedMap<Cell, String> answers() {
    SortedMap<Cell, String> answers = new TreeMap<>();
    cells.forEach(
        (cell, reading) -> {
          if (!reading.isEmpty()) {
            answers.put(cell, reading.answer());
          }
        });
    return answers;
  }
}
