package nekohato.dice.serial;

import java.util.regex.Pattern;

/** Tells what a sketch prints from what a wrong baud rate or a loose wire makes. */
final class Garbage {
  private static final char ESCAPE = 0x1B;

  /** Three Latin letters around a vowel, or two letters of another script. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?i:(?=[a-z]{0,2}[aeiouy])[a-z]{3})|[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsCyrillic}\\p{IsGreek}]{2}");

  private static final Pattern NUMBERS = Pattern.compile("[\\d\\s.,:;+\\-\\[\\]]+");
  private static final Pattern DRAWING = Pattern.compile("[\\s|+\\-=*#_.oO\\p{So}&&[^\\uFFFD]]+");
  private static final Pattern RARE = Pattern.compile("[`~^\\\\@&<|\\uFFFD]");
  private static final Pattern LABELLED_NUMBER = Pattern.compile("\\p{Alpha}\\W{1,3}\\d");

  private Garbage() {}

  /** A sketch saved in Latin-1 prints a few bytes that are not UTF-8; a wrong baud rate, many. */
  static boolean isBinary(String text) {
    return text.chars().anyMatch(it -> Character.isISOControl(it) && it != '\t' && it != ESCAPE)
        || text.chars().filter(it -> it == '\uFFFD').count() * 4 > text.length();
  }

  /** Printable, but neither words, numbers nor a drawing. */
  static boolean isGibberish(String text) {
    if (NUMBERS.matcher(text).matches() || DRAWING.matcher(text).matches()) {
      return false;
    }
    return RARE.matcher(text).results().count() * 4 > text.length()
        || !(WORD.matcher(text).find() || LABELLED_NUMBER.matcher(text).find());
  }
}
