package nekohato.vision.board;

import java.util.List;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.lesson.Lesson;

/**
 * What one cell holds.
 *
 * @param candidates the plausible names, best first, where {@link #EMPTY} is no piece; exactly one
 *     when the reader is sure, and none when the cell is hidden or holds something never taught
 * @param outline where the cell lies in the picture
 */
public record CellReading(List<String> candidates, boolean sure, Quad outline) {
  public static final String EMPTY = "";

  public CellReading {
    candidates = List.copyOf(candidates);
  }

  public boolean isEmpty() {
    return answer().equals(EMPTY);
  }

  /** The piece's name, {@link #EMPTY}, or {@link Lesson#UNKNOWN} if a person must be asked. */
  public String answer() {
    return sure ? candidates.get(0) : Lesson.UNKNOWN;
  }
}
