package nekohato.neko;

import nekohato.game.UnreadableException;
import org.jspecify.annotations.Nullable;

/**
 * A piece as it looks from above, in the words of a lesson: {@code sweet}, {@code base 2P}, {@code
 * road NE} or {@code cat black red}. One who lifts the cat may add {@code on NE}.
 *
 * @param piece null for {@code empty}
 * @param roadHidden whether a cat hides the piece's road, which then means nothing
 */
public record PieceName(@Nullable Piece piece, boolean roadHidden) {
  public static String of(Piece piece) {
    if (piece instanceof Piece.RoadChip) {
      return piece.cat() == null ? "road " + piece.road() : "cat " + piece.cat();
    }
    return piece instanceof Piece.Base base ? "base " + base.seat() : "sweet";
  }

  /**
   * Reads one name.
   *
   * @throws UnreadableException if it names no piece
   */
  public static PieceName read(String name) {
    var words = new WordReader(name);
    if (words.take("cat")) {
      Cat cat = words.cat();
      boolean hidden = !words.take("on");
      Road road = hidden ? Road.CROSSROADS : words.road();
      return words.end(new PieceName(new Piece.RoadChip(road, cat), hidden));
    }
    return words.end(new PieceName(uncovered(words), false));
  }

  private static @Nullable Piece uncovered(WordReader words) {
    if (words.take("road")) {
      return new Piece.RoadChip(words.road(), null);
    }
    if (words.take("base")) {
      return new Piece.Base(words.seat());
    }
    if (words.take("sweet")) {
      return new Piece.Sweet();
    }
    if (words.take("empty")) {
      return null;
    }
    throw words.expected("piece");
  }
}
