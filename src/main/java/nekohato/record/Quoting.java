package nekohato.record;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nekohato.game.Excerpt;

/** JSON strings, which carry any text through a record unchanged. */
final class Quoting {
  static final String OPENERS = "\"“”＂";
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\uFEFF]");
  private static final Pattern HALF_A_LETTER = Pattern.compile("\\p{Cs}");
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS).build();

  private Quoting() {}

  /** Quotes the text if it would not be read back as it is, among these separators. */
  static String ifNeeded(String text, String separators) {
    boolean safe =
        !text.isEmpty()
            && text.equals(Typing.trim(text))
            && !UNSEEN.matcher(text).find()
            && text.chars().noneMatch(letter -> (separators + OPENERS + "#＃").indexOf(letter) >= 0);
    return safe ? text : quote(text);
  }

  private static String quote(String text) {
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
    return '"'
        + UNSEEN
            .matcher(escaped)
            .replaceAll(
                it -> Matcher.quoteReplacement("\\u%04X".formatted((int) it.group().charAt(0))))
        + '"';
  }

  /** What stands between a string's quotes. */
  static String unescape(String inside) {
    try (JsonParser parser = JSON.createParser('"' + inside + '"')) {
      parser.nextToken();
      String text = parser.getText();
      if (!HALF_A_LETTER.matcher(text).find()) {
        return text;
      }
    } catch (IOException malformed) {
      throw Unreadable.of("bad-escape", Excerpt.of(inside));
    }
    throw Unreadable.of("bad-escape", Excerpt.of(inside));
  }
}
