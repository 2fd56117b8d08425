package nekohato.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import nekohato.game.Game;
import nekohato.game.Standing;
import nekohato.game.Status;
import nekohato.table.PersonLookup.Person;
import nekohato.table.log.StoredSummary;
import org.jspecify.annotations.Nullable;

/**
 * One game in the history.
 *
 * @param startedAt milliseconds since 1970
 * @param practice whether it was played against the practice opponent
 */
public record Summary(
    String id,
    String game,
    String status,
    List<Player> players,
    int moveCount,
    long startedAt,
    long durationMillis,
    boolean practice,
    @Nullable EventTable event) {

  /**
   * One seat.
   *
   * @param score null in a game without points, and while the table hides it
   * @param rank null until the game is over, and in most games stored by release 1.0.0
   */
  public record Player(
      String seat,
      String name,
      @Nullable Integer score,
      boolean winner,
      boolean left,
      @Nullable Integer rank,
      @Nullable Person person) {}

  static Summary of(Snapshot state) {
    Game game = state.game();
    boolean over = game.status() == Status.FINISHED;
    List<Player> players = new ArrayList<>();
    for (Standing seat : game.standings()) {
      players.add(
          new Player(
              seat.seat(),
              state.players().get(players.size()),
              state.options().hideScores() && !over ? null : seat.points(),
              game.winners().contains(seat.seat()),
              seat.left(),
              over ? seat.rank() : null,
              null));
    }
    return new Summary(
        state.id(),
        game.name(),
        game.status().code(),
        List.copyOf(players),
        state.moveCount(),
        state.constants().startedAt(),
        state.log().clocks().durationMillis(),
        state.log().practice() || (state.options().hasOpponent() && !over),
        state.constants().event());
  }

  static Summary of(StoredSummary stored, PersonLookup lookup) {
    Iterator<@Nullable Person> people = lookup.at(stored.id(), stored.names()).iterator();
    List<Player> players = new ArrayList<>();
    for (StoredSummary.Player it : stored.players()) {
      Person person = people.hasNext() ? people.next() : null;
      players.add(
          new Player(it.seat(), it.name(), it.score(), it.winner(), it.left(), it.rank(), person));
    }
    return new Summary(
        stored.id(),
        stored.game(),
        stored.status(),
        List.copyOf(players),
        stored.moveCount(),
        stored.startedAt(),
        stored.durationMillis(),
        stored.practice(),
        EventTable.of(stored.event()));
  }

  StoredSummary stored() {
    return new StoredSummary(
        id,
        game,
        status,
        players.stream()
            .map(
                it ->
                    new StoredSummary.Player(
                        it.seat, it.name, it.score, it.winner, it.left, it.rank))
            .toList(),
        moveCount,
        startedAt,
        durationMillis,
        practice,
        event == null ? null : event.stored(),
        false);
  }
}
