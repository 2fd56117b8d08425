package nekohato.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one seat stands.
 *
 * @param rank from 1; level players share one, and those who left come last
 * @param points the sum of the items; null in a game that has no points
 * @param tieBreaks in the order in which they are tried; more is better
 */
public record Standing(
    String seat,
    int rank,
    boolean left,
    @Nullable Integer points,
    List<Item> items,
    List<TieBreak> tieBreaks) {
  /** One line of a score, such as 2 {@code sweets} for 40 points. */
  public record Item(String code, int count, int points) {}

  /** A count that decides between equal points. */
  public record TieBreak(String code, int count) {}
}
