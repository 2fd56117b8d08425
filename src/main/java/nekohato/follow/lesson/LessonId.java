package nekohato.follow.lesson;

import nekohato.game.Game;
import nekohato.record.Games;

/**
 * Which box of which game a lesson is for.
 *
 * @param box the name of its profile; empty for none
 */
public record LessonId(String game, String box) {
  /** The header by which a record names its box profile. */
  public static final String BOX_HEADER = "box-name";

  /** Throws an {@code UnreadableException} for an unknown game. */
  public LessonId {
    game = Games.named(game).name();
  }

  public static LessonId of(Game game) {
    return new LessonId(game.name(), game.headers().getOrDefault(BOX_HEADER, ""));
  }

  /** Whether the game is played on a bare table. */
  public boolean loose() {
    return !Games.named(game).description().board();
  }

  static LessonId parse(String stored) {
    String[] parts = stored.split("/", 2);
    return new LessonId(parts[0], parts[1]);
  }

  String stored() {
    return game + "/" + box;
  }
}
