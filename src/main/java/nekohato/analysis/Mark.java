package nekohato.analysis;

import java.util.Locale;

/** What a review says of one action. */
public enum Mark {
  /** It wins as fast as can be. */
  FASTEST_WIN,
  /** It still wins, but later. */
  SLOWER_WIN,
  /** There was a forced win, and within the depth there no longer is. */
  MISSED_WIN,
  /** It lets the other player force a win, where another action would not have. */
  LOSING_MOVE,
  /** The game was already lost, and nothing holds out longer. */
  BEST_DEFENCE,
  /** The game was already lost, and another action holds out longer. */
  WEAKER_DEFENCE,
  /** Nothing was forced before it, and it gives nothing away. */
  QUIET;

  /** Both values are the mover's, and both count their plies from before the action. */
  static Mark of(Value best, Value played) {
    if (best.isLoss()) {
      return played.equals(best) ? BEST_DEFENCE : WEAKER_DEFENCE;
    }
    if (played.isLoss()) {
      return best.covers(played.plies()) ? LOSING_MOVE : QUIET;
    }
    if (!best.isWin()) {
      return QUIET;
    }
    return played.equals(best) ? FASTEST_WIN : played.isWin() ? SLOWER_WIN : MISSED_WIN;
  }

  /** Whether the action changed who can force a win. */
  public boolean turnsTheGame() {
    return this == MISSED_WIN || this == LOSING_MOVE;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
