package nekohato.neko;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Everything that a record's headers settle before the first move. */
record HouseRules(
    Edition edition,
    Sweets sweets,
    int sweetCount,
    int chips,
    List<ChipType> without,
    int discarded,
    Touching touching,
    LastChip lastChip,
    Ending ending,
    Box box,
    Position position) {
  private static final int CORNERS = 4;

  enum Edition {
    BOXED,
    REVISED;

    int deal() {
      return this == BOXED ? 5 : 6;
    }
  }

  enum Sweets {
    CORNERS,
    DICE
  }

  enum Touching {
    JOINS,
    APART
  }

  enum LastChip {
    MUST_USE,
    MUST_PLACE
  }

  enum Ending {
    ALL_HANDS,
    FIRST_DISCARD
  }

  static HouseRules read(Headers headers) {
    Box box = Box.read(headers);
    List<ChipType> without = headers.read("without", List.of(), HouseRules::types);
    int remaining =
        box.chips() - without.stream().mapToInt(type -> box.stock().total(type).orElse(0)).sum();
    return new HouseRules(
        headers.choice("edition", Edition.values()),
        headers.choice("sweets", Sweets.values()),
        headers.number("sweet-count", CORNERS, CORNERS, Stock.MOST),
        headers.number("chips", remaining, 0, remaining),
        without,
        headers.number("discarded", 0, 0, Stock.MOST),
        headers.choice("touching", Touching.values()),
        headers.choice("last-chip", LastChip.values()),
        headers.choice("ending", Ending.values()),
        box,
        headers.read("position", Position.NONE, Position::read));
  }

  private static List<ChipType> types(String text) {
    var words = new Words(text);
    Set<ChipType> types = EnumSet.noneOf(ChipType.class);
    if (words.take("none")) {
      return words.end(List.of());
    }
    while (words.hasMore()) {
      types.add(words.chipType("chip"));
    }
    return List.copyOf(types);
  }

  /** How a constant is spelled in records and reports: {@code MUST_USE} is {@code must-use}. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Map<String, String> headers() {
    Map<String, String> headers = new LinkedHashMap<>();
    headers.put("edition", word(edition));
    headers.put("sweets", word(sweets));
    headers.put("sweet-count", String.valueOf(sweetCount));
    headers.put("chips", String.valueOf(chips));
    headers.put("without", without.stream().map(ChipType::toString).collect(joining(" ")));
    headers.put("discarded", String.valueOf(discarded));
    headers.put("touching", word(touching));
    headers.put("last-chip", word(lastChip));
    headers.put("ending", word(ending));
    headers.putAll(box.headers());
    headers.put("position", position.toString());
    return headers;
  }

  /** Whether a last chip of this type must be played when it can be. */
  boolean compels(ChipType type) {
    return lastChip == LastChip.MUST_USE || type.isPlaced();
  }
}
