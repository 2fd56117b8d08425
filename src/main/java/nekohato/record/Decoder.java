package nekohato.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nekohato.game.Excerpt;
import nekohato.game.UnreadableException;

/** Turns the bytes that an editor saved into text, or says why their meaning is not certain. */
public final class Decoder {
  private static final char UNDECODED = '\uFFFD';
  private static final Pattern NEVER_TYPED = Pattern.compile("[\\p{Co}\\x80-\\x9F]");
  private static final Pattern HALF_WIDTH_KANA = Pattern.compile("[\\uFF61-\\uFF9F]");
  private static final Pattern RUN_BEYOND_ASCII = Pattern.compile("\\P{ASCII}++");
  private static final Pattern WITHIN_LATIN_WORD =
      Pattern.compile(
          "(?<=[A-Za-z])\\P{ASCII}{1,2}+(?!\\P{ASCII})|(?<!\\P{ASCII})\\P{ASCII}{1,2}+(?=[A-Za-z])");

  private Decoder() {}

  public static String decode(byte[] bytes) {
    Optional<Charset> declared = unicodeForm(bytes);
    if (declared.isPresent()) {
      return strictly(bytes, declared.get()).orElseThrow(() -> damaged(bytes, declared.get()));
    }
    return strictly(bytes, UTF_8).orElseGet(() -> legacy(bytes));
  }

  /** By its byte order mark, or for UTF-16 by the byte order that makes Latin letters of it. */
  private static Optional<Charset> unicodeForm(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
    if (start.startsWith("\u00EF\u00BB\u00BF")) {
      return Optional.of(UTF_8);
    }
    if (start.equals("\u00FF\u00FE\0\0") || start.equals("\0\0\u00FE\u00FF")) {
      return Optional.of(Charset.forName("UTF-32"));
    }
    if (start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF")) {
      return Optional.of(start.charAt(0) == '\u00FF' ? UTF_16LE : UTF_16BE);
    }
    long little = latinLetters(bytes, UTF_16LE);
    long big = latinLetters(bytes, UTF_16BE);
    boolean lopsided = Math.max(little, big) >= 2 * Math.min(little, big) + "game:neko".length();
    return lopsided ? Optional.of(big > little ? UTF_16BE : UTF_16LE) : Optional.empty();
  }

  /** In either width. Each takes a byte 00 or FF, which text in the other encodings never has. */
  private static long latinLetters(byte[] bytes, Charset charset) {
    return new String(bytes, charset)
        .chars()
        .filter(letter -> (letter > ' ' && letter <= '~') || (letter >= '！' && letter <= '～'))
        .count();
  }

  private static String legacy(byte[] bytes) {
    if (isMostlyUtf8(bytes)) {
      throw damaged(bytes, UTF_8);
    }
    List<String> readings =
        Stream.of("windows-31j", "x-windows-949")
            .flatMap(name -> strictly(bytes, Charset.forName(name)).stream())
            .filter(text -> !NEVER_TYPED.matcher(text).find() && !isWestern(bytes, text))
            .toList();
    if (readings.isEmpty()) {
      boolean binary = new String(bytes, ISO_8859_1).indexOf(0) >= 0;
      throw binary
          ? Unreadable.of("not-text")
          : Unreadable.of("unknown-encoding").onLine(firstUndecodedLine(bytes, UTF_8));
    }
    List<String> likely = readings.stream().filter(Decoder::isLikely).toList();
    if (readings.size() == 1 || likely.size() == 1) {
      return readings.size() == 1 ? readings.get(0) : likely.get(0);
    }
    int line = firstUndecodedLine(bytes, US_ASCII);
    throw Unreadable.of("ambiguous", lineOf(readings.get(0), line), lineOf(readings.get(1), line))
        .onLine(line);
  }

  /** Korean read as Shift_JIS is full of half-width kana; Japanese as CP949, of rare Hangul. */
  private static boolean isLikely(String reading) {
    return !HALF_WIDTH_KANA.matcher(reading).find()
        && Charset.forName("EUC-KR").newEncoder().canEncode(reading.replaceAll("[^가-힣]", ""));
  }

  /** "Renée" in Windows-1252 is also valid Shift_JIS, with a kanji in the middle of the word. */
  private static boolean isWestern(byte[] bytes, String reading) {
    return new String(bytes, ISO_8859_1).chars().allMatch(b -> b < 0x80 || b >= 0xC0 || b == 0x92)
        && RUN_BEYOND_ASCII.matcher(reading).results().count()
            == WITHIN_LATIN_WORD.matcher(reading).results().count();
  }

  /** A UTF-8 file with a broken byte may pass for Shift_JIS, as nonsense. */
  private static boolean isMostlyUtf8(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    long broken = text.chars().filter(letter -> letter == UNDECODED).count();
    long eastAsian = text.chars().filter(letter -> letter >= 0x3000).count() - broken;
    return eastAsian > broken;
  }

  private static Optional<String> strictly(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException notThisOne) {
      return Optional.empty();
    }
  }

  private static UnreadableException damaged(byte[] bytes, Charset charset) {
    return Unreadable.of("damaged", charset.name()).onLine(firstUndecodedLine(bytes, charset));
  }

  private static int firstUndecodedLine(byte[] bytes, Charset charset) {
    String text = new String(bytes, charset);
    return (int) text.substring(0, text.indexOf(UNDECODED) + 1).lines().count();
  }

  private static String lineOf(String text, int number) {
    return Excerpt.of(text.lines().skip(number - 1L).findFirst().orElse("").strip());
  }
}
