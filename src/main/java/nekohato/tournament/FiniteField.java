package nekohato.tournament;

import java.util.List;
import java.util.Map;

/**
 * Arithmetic on 0 to size - 1. It is a field when the size is a prime or a listed power of one, and
 * otherwise plain remainders.
 */
final class FiniteField {
  /** For each size, its prime, and the digits in that base that x to the field's degree equals. */
  private static final Map<Integer, List<Integer>> POWERS =
      Map.of(
          4,
          List.of(2, 3),
          8,
          List.of(2, 3),
          9,
          List.of(3, 2),
          16,
          List.of(2, 3),
          25,
          List.of(5, 2),
          27,
          List.of(3, 5),
          32,
          List.of(2, 5),
          49,
          List.of(7, 3));

  private final int size;
  private final int base;
  private final int overflow;

  FiniteField(int size) {
    List<Integer> power = POWERS.getOrDefault(size, List.of(size, 0));
    this.size = size;
    base = power.get(0);
    overflow = power.get(1);
  }

  int plus(int one, int other) {
    int sum = 0;
    for (int unit = 1; unit < size; unit *= base) {
      sum += (one / unit + other / unit) % base * unit;
    }
    return sum;
  }

  int times(int one, int other) {
    int product = 0;
    int shifted = one;
    for (int unit = 1; unit < size; unit *= base) {
      product = plusTimes(product, shifted, other / unit % base);
      shifted = plusTimes(shifted * base % size, overflow, shifted * base / size);
    }
    return product;
  }

  private int plusTimes(int start, int step, int count) {
    int sum = start;
    for (int i = 0; i < count; i++) {
      sum = plus(sum, step);
    }
    return sum;
  }
}
