package nekohato.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a set-up form, an export or an event needs to know about a kind of game.
 *
 * @param board whether it has one; if not, the pieces lie on a bare table
 * @param mostSeats how many the box is made for; the rules may seat more
 * @param scoring the points for one of each item; empty in a game that has no points
 * @param tieBreaks their codes, in the order in which they are tried
 */
public record Description(
    String name,
    Message title,
    boolean board,
    int fewestSeats,
    int mostSeats,
    List<Option> options,
    List<Standing.Item> scoring,
    List<String> tieBreaks) {

  /**
   * A header that players choose.
   *
   * @param type {@code choice} of one value, {@code set} of any, or {@code number}
   * @param values for a number, the words that may stand in its place
   * @param standard what a record without the header means
   * @param suggested what a new game should start with
   */
  public record Option(
      String name,
      String type,
      List<String> values,
      String standard,
      String suggested,
      @Nullable Integer least,
      @Nullable Integer most) {

    /** The first value is the standard one. */
    public static Option choice(String name, List<String> values) {
      return new Option(name, "choice", values, values.get(0), values.get(0), null, null);
    }
  }
}
