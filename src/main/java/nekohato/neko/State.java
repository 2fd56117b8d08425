package nekohato.neko;

import java.util.List;
import java.util.stream.Stream;
import nekohato.game.Status;

/**
 * Everything about a game at one moment.
 *
 * @param turn who acts next, which means something only during play
 * @param calledOff whether the end was declared, so that it holds whatever the hands contain
 * @param spent the chips that were shown and have left the table
 * @param prompts what the last move leaves the players' hands to do
 * @param lastCells the cells that the last move touched
 */
record State(
    HouseRules options,
    Board board,
    List<Player> players,
    int deck,
    Status status,
    Seat turn,
    boolean calledOff,
    List<Chip> spent,
    List<Prompt> prompts,
    List<Cell> lastCells) {

  boolean seats(Seat seat) {
    return seat.number() >= 1 && seat.number() <= players.size();
  }

  Player player(Seat seat) {
    return players.get(seat.number() - 1);
  }

  Reach reach(Seat seat) {
    return Reach.of(board, seat, options.touching());
  }

  /** Whether the box can still hold one of these, after all that have been shown. */
  boolean hasAnother(Chip chip) {
    int count = options.box().stock().count(chip);
    return count == Stock.UNCOUNTED || count > shown().filter(chip::equals).count();
  }

  Stream<Chip> shown() {
    return Stream.concat(board.chips().stream(), spent.stream());
  }
}
