package nekohato.doves;

import java.util.Locale;

/**
 * The rules that a table chooses.
 *
 * @param returns whether a dove may go back to the hand
 * @param both what an action that encloses both bosses does
 * @param repetition whether the third occurrence of a position is a draw
 */
public record HouseRules(boolean returns, Both both, boolean repetition) {
  /** The three endings of a double enclosure. */
  public enum Both {
    MOVER_LOSES,
    MOVER_WINS,
    DRAW;

    public String code() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
