package nekohato.settings;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** The keys under one heading. A reader asks for every key that it knows, set or not. */
public final class Section {
  private final Path file;
  private final String name;
  private final @Nullable TomlTable table;
  private final Map<String, Object> overrides;

  /** Each key that was asked for, with the value that the reader got. */
  private final Map<String, Object> answers = new LinkedHashMap<>();

  Section(Path file, String name, @Nullable TomlTable table, Map<String, Object> overrides) {
    this.overrides = overrides;
    this.file = file;
    this.name = name;
    this.table = table;
  }

  public boolean has(String key) {
    return value(key) != null;
  }

  public boolean flag(String key, boolean otherwise) {
    return one(key, "true or false", otherwise, value -> as(Boolean.class, value));
  }

  public int integer(String key, int otherwise, int min, int max) {
    String kind = "a whole number from " + min + " to " + max;
    return one(key, kind, otherwise, value -> within(value, min, max));
  }

  public List<Integer> integers(String key, List<Integer> otherwise, int min, int max) {
    String kind = "whole numbers from " + min + " to " + max;
    return many(key, kind, otherwise, value -> within(value, min, max));
  }

  public String text(String key, String otherwise) {
    return one(key, "text in quotation marks", otherwise, value -> asText(key, value));
  }

  public List<String> texts(String key, List<String> otherwise) {
    return many(key, "texts in quotation marks", otherwise, value -> asText(key, value));
  }

  /** One of some words; the first is the default. */
  public String choice(String key, String... words) {
    List<String> allowed = List.of(words);
    String kind = "one of \"" + String.join("\", \"", allowed) + "\"";
    return one(key, kind, words[0], value -> asText(key, value).filter(allowed::contains));
  }

  /** For a reader's own checks. The problem follows the key's name: "uses pin 4 twice". */
  public SettingsException bad(String key, String problem) {
    String sentence = key + " in [" + name + "] " + problem + ".";
    return table != null && table.contains(List.of(key))
        ? new SettingsException(file, line(table, key), sentence)
        : new SettingsException(file, sentence);
  }

  void rejectUnread() {
    var given = new LinkedHashSet<>(table == null ? Set.<String>of() : table.keySet());
    given.addAll(overrides.keySet());
    for (String key : given) {
      if (!answers.containsKey(key)) {
        String known = String.join(", ", answers.keySet());
        throw bad(key, "is not a setting. The settings there are: " + known);
      }
    }
  }

  Map<String, Object> answers() {
    return answers;
  }

  static int line(TomlTable table, String key) {
    TomlPosition position = table.inputPositionOf(List.of(key));
    return position == null ? 1 : position.line();
  }

  private @Nullable Object value(String key) {
    Object value = overrides.getOrDefault(key, table == null ? null : table.get(List.of(key)));
    return value instanceof TomlArray array ? array.toList() : value;
  }

  private <T> T one(String key, String kind, T otherwise, Function<Object, Optional<T>> convert) {
    Object given = value(key);
    T answer =
        given == null
            ? otherwise
            : convert.apply(given).orElseThrow(() -> bad(key, "must be " + kind));
    answers.put(key, answer);
    return answer;
  }

  private <T> List<T> many(
      String key, String kind, List<T> otherwise, Function<Object, Optional<T>> convert) {
    return one(
        key,
        "a list, in square brackets, of " + kind,
        otherwise,
        value ->
            as(List.class, value)
                .map(list -> ((List<?>) list).stream().map(convert).toList())
                .filter(items -> items.stream().allMatch(Optional::isPresent))
                .map(items -> items.stream().map(Optional::orElseThrow).toList()));
  }

  private Optional<String> asText(String key, Object value) {
    Optional<String> text = as(String.class, value);
    if (text.filter(it -> it.contains("\uFFFD")).isPresent()) {
      throw bad(key, "has characters that cannot be read. Save the file as UTF-8");
    }
    return text;
  }

  private static Optional<Integer> within(Object value, int min, int max) {
    return as(Long.class, value)
        .or(() -> as(Integer.class, value).map(Long::valueOf))
        .filter(it -> it >= min && it <= max)
        .map(Long::intValue);
  }

  private static <T> Optional<T> as(Class<T> type, @Nullable Object value) {
    return Optional.ofNullable(value).filter(type::isInstance).map(type::cast);
  }
}
