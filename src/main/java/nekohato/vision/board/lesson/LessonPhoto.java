package nekohato.vision.board.lesson;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Quad;

/**
 * What one photo of a lesson shows.
 *
 * @param corners of the grid, in pixels of the upright picture; they may lie outside it
 * @param cells each piece's name, or {@link Lesson#UNKNOWN}; a cell that is left out is empty
 */
public record LessonPhoto(String file, Quad corners, Map<Cell, String> cells) {
  public LessonPhoto {
    cells = Collections.unmodifiableMap(new TreeMap<>(cells));
  }
}
