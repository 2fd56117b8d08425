package nekohato.dice.serial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the words of a line mean, as the letters that {@code dice-words.txt} explains. */
final class DiceWords {
  static final String UNKNOWN = "?";

  private static final int LONGEST_COMPOUND = 32;
  private static final int SHORTEST_SPELT_PART = 3;
  private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f]");
  private static final Pattern UNSPACED =
      Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}ー]+");
  private static final Map<String, String> MEANINGS = load();

  private DiceWords() {}

  static @Nullable String phrase(String word, String next) {
    return MEANINGS.get(word + "_" + next);
  }

  /** One letter for a word, or one for each part of a compound. */
  static String meaning(String word) {
    String whole = MEANINGS.getOrDefault(word, MEANINGS.get(withoutAccents(word)));
    if (whole != null) {
      return whole;
    }
    if (word.length() > LONGEST_COMPOUND) {
      return UNKNOWN;
    }
    int shortest = UNSPACED.matcher(word).matches() ? 1 : SHORTEST_SPELT_PART;
    for (int end = word.length() - shortest; end >= shortest; end--) {
      String first = MEANINGS.get(word.substring(0, end));
      if (first != null) {
        String rest = meaning(word.substring(end));
        return rest.equals(UNKNOWN) ? UNKNOWN : first + rest;
      }
    }
    return UNKNOWN;
  }

  private static String withoutAccents(String word) {
    String bare = ACCENTS.matcher(Normalizer.normalize(word, Normalizer.Form.NFD)).replaceAll("");
    return Normalizer.normalize(bare, Normalizer.Form.NFC);
  }

  private static Map<String, String> load() {
    Map<String, String> meanings = new HashMap<>();
    try (InputStream in = DiceWords.class.getResourceAsStream("/dice-words.txt")) {
      new String(Objects.requireNonNull(in).readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> List.of(line.split(" ")))
          .forEach(row -> row.stream().skip(1).forEach(word -> meanings.put(word, row.get(0))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map.copyOf(meanings).forEach((word, kind) -> meanings.putIfAbsent(withoutAccents(word), kind));
    return Map.copyOf(meanings);
  }
}
