package nekohato.game;

import java.util.Map;
import java.util.stream.Stream;

/** What a record needs to know about one kind of game. */
public interface Rules {
  /** The value of the record's {@code game} header. */
  String name();

  Description description();

  /** The game's own headers in writing order, each with its default; empty text for none. */
  Map<String, String> defaults();

  /**
   * Sets a game up.
   *
   * @param players how many names the record gives, 0 when it gives none
   * @param headers those of the game's own headers that the record gives, under lower-case names
   * @throws UnreadableException if the set-up is impossible, naming the header at fault
   */
  Game start(int players, Map<String, String> headers);

  /** The moves on one line of a record, which has lost its comment and its full-width forms. */
  Stream<String> split(String line);
}
