package nekohato.neko;

import java.text.Normalizer;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;

/** Reads a phrase of the notation word by word, and says what it expected where it cannot. */
final class WordReader {
  private static final Pattern GAP = Pattern.compile("[\\s,、:]+");
  private static final Pattern SPACED_DASH = Pattern.compile("(?<=\\d) ?- ?(?=\\d)");
  private static final Pattern CELL = Pattern.compile("(\\d{1,9})-(\\d{1,9})");
  private static final Pattern SEAT = Pattern.compile("(\\d{1,9})p");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");
  private static final Pattern ENDS = Pattern.compile("(?=[nesw]{1,4}$)(?!.*(.).*\\1).+");
  private static final Pattern KIND =
      Pattern.compile("[\\p{L}\\p{So}\\p{N}][\\p{L}\\p{So}\\p{N}\\p{M}_'&+/・-]{0,39}+(?<!-)");

  private final String phrase;
  private final Iterator<String> rest;
  private String word = "";

  WordReader(String phrase) {
    this.phrase = phrase.strip();
    String spaced = GAP.matcher(lowerCase(phrase)).replaceAll(" ");
    String closed = Vocabulary.closeUp(SPACED_DASH.matcher(spaced).replaceAll("-"));
    rest = GAP.splitAsStream(closed).filter(it -> !it.isEmpty()).iterator();
    advance();
  }

  /** Some accents combine only with the small letter. */
  private static String lowerCase(String text) {
    return Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
  }

  /** The phrases of a list, blank ones left out. Each is read only when it is reached. */
  static Iterable<WordReader> list(String text, String separators) {
    Pattern separator = Pattern.compile("[" + separators + "]");
    return () ->
        separator.splitAsStream(text).map(WordReader::new).filter(WordReader::hasMore).iterator();
  }

  boolean hasMore() {
    return !word.isEmpty();
  }

  /** Takes the next word if it means this. */
  boolean take(String meaning) {
    boolean found = Vocabulary.meaning(peek()).equals(meaning);
    if (found) {
      advance();
    }
    return found;
  }

  void require(String meaning) {
    if (!take(meaning)) {
      throw expected(meaning);
    }
  }

  ChipType chipType(String expected) {
    for (ChipType type : ChipType.values()) {
      if (take(type.toString())) {
        return type;
      }
    }
    throw expected(expected);
  }

  Cell cell() {
    Matcher cell = next(CELL, "cell");
    return new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
  }

  Seat seat(String expected) {
    return new Seat(Integer.parseInt(next(SEAT, expected).group(1)));
  }

  Seat seat() {
    return seat("seat");
  }

  int number() {
    return Integer.parseInt(next(NUMBER, "number").group());
  }

  /** Two numbers, apart or with a dash between them. */
  int[] pair() {
    if (CELL.matcher(peek()).matches()) {
      Cell both = cell();
      return new int[] {both.row(), both.column()};
    }
    return new int[] {number(), number()};
  }

  Road road() {
    String ends = next(ENDS, "ends").group();
    while (hasMore() && peek().length() == 1 && ENDS.matcher(ends + peek()).matches()) {
      ends += advance();
    }
    return Road.of(ends.toUpperCase(Locale.ROOT));
  }

  String kind() {
    return next(KIND, "kind").group();
  }

  Cat cat() {
    return new Cat(kind(), take("red"));
  }

  /** Hands back what was read, provided that it was the whole phrase. */
  <T> T end(T result) {
    if (hasMore()) {
      throw expected("end");
    }
    return result;
  }

  UnreadableException expected(String what) {
    Message wanted = Message.of("neko.expected." + what);
    return new UnreadableException(
        hasMore()
            ? Message.of("neko.unreadable.word", Excerpt.of(phrase), Excerpt.of(peek()), wanted)
            : Message.of("neko.unreadable.short", Excerpt.of(phrase), wanted));
  }

  private String peek() {
    return word;
  }

  /** Moves on, and gives the word that it leaves. */
  private String advance() {
    String left = word;
    word = rest.hasNext() ? rest.next() : "";
    return left;
  }

  private Matcher next(Pattern form, String what) {
    Matcher found = form.matcher(peek());
    if (!found.matches()) {
      throw expected(what);
    }
    advance();
    return found;
  }
}
