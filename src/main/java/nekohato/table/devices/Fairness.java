package nekohato.table.devices;

import java.util.List;

/**
 * Pearson's chi-square test of a die's faces against a fair die.
 *
 * @param verdict {@code too-few}, {@code fair} or {@code uneven}
 * @param needed how many more throws the test needs
 */
public record Fairness(List<Integer> counts, double chiSquare, String verdict, int needed) {
  /** The test holds once each face is expected five times. */
  private static final int FEWEST_THROWS = 30;

  /** A fair die exceeds this once in a hundred tests: five degrees of freedom, p = 0.01. */
  private static final double CRITICAL = 15.086;

  static Fairness of(List<Integer> counts) {
    int total = counts.stream().mapToInt(Integer::intValue).sum();
    double expected = total / (double) counts.size();
    double chiSquare =
        total == 0
            ? 0
            : counts.stream().mapToDouble(n -> Math.pow(n - expected, 2)).sum() / expected;
    String verdict = total < FEWEST_THROWS ? "too-few" : chiSquare > CRITICAL ? "uneven" : "fair";
    return new Fairness(counts, chiSquare, verdict, Math.max(0, FEWEST_THROWS - total));
  }
}
