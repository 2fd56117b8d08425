package nekohato.doves;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import nekohato.game.Description.Option;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import org.jspecify.annotations.Nullable;

/**
 * What a record's headers say.
 *
 * @param first who moves first; null when the dice decide
 */
record Start(HouseRules options, Position position, @Nullable Side first) {
  private static final String DICE = "dice";
  static final List<String> SEATS = List.of("red", "green");
  static final List<String> SEATS_OR_DICE = List.of("red", "green", DICE);
  private static final List<String> RETURNS = List.of("off", "on");
  private static final List<String> REPETITION = List.of("off", "draw");
  private static final List<String> BOTH =
      Stream.of(HouseRules.Both.values()).map(HouseRules.Both::code).toList();
  static final List<Option> OPTIONS =
      List.of(
          Option.choice("returns", RETURNS),
          Option.choice("both", BOTH),
          Option.choice("repetition", REPETITION),
          Option.choice("turn", SEATS_OR_DICE));

  /** A header that is left out has its default: the first of its values. */
  static Start read(Map<String, String> headers, List<String> turns) {
    var options =
        new HouseRules(
            choice(headers, "returns", RETURNS).equals("on"),
            HouseRules.Both.valueOf(
                choice(headers, "both", BOTH).toUpperCase(Locale.ROOT).replace('-', '_')),
            choice(headers, "repetition", REPETITION).equals("draw"));
    String turn = choice(headers, "turn", turns);
    return new Start(options, position(headers), Side.named(turn).orElse(null));
  }

  Map<String, String> headers() {
    Map<String, String> headers = new LinkedHashMap<>();
    headers.put("returns", options.returns() ? "on" : "off");
    headers.put("both", options.both().code());
    headers.put("repetition", options.repetition() ? "draw" : "off");
    headers.put("position", position.text());
    headers.put("turn", first == null ? DICE : first.seat());
    return Collections.unmodifiableMap(headers);
  }

  private static Position position(Map<String, String> headers) {
    try {
      return Position.read(headers.getOrDefault("position", "b;B"));
    } catch (UnreadableException unsound) {
      throw unsound.inHeader("position");
    }
  }

  private static String choice(Map<String, String> headers, String name, List<String> values) {
    String given = headers.getOrDefault(name, values.get(0)).strip();
    String value = given.toLowerCase(Locale.ROOT);
    if (!values.contains(value)) {
      Message problem =
          Message.of(
              "doves.unknown-value", Message.of("doves.header." + name), Excerpt.of(given), values);
      throw new UnreadableException(problem).inHeader(name);
    }
    return value;
  }
}
