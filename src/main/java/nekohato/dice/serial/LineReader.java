package nekohato.dice.serial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the lines of a sketch that nobody has taught us. A line is a roll only when its words say
 * so and every number in it is accounted for; when in doubt it is no roll. The patterns are over a
 * {@link Sentence}'s meanings, in which {@code i} is the number of a die or a throw, and {@code p}
 * that of a player.
 */
public final class LineReader {
  /** A longer line is dropped. */
  public static final int MAX_BYTES = 1024;

  private static final int MOST_TOKENS = 64;

  /** {@code 4}, {@code 4 3}, {@code [4, 3]}. A longer bare list is more likely a sensor's. */
  private static final Pattern BARE = Pattern.compile("\\(?n(,?n)?,?");

  /** {@code total: 7}. */
  private static final Pattern ASIDE = Pattern.compile("[,(]*A+[F:]*n");

  private static final Pattern PLAYER_NUMBER = Pattern.compile("P#?n");

  /** {@code Die 2: 5}, {@code Roll #12 is 5}. */
  private static final Pattern DIE_NUMBER = Pattern.compile("[DN]Q?(#n|n(?=F*[:(RVWN]|F+a?n))");

  /** Sentences before the one with the numbers: {@code Button pressed! Rolled: 4}. */
  private static final Pattern OPENING = Pattern.compile("^[^nip]*[?G][^nip]*?[!,(]+");

  /** What follows the numbers: {@code You rolled 6, go again}. */
  private static final Pattern CLOSING = Pattern.compile("[!,(][^nip]*$");

  /**
   * {@code Dice: Alice rolled a 4}, {@code Enemy dice value: 4}; but not {@code Doubles rolled: 4}.
   */
  private static final Pattern NAME =
      Pattern.compile("^(?:D:)?[F?:]*\\?F*(?=Ra?n|D[VWN]+F*[:n]|NV+F*[:n])");

  private static final String WORDS = "[DSNRVQWPFaoC12ip#:,!(]";
  private static final String TAIL = "(?:[FRVW]|oF*D)*";

  /** {@code Rolled 3 and 5}: words, then a list. */
  private static final Pattern LIST = Pattern.compile("(" + WORDS + "*)n(?:,*a?n)*" + TAIL);

  /** {@code Die 1: 3, die 2: 5}: a name before each face. */
  private static final Pattern ITEMS =
      Pattern.compile(
          WORDS + "*?(?:[,!F]*(?:[DN]Q?#?i|[C12][DN]?|D[C12a]|P#?p)[NRVWFa:(]+n){2,}" + TAIL);

  /** Words after which a number is a count, a heading or an order, and so no face. */
  private static final Pattern NOT_A_FACE =
      Pattern.compile(
          String.join(
              "|",
              "Qo?F*[DSN]", // number of dice: 2
              "NQ[^i]*$", // roll number: 3
              "[DSPipo#,C12]$", // Dice 1
              "(^|D)Q$", // dice number 2
              "P[Q:(]+$", // player number: 2
              "NF*a$", // roll a 6
              "^[^R]*!$", // Roll the dice... 3
              "(?<![DN])[C12](?![DNR])")); // left side: 3

  private LineReader() {}

  /** The faces on a line, in order; none when it is no roll. */
  public static List<Integer> faces(String line) {
    if (NekoLine.claims(line)) {
      return NekoLine.parse(line).map(NekoLine::faces).orElse(List.of());
    }
    return read(line).map(LineFaces::faces).orElse(List.of());
  }

  static Optional<LineFaces> read(String line) {
    if (line.getBytes(UTF_8).length > MAX_BYTES) {
      return Optional.empty();
    }
    var sentence = new Sentence(line);
    String meanings = sentence.meanings();
    boolean roll =
        meanings.length() <= MOST_TOKENS
            && !meanings.contains("X")
            && (BARE.matcher(meanings).matches() || reportsAThrow(sentence));
    return roll ? reading(sentence) : Optional.empty();
  }

  private static boolean reportsAThrow(Sentence sentence) {
    String aside;
    do {
      aside = sentence.remove(ASIDE);
    } while (!aside.isEmpty());
    sentence.reinterpret(PLAYER_NUMBER, 'p');
    sentence.reinterpret(DIE_NUMBER, 'i');
    String opening = sentence.remove(OPENING);
    sentence.remove(CLOSING);
    sentence.remove(NAME);
    String meanings = sentence.meanings();
    // "Result: 1" may be anything's result when it follows words that we do not know.
    if (!opening.isEmpty() && !has(opening, "DNRG") && !has(meanings, "DR")) {
      return false;
    }
    if (ITEMS.matcher(meanings).matches()) {
      return has(meanings, "DSNR");
    }
    Matcher list = LIST.matcher(meanings);
    if (!list.matches() || !has(meanings, "DSNRVQ")) {
      return false;
    }
    String words = list.group(1);
    boolean several = sentence.tokens("n").size() > 1;
    // "Roll 3" may count the throws, and "Dados: 2" the dice.
    boolean counts = words.endsWith("N") || words.contains("S");
    return !NOT_A_FACE.matcher(words).find() && (several || !counts);
  }

  private static Optional<LineFaces> reading(Sentence sentence) {
    List<String> faces = sentence.tokens("n");
    List<String> dice = sentence.tokens("i");
    boolean inOrder = dice.equals(dice.stream().sorted().toList());
    if (!inOrder || !faces.stream().allMatch(face -> face.matches("[1-6]"))) {
      return Optional.empty();
    }
    return Optional.of(
        new LineFaces(
            faces.stream().map(Integer::valueOf).toList(),
            faces.size() == 1 ? die(sentence) : 0,
            String.join(" ", sentence.tokens("ipC12"))));
  }

  private static int die(Sentence sentence) {
    String meanings = sentence.meanings();
    String number = String.join(" ", sentence.tokens("i"));
    if (meanings.matches(".*DQ?#?i.*") && number.matches("[1-9]")) {
      return Integer.parseInt(number);
    }
    return has(meanings, "1") ? 1 : has(meanings, "2") ? 2 : 0;
  }

  private static boolean has(String meanings, String any) {
    return any.chars().anyMatch(meaning -> meanings.indexOf(meaning) >= 0);
  }
}
