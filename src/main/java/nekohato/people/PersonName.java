package nekohato.people;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;

/** What makes a name, and when two are the same. */
public final class PersonName {
  /** As many characters as a record takes. */
  private static final int MAX_LENGTH = 40;

  private static final Pattern SPACES = Pattern.compile("[\\h\\v\\p{Cc}]+");

  /** Not the joiners, which emoji and Persian need. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}&&[^\\u200C\\u200D]]");

  /** What the page calls a seat whose name was left empty, folded. */
  private static final Pattern PLACEHOLDER = Pattern.compile("((player|プレイヤー|플레이어)\\d+|\\dp)?");

  private PersonName() {}

  /** Without stray spaces and invisible characters. It keeps its case and width. */
  public static String tidied(String text) {
    String visible = INVISIBLE.matcher(text).replaceAll("");
    return Normalizer.normalize(
        SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
  }

  /** Tidied, or an {@link UnreadableException} if it is empty or too long. */
  public static String checked(String text) {
    String name = checkedNote(text);
    if (name.isEmpty()) {
      throw new UnreadableException(Message.of("people.no-name"));
    }
    return name;
  }

  static String checkedNote(String text) {
    String note = tidied(text);
    if (note.codePointCount(0, note.length()) > MAX_LENGTH) {
      throw new UnreadableException(Message.of("people.too-long", Excerpt.of(note), MAX_LENGTH));
    }
    return note;
  }

  /** The same for any case, width, encoding or spacing: 山田 太郎 is also written 山田太郎. */
  public static String folded(String name) {
    String narrow = Normalizer.normalize(tidied(name), Normalizer.Form.NFKC);
    return narrow.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace(" ", "");
  }

  static boolean isPlaceholder(String foldedName) {
    return PLACEHOLDER.matcher(foldedName).matches();
  }
}
