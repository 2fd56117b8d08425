package nekohato.record;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import nekohato.game.Excerpt;

/** The {@code players} header. Names keep their case and width. */
final class Names {
  private static final String SEPARATORS = ",、，､";

  private Names() {}

  static List<String> read(Cursor line) {
    List<String> names = new ArrayList<>();
    while (!line.atEnd()) {
      boolean quoted = line.atQuote();
      String name = quoted ? line.quoted() : Typing.trim(line.until(SEPARATORS));
      if (name.isEmpty() && !quoted) {
        throw Unreadable.of("missing-name", names.size() + 1);
      }
      if (name.codePointCount(0, name.length()) > GameRecord.MAX_NAME) {
        throw Unreadable.of("long-name", Excerpt.of(name), GameRecord.MAX_NAME);
      }
      names.add(name);
      if (!line.take(SEPARATORS)) {
        break;
      }
    }
    return List.copyOf(names);
  }

  static String write(List<String> names) {
    return names.stream().map(name -> Quoting.ifNeeded(name, SEPARATORS)).collect(joining(", "));
  }
}
