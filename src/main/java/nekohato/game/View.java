package nekohato.game;

import java.util.List;
import java.util.Map;

/**
 * A game as it is shown. The records are the API's types: each component becomes a JSON field
 * beside those that all games have.
 */
public interface View {
  /** Marks a record whose null components are left out. */
  interface Sparse {}

  /** The game's own fields of the report. The names are in seat order. */
  Record report(List<String> names);

  /**
   * The report's fields, and all else that a page draws.
   *
   * @param drawn the most that {@link Game#draws} has been before a take-back; empty if none
   */
  Record state(List<String> names, Map<String, Integer> drawn);

  /**
   * Any move of this game, legal or not, in parts.
   *
   * @throws UnreadableException if the text is no move
   */
  Record parts(String move);

  /** The board and the score for a terminal, in English, with these labels for the seats. */
  String drawing(List<String> labels);

  /** What follows "Aki wins" in that drawing; often empty. */
  String cause();
}
