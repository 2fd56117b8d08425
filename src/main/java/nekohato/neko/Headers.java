package nekohato.neko;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;

/** Reads the values of a record's headers, and blames each fault on its header. */
record Headers(Map<String, String> given) {
  String text(String name) {
    return given.getOrDefault(name, "");
  }

  <T> T read(String name, T otherwise, Function<String, T> reader) {
    try {
      return text(name).isBlank() ? otherwise : reader.apply(text(name));
    } catch (UnreadableException unreadable) {
      throw unreadable.inHeader(name);
    }
  }

  /** The first constant is the default. */
  <E extends Enum<E>> E choice(String name, E[] choices) {
    List<String> words = HouseRules.words(choices);
    return read(
        name,
        choices[0],
        text -> {
          int index = words.indexOf(text.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-"));
          if (index < 0) {
            throw fault(name, "choice", label(name), Excerpt.of(text), words);
          }
          return choices[index];
        });
  }

  int number(String name, int otherwise, int least, int most) {
    return read(
        name,
        otherwise,
        text -> {
          int number = text.strip().matches("\\d{1,9}") ? Integer.parseInt(text.strip()) : -1;
          if (number < least || number > most) {
            throw fault(name, "number", label(name), Excerpt.of(text), least, most);
          }
          return number;
        });
  }

  boolean isUnknown(String name) {
    return text(name).strip().equalsIgnoreCase(HouseRules.UNKNOWN);
  }

  /** A header in a sentence. A form's user has never seen its key. */
  static Message label(String name) {
    return Message.of("neko.header." + name);
  }

  static UnreadableException fault(String header, String key, Object... arguments) {
    return new UnreadableException(Message.of("neko.setup." + key, arguments)).inHeader(header);
  }
}
