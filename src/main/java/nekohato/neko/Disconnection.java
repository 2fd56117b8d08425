package nekohato.neko;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nekohato.game.Refusal;

/** Explains {@code not-connected}: what lies between a player's reach and a cell. */
record Disconnection(State state, Seat seat) {
  /** For a road that was to be laid on an empty cell. */
  Refusal ofRoad(Cell cell, Road road) {
    return cats(cell, road, "not-connected.road-cat")
        .or(() -> facingAway(cell, "not-connected.road-turn"))
        .or(() -> apart(cell, road))
        .orElseGet(() -> far(cell, "not-connected.road"));
  }

  /** For a road chip on the board, where a cat was to sit or be caught. */
  Refusal ofChip(Cell cell, Road road) {
    return cats(cell, road, "not-connected.chip-cat")
        .or(() -> facingAway(cell, "not-connected.chip-turn"))
        .or(() -> apart(cell, road))
        .orElseGet(() -> far(cell, "not-connected.chip"));
  }

  private Optional<Refusal> cats(Cell cell, Road road, String key) {
    // Without the cell itself, no path can come round through it.
    Board board = state.board().without(cell);
    Reach open = Reach.pastCats(board, seat, state.options().touching());
    return open.meets(cell, road)
        .map(end -> open.pathTo(end).stream().filter(step -> board.catAt(step) != null).toList())
        .filter(cats -> !cats.isEmpty())
        .map(cats -> Refusals.at(with(cell, cats), key, cell, cats.get(0)));
  }

  private Optional<Refusal> facingAway(Cell cell, String key) {
    return state
        .reach(seat)
        .meets(cell, Road.CROSSROADS)
        .map(beside -> Refusals.at(List.of(cell, beside), key, cell, beside));
  }

  private Optional<Refusal> apart(Cell cell, Road road) {
    Reach reach = state.reach(seat);
    Reach joined = Reach.of(state.board(), seat, HouseRules.Touching.JOINS);
    List<Cell> path = joined.meets(cell, road).map(joined::pathTo).orElse(List.of());
    for (int step = 1; step < path.size(); step++) {
      if (!reach.contains(path.get(step))) {
        List<Cell> pair = path.subList(step - 1, step + 1);
        return Optional.of(
            Refusals.at(with(cell, pair), "not-connected.apart", cell, pair.get(0), pair.get(1)));
      }
    }
    return Optional.empty();
  }

  private Refusal far(Cell cell, String key) {
    Cell base = state.board().base(seat).orElseThrow();
    return Refusals.at(List.of(cell, base), key, cell, base);
  }

  private static List<Cell> with(Cell own, List<Cell> causes) {
    return Stream.concat(Stream.of(own), causes.stream()).toList();
  }
}
