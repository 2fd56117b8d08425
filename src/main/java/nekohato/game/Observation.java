package nekohato.game;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The real table, as a camera or a player sees it.
 *
 * @param cells piece names by cell, as {@link Game#cells} gives them; a cell that is left out is
 *     empty, and one that holds {@link #UNKNOWN} could not be seen. Where there is doubt, the names
 *     are joined by {@code |}, and one may be {@link #EMPTY}
 * @param next the seat whose turn it is, {@link #NOBODY} when the game is over, or null if unsaid
 */
public record Observation(Map<String, String> cells, @Nullable String next) {
  public static final String UNKNOWN = "?";
  public static final String EMPTY = "empty";
  public static final String NOBODY = "nobody";

  public Observation {
    cells = Map.copyOf(cells);
  }
}
