package nekohato.game;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Somebody's own text, made fit to be quoted in a sentence or shown on a terminal. */
public final class Excerpt {
  private static final int LONGEST = 60;
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

  private Excerpt() {}

  /** The start of the text, on one line. */
  public static String of(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST;
    return printable(fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…");
  }

  /** The same JSON value, with an escape for each character that a terminal could act on. */
  public static String escapedInJson(String json) {
    return INVISIBLE
        .matcher(json)
        .replaceAll(found -> Matcher.quoteReplacement(escape(found.group())));
  }

  private static String escape(String text) {
    return text.chars()
        .mapToObj(unit -> String.format("\\u%04X", unit))
        .collect(Collectors.joining());
  }

  /** The whole text, with a space for each line break or control character. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }
}
