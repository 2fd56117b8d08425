package nekohato.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One moment of a game. Immutable, and equal to any other game in the same state. */
public interface Game {
  /** The value of the record's {@code game} header. */
  String name();

  /** The game's own headers in writing order, defaults included, as {@link Rules} reads them. */
  Map<String, String> headers();

  /** The seats in order: {@code 1P}, {@code 2P}, or {@code red}, {@code green}. */
  List<String> seats();

  Status status();

  /** The seat to act; empty during set-up and after the end. */
  Optional<String> turn();

  List<String> winners();

  /** The seat's points as things stand; empty in a game that has none. */
  default OptionalInt points(String seat) {
    return OptionalInt.empty();
  }

  /** In seat order, as things stand. */
  List<Standing> standings();

  /** Whether the game waits for a throw of two dice. */
  default boolean wantsRoll() {
    return status() == Status.SETUP;
  }

  /** Whether the latest roll settled nothing, so that it has to be thrown again. */
  default boolean wantsRollAgain() {
    return false;
  }

  /** How many hidden pieces each seat has been told to draw so far. No take-back puts them back. */
  default Map<String, Integer> draws() {
    return Map.of();
  }

  /** Every {@link Move.Kind#ACTION} that {@link #play} would accept now. */
  List<String> legalMoves();

  /**
   * Judges one move, written as in a record.
   *
   * @throws UnreadableException if the text is no move of this game
   */
  Verdict play(String move);

  /**
   * The table as a camera would see it: piece names by cell, such as {@code 2-3} for row 2 and
   * column 3. With no fixed board, cells count from the first row and column that hold a piece.
   */
  Map<String, String> cells();

  /**
   * Works out what has been played since.
   *
   * @throws UnreadableException if a cell, a piece or the seat is not one of this game's
   */
  Inference infer(Observation seen);

  View view();
}
