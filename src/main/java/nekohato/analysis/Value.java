package nekohato.analysis;

import java.util.Locale;

/**
 * What is proved for the player to move.
 *
 * @param plies the exact distance to the end; when the outcome is unknown, how far we looked
 */
public record Value(Outcome outcome, int plies) {
  /** Unknown means that neither player can force a win within the plies searched. */
  public enum Outcome {
    WIN,
    LOSS,
    UNKNOWN;

    public String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Value win(int plies) {
    return new Value(Outcome.WIN, plies);
  }

  static Value loss(int plies) {
    return new Value(Outcome.LOSS, plies);
  }

  static Value unknown(int plies) {
    return new Value(Outcome.UNKNOWN, plies);
  }

  public boolean isProved() {
    return outcome != Outcome.UNKNOWN;
  }

  public boolean isWin() {
    return outcome == Outcome.WIN;
  }

  public boolean isLoss() {
    return outcome == Outcome.LOSS;
  }

  /** Whether a forced end within so many plies would have been found. */
  boolean covers(int depth) {
    return isProved() || plies >= depth;
  }

  /** The value as a search of only so many plies gives it. */
  public Value within(int depth) {
    return plies > depth ? unknown(depth) : this;
  }

  /** What the move that led here was worth to the player who made it. */
  Value earlier() {
    return switch (outcome) {
      case WIN -> loss(plies + 1);
      case LOSS -> win(plies + 1);
      case UNKNOWN -> unknown(plies + 1);
    };
  }

  /** Such as {@code win 3}, or {@code unknown}. */
  public String text() {
    return isProved() ? outcome.code() + " " + plies : outcome.code();
  }
}
