package nekohato.neko;

import java.util.Collections;
import java.util.List;
import nekohato.game.Status;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a game at one moment.
 *
 * @param counted whether the deck's size is known. If not, {@code deck} means nothing, and each
 *     hand is what it would be if the deck had never run out, or 0 once its last chip is discarded
 * @param turn who acts next; after the end, who acted last
 * @param calledOff whether the end was declared, so that it holds whatever the hands contain
 * @param prompts what the last move leaves the players to do with their chips
 * @param last the line of the record that led here
 * @param lastCells the cells that it touched
 */
record State(
    HouseRules options,
    Board board,
    List<Player> players,
    boolean counted,
    int deck,
    Status status,
    Seat turn,
    boolean calledOff,
    Spent spent,
    List<Prompt> prompts,
    @Nullable Entry last,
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
    int count = options.box().inventory().count(chip);
    return count == Inventory.UNCOUNTED
        || count > spent.count(chip) + Collections.frequency(board.chips(), chip);
  }

  /** With no count, the player's word is taken for this and for {@link #mayTrade}. */
  boolean mayHoldLastChip(Seat seat) {
    return !counted || player(seat).hand() == 1;
  }

  boolean mayTrade(Seat seat) {
    return !counted || player(seat).hand() > 1;
  }
}
