package nekohato.neko;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What matters about the chips that were shown and have left the table. Its size does not grow with
 * the length of the game.
 *
 * @param counts only of chips that the box counts
 * @param kinds the first few kinds of cat and can that were seen, beyond the usual ones
 */
record Spent(Map<Chip, Integer> counts, List<String> kinds) {
  static final Spent NONE = new Spent(Map.of(), List.of());
  static final int MOST_KINDS = 16;

  Spent plus(Chip chip, Inventory inventory) {
    Map<Chip, Integer> more = counts;
    if (inventory.count(chip) != Inventory.UNCOUNTED) {
      more = new HashMap<>(counts);
      more.merge(chip, 1, Integer::sum);
    }
    boolean newKind =
        chip.hasKind()
            && kinds.size() < MOST_KINDS
            && !Cat.USUAL_KINDS.contains(chip.variety())
            && !kinds.contains(chip.variety());
    return new Spent(
        more, newKind ? Stream.concat(kinds.stream(), Stream.of(chip.variety())).toList() : kinds);
  }

  int count(Chip chip) {
    return counts.getOrDefault(chip, 0);
  }
}
