package nekohato.page;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nekohato.game.Rules;
import nekohato.record.Games;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the three languages to each other, and to the code that says their sentences. */
class TranslationsTest {
  private static final List<String> LANGUAGES = List.of("en", "ja", "ko");

  /**
   * A whole key is in quotes, like no other text but a file's name or one for the phone's memory. A
   * family is a beginning that the code completes.
   */
  enum Catalogue {
    PAGE(
        "web/lang",
        "json",
        "web",
        ".js",
        "(?<!(?:recall|remember|Remembered)\\(\\s{0,20})\"([a-z-]+\\.(?!js\"|css\")[\\w.-]+)\"",
        "`([\\w-]+\\.[\\w.-]*)(?:\\$\\{|`)"),
    SERVICE(
        "src/main/resources/messages",
        "properties",
        "src/main/java",
        ".java",
        "Message\\.of\\(\\s*\"([^\"]+)\"\\s*[,)]",
        "\"(\\w+\\.[\\w.-]*)\"\\s*\\+");

    private final String folder;
    private final String format;
    private final String code;
    private final String call;
    private final String family;

    Catalogue(
        String folder, String format, String sources, String suffix, String call, String family) {
      this.folder = folder;
      this.format = format;
      this.code =
          files(sources, suffix).stream()
              .map(TranslationsTest::read)
              .flatMap(text -> Games.all().stream().map(game -> forGame(text, game)).distinct())
              .collect(joining());
      this.call = call;
      this.family = family;
    }

    Map<String, String> sentences(String language) throws IOException {
      var all = new TreeMap<String, String>();
      for (Path file : files(folder, "." + language + "." + format)) {
        Map<String, String> own = format.equals("json") ? json(file) : properties(file);
        String area = areaOf(file.getFileName().toString());
        assertThat(own.keySet()).as("%s", file).allMatch(key -> areaOf(key).equals(area));
        all.putAll(own);
      }
      assertThat(all).isNotEmpty();
      return all;
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyLanguageHasEverySentenceWithTheSamePlaceholders(Catalogue catalogue)
      throws IOException {
    Map<String, String> english = catalogue.sentences("en");
    for (String language : LANGUAGES) {
      Map<String, String> sentences = catalogue.sentences(language);
      assertThat(sentences.keySet()).as(language).hasSameElementsAs(english.keySet());
      assertThat(english.keySet().stream().filter(key -> sentences.get(key).isBlank()))
          .as("blank in %s", language)
          .isEmpty();
      assertThat(english.keySet().stream().filter(key -> differ(english, sentences, key)))
          .as("other placeholders in %s", language)
          .isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyKeyInTheCodeHasASentence(Catalogue catalogue) throws IOException {
    Set<String> keys = catalogue.sentences("en").keySet();
    Set<String> areas = keys.stream().map(TranslationsTest::areaOf).collect(toSet());
    Set<String> asked = found(catalogue.call, catalogue.code);

    assertThat(asked).isNotEmpty();
    assertThat(asked.stream().filter(key -> areas.contains(areaOf(key)) && !keys.contains(key)))
        .as("missing")
        .isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everySentenceIsUsed(Catalogue catalogue) throws IOException {
    Set<String> families = found(catalogue.family, catalogue.code);

    assertThat(
            catalogue.sentences("en").keySet().stream()
                .filter(key -> !isUsed(key, families, catalogue.code)))
        .as("unused")
        .isEmpty();
  }

  /** Code that works for any game begins a key with its name. */
  private static String forGame(String code, Rules game) {
    return code.replace("`${game}", "`" + game.description().name());
  }

  private static String areaOf(String name) {
    return name.substring(0, name.indexOf('.'));
  }

  private static boolean isUsed(String key, Set<String> families, String code) {
    return code.contains('"' + key + '"') || families.stream().anyMatch(key::startsWith);
  }

  private static boolean differ(Map<String, String> one, Map<String, String> other, String key) {
    String placeholder = "\\{(\\w+)}";
    return !found(placeholder, one.get(key)).equals(found(placeholder, other.get(key)));
  }

  private static Set<String> found(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(it -> it.group(1)).collect(toSet());
  }

  private static Map<String, String> json(Path file) throws IOException {
    return new ObjectMapper()
        .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
        .readValue(read(file), new TypeReference<>() {});
  }

  private static Map<String, String> properties(Path file) throws IOException {
    var properties = new Properties();
    properties.load(new StringReader(read(file)));
    var sentences = new TreeMap<String, String>();
    properties.forEach((key, sentence) -> sentences.put((String) key, (String) sentence));
    return sentences;
  }

  private static List<Path> files(String folder, String suffix) {
    try (Stream<Path> all = Files.walk(Path.of(folder))) {
      return all.filter(file -> file.toString().endsWith(suffix))
          .filter(file -> !file.startsWith("web/node_modules"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
