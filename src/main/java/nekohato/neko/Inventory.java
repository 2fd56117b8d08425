package nekohato.neko;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The chips that a box profile lists. Of a type that it does not list, anything may be played.
 *
 * @param counts in the profile's order; {@link #UNCOUNTED} where it gives no number
 */
record Inventory(Map<Chip, Integer> counts) {
  static final int UNCOUNTED = Integer.MAX_VALUE;
  static final int MOST = 999;
  private static final int MOST_ENTRIES = 40;

  static Inventory read(Headers headers) {
    Map<Chip, Integer> counts = new LinkedHashMap<>();
    for (ChipType type : List.of(ChipType.ROAD, ChipType.CAT, ChipType.CAN)) {
      counts.putAll(headers.read(header(type), Map.of(), text -> entries(type, text)));
    }
    for (Chip chip : List.of(Chip.GOD, Chip.WIZARD)) {
      int count = headers.number(header(chip.type()), UNCOUNTED, 0, MOST);
      if (count != UNCOUNTED) {
        counts.put(chip, count);
      }
    }
    return new Inventory(Collections.unmodifiableMap(counts));
  }

  private static Map<Chip, Integer> entries(ChipType type, String text) {
    Map<Chip, Integer> counts = new LinkedHashMap<>();
    for (WordReader words : WordReader.list(text, ",、;")) {
      Chip chip =
          switch (type) {
            case ROAD -> Chip.road(words.road());
            case CAT -> Chip.cat(words.cat());
            default -> Chip.can(words.kind(), words.take("yellow"));
          };
      int count = words.end(words.hasMore() ? words.number() : UNCOUNTED);
      if (count > MOST && count != UNCOUNTED) {
        throw Headers.fault(header(type), "number", Headers.label(header(type)), count, 0, MOST);
      }
      if (counts.put(chip, count) != null) {
        throw Headers.fault(header(type), "listed-twice", chip.label());
      }
      if (counts.size() > MOST_ENTRIES) {
        throw Headers.fault(header(type), "long-list", MOST_ENTRIES);
      }
    }
    return counts;
  }

  static String header(ChipType type) {
    return "box-" + type + "s";
  }

  /** The value of a type's header. */
  String write(ChipType type) {
    return listed(type)
        .map(chip -> (chip.details() + (isCounted(chip) ? " " + count(chip) : "")).strip())
        .collect(joining(", "));
  }

  /** How many the box holds. A kind that is listed with no number may be plain or marked. */
  int count(Chip chip) {
    if (counts.isEmpty()) {
      return UNCOUNTED;
    }
    Integer count = counts.get(chip);
    if (count != null) {
      return count;
    }
    if (lists(chip.type())) {
      var plain = new Chip(chip.type(), chip.variety(), false);
      return counts.getOrDefault(plain, 0) == UNCOUNTED ? UNCOUNTED : 0;
    }
    boolean canWithoutCat =
        chip.type() == ChipType.CAN && limitsKinds() && !kinds().contains(chip.variety());
    return canWithoutCat ? 0 : UNCOUNTED;
  }

  /** How many there are of a type, when the profile counts them all. */
  OptionalInt total(ChipType type) {
    return lists(type) && listed(type).allMatch(this::isCounted)
        ? OptionalInt.of(listed(type).mapToInt(this::count).sum())
        : OptionalInt.empty();
  }

  /** The chips that are known to be there, which is all of them when every type is counted. */
  int counted() {
    return counts.values().stream().filter(count -> count != UNCOUNTED).mapToInt(n -> n).sum();
  }

  boolean isComplete() {
    return Stream.of(ChipType.values()).allMatch(type -> total(type).isPresent());
  }

  boolean limitsKinds() {
    return lists(ChipType.CAT);
  }

  List<String> kinds() {
    return Stream.concat(listed(ChipType.CAT), listed(ChipType.CAN))
        .map(Chip::variety)
        .distinct()
        .toList();
  }

  /** Every cat that the box may hold; one of no kind stands for all when it lists none. */
  List<Chip> cats() {
    List<Chip> cats = listed(ChipType.CAT).toList();
    return cats.isEmpty() ? List.of(new Chip(ChipType.CAT, "", false)) : cats;
  }

  private boolean isCounted(Chip chip) {
    return count(chip) != UNCOUNTED;
  }

  private boolean lists(ChipType type) {
    for (Chip chip : counts.keySet()) {
      if (chip.type() == type) {
        return true;
      }
    }
    return false;
  }

  private Stream<Chip> listed(ChipType type) {
    return counts.keySet().stream().filter(chip -> chip.type() == type);
  }
}
