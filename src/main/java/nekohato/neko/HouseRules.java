package nekohato.neko;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import nekohato.game.Description.Option;

/**
 * Everything that a record's headers settle before the first move.
 *
 * @param unknown those of {@code chips} and {@code discarded} that nobody counted; they then have
 *     their defaults
 */
record HouseRules(
    Edition edition,
    Sweets sweets,
    int sweetCount,
    int chips,
    List<ChipType> without,
    int discarded,
    List<String> unknown,
    Touching touching,
    LastChip lastChip,
    Ending ending,
    Box box,
    Layout position) {
  private static final int CORNERS = 4;
  static final String UNKNOWN = "unknown";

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
        box.chips()
            - without.stream().mapToInt(type -> box.inventory().total(type).orElse(0)).sum();
    List<String> unknown = Stream.of("chips", "discarded").filter(headers::isUnknown).toList();
    return new HouseRules(
        headers.choice("edition", Edition.values()),
        headers.choice("sweets", Sweets.values()),
        headers.number("sweet-count", CORNERS, CORNERS, Inventory.MOST),
        unknown.contains("chips") ? remaining : headers.number("chips", remaining, 0, remaining),
        without,
        unknown.contains("discarded") ? 0 : headers.number("discarded", 0, 0, Inventory.MOST),
        unknown,
        headers.choice("touching", Touching.values()),
        headers.choice("last-chip", LastChip.values()),
        headers.choice("ending", Ending.values()),
        box,
        headers.read("position", Layout.NONE, Layout::read));
  }

  /** The headers that players choose, apart from the box and the position. */
  static List<Option> options() {
    String corners = String.valueOf(CORNERS);
    String chips = String.valueOf(Box.USUAL_CHIPS);
    return List.of(
        Option.choice("edition", words(Edition.values())),
        Option.choice("sweets", words(Sweets.values())),
        new Option("sweet-count", "number", List.of(), corners, corners, CORNERS, Inventory.MOST),
        new Option("chips", "number", List.of(UNKNOWN), chips, chips, 0, Inventory.MOST),
        new Option("without", "set", words(ChipType.values()), "", "", null, null),
        new Option("discarded", "number", List.of(UNKNOWN), "0", UNKNOWN, 0, Inventory.MOST),
        Option.choice("touching", words(Touching.values())),
        Option.choice("last-chip", words(LastChip.values())),
        Option.choice("ending", words(Ending.values())));
  }

  static List<String> words(Enum<?>[] constants) {
    return Stream.of(constants).map(HouseRules::word).toList();
  }

  private static List<ChipType> types(String text) {
    var words = new WordReader(text);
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
    unknown.forEach(name -> headers.put(name, UNKNOWN));
    return headers;
  }

  /** Whether some chip may be missing from the game, or run out. */
  boolean limitsChips() {
    return !without.isEmpty() || !box.inventory().counts().isEmpty();
  }

  /** Whether a last chip of this type must be played when it can be. */
  boolean compels(ChipType type) {
    return lastChip == LastChip.MUST_USE || type.isPlaced();
  }
}
