package nekohato.table;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the phones are shown of a table besides its log. None of it makes a new revision, so none
 * makes a move that is on its way stale.
 *
 * @param rematch the id of the table where the players went on
 * @param dice what the dice are doing; not stored
 * @param camera what the camera is doing; not stored
 */
public record Notes(
    @Nullable String rematch,
    @Nullable Reviewed reviewed,
    @Nullable Object dice,
    @Nullable Object camera) {
  static final String REMATCH = "rematch";
  static final String REVIEWED = "reviewed";

  private static final Pattern REVIEW = Pattern.compile("(\\S+) (\\d{1,9})");

  /** Who last opened the review of the unfinished game, and after how many moves. */
  public record Reviewed(String role, int moveCount) {
    String stored() {
      return role + " " + moveCount;
    }
  }

  static Notes of(Map<String, String> stored) {
    Matcher review = REVIEW.matcher(stored.getOrDefault(REVIEWED, ""));
    return new Notes(
        stored.get(REMATCH),
        review.matches() ? new Reviewed(review.group(1), Integer.parseInt(review.group(2))) : null,
        null,
        null);
  }
}
