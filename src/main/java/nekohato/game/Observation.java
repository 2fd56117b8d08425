package nekohato.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

  private static final Pattern CELL = Pattern.compile("(\\d{1,3})-(\\d{1,3})");
  private static final int MOST_NAMES = 32;

  /** One cell, and the pieces that may lie there: none if it could not be seen. */
  public record Seen(int row, int column, List<String> names) {}

  public Observation {
    cells = Collections.unmodifiableMap(new TreeMap<>(cells));
  }

  /** For a table that legal moves lead to, but not with that player next. */
  public static Refusal notNext() {
    return new Refusal("not-next", List.of(), Message.of("game.not-next"));
  }

  /**
   * The cells, read.
   *
   * @throws UnreadableException if one lies beyond these rows and columns
   */
  public List<Seen> within(int rows, int columns) {
    List<Seen> seen = new ArrayList<>();
    cells.forEach(
        (cell, text) -> {
          Matcher parts = CELL.matcher(cell);
          int row = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
          int column = row > 0 ? Integer.parseInt(parts.group(2)) : 0;
          if (row < 1 || row > rows || column < 1 || column > columns) {
            throw new UnreadableException(Message.of("game.no-such-cell", Excerpt.of(cell)));
          }
          List<String> names =
              Stream.of(text.split("\\|", -1)).map(String::strip).distinct().toList();
          boolean unseen = names.contains(UNKNOWN) || names.size() > MOST_NAMES;
          seen.add(new Seen(row, column, unseen ? List.of() : names));
        });
    return seen;
  }

  /**
   * Checks who is said to be next.
   *
   * @throws UnreadableException if that is no seat of this game
   */
  public void checkNext(Game game) {
    if (next != null && !next.equals(NOBODY) && !game.seats().contains(next)) {
      throw new UnreadableException(Message.of("game.no-such-seat", Excerpt.of(next)));
    }
  }
}
