package nekohato.record;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import nekohato.game.Excerpt;

/** Undoes what phones and input methods do to typed text. Names never pass through here. */
final class Typing {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]");
  private static final Pattern ODD_SPACE = Pattern.compile("[\\h\\v]");

  /** After Japanese the long vowel mark is a letter, as in トレード; anywhere else it is a dash. */
  private static final Pattern DASH =
      Pattern.compile("[\\u2010-\\u2015\\u2212\\u2500\\u2501]|(?<![ぁ-ヿ\\p{IsHan}])ー++");

  /** Normalising takes quadratic time on a long pile of combining marks. */
  private static final Pattern PILE_OF_MARKS = Pattern.compile("[\\p{M}\\uFF9E\\uFF9F]{31}");

  /** Normalising spells each of these ligatures out as a phrase, up to 18 times as long. */
  private static final Pattern PHRASE_IN_ONE = Pattern.compile("[\\uFDFA\\uFDFB]");

  /** Input methods turn the full stop of "12." into 。 and offer 、 too. */
  private static final Pattern NUMBERING =
      Pattern.compile("^\\(?\\d{1,5} ?[.。、):]++|(?<= )\\d{1,5}[.。)]++(?= *+[-+A-Za-z])");

  private Typing() {}

  /** Half-width forms, plain dashes and plain spaces. */
  static String plain(String text) {
    String visible = INVISIBLE.matcher(text).replaceAll("");
    if (PILE_OF_MARKS.matcher(visible).find()) {
      throw Unreadable.of("not-text");
    }
    String narrow =
        Normalizer.normalize(PHRASE_IN_ONE.matcher(visible).replaceAll("?"), Normalizer.Form.NFKC);
    return DASH.matcher(ODD_SPACE.matcher(narrow).replaceAll(" "))
        .replaceAll(dashes -> "-".repeat(dashes.group().length()));
  }

  /** The same, with the moves' numbers left out. */
  static String moves(String text) {
    return NUMBERING.matcher(plain(text).strip()).replaceAll("").strip();
  }

  /** White space, the kinds that {@link String#strip} leaves included. */
  static boolean isGap(char letter) {
    return Character.isWhitespace(letter)
        || Character.isSpaceChar(letter)
        || letter == '\u200B'
        || letter == '\uFEFF';
  }

  /** A title or a comment as it is kept: on one line, and only if there is anything to see. */
  static Optional<String> note(String text) {
    return Optional.of(trim(Excerpt.printable(text))).filter(words -> !words.isEmpty());
  }

  static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isGap(text.charAt(start))) {
      start++;
    }
    while (end > start && isGap(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }
}
