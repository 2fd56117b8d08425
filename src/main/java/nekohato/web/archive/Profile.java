package nekohato.web.archive;

import java.util.LinkedHashMap;
import java.util.Map;
import nekohato.follow.lesson.LessonId;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.record.Games;

/**
 * A box profile. It is stored as the header lines that a record embeds.
 *
 * @param text those lines, the name's included
 * @param headers the same by name
 * @param chips how many hand chips the box holds in all
 */
public record Profile(String name, String text, Map<String, String> headers, int chips) {
  static final String PREFIX = "box-";
  static final String NAME = LessonId.BOX_HEADER;

  /** The game whose records take a profile. */
  public static final String GAME =
      Games.all().stream()
          .filter(it -> it.defaults().containsKey(NAME))
          .findFirst()
          .orElseThrow()
          .name();

  /** A profile is sound if two players could start a game with it. */
  private static final String SMALLEST_GAME = "game: " + GAME + "\nplayers: \"\", \"\"\n";

  /**
   * Checks header lines, and spells them as the rules do.
   *
   * @throws UnreadableException with no line number, since nobody has seen these lines
   */
  public static Profile read(String lines) {
    Map<String, String> headers;
    try {
      headers = new LinkedHashMap<>(GameRecord.read(SMALLEST_GAME + lines).start().headers());
    } catch (UnreadableException unsound) {
      throw unsound.onLine(0);
    }
    int chips = Integer.parseInt(headers.getOrDefault("chips", ""));
    headers.entrySet().removeIf(it -> !it.getKey().startsWith(PREFIX) || it.getValue().isEmpty());
    return new Profile(
        headers.getOrDefault(NAME, ""), GameRecord.headerLines(headers), headers, chips);
  }
}
