package nekohato.doves.view;

import java.util.List;
import nekohato.game.View;
import org.jspecify.annotations.Nullable;

/** The fields of the schema {@code DovesGame}, where each is described. */
record DovesState(
    String position,
    @Nullable String enclosed,
    List<Seated> players,
    Grid board,
    List<String> legal,
    List<Choice> choices,
    List<String> selfEnclosing,
    @Nullable DovesMove last,
    List<String> lastCells,
    @Nullable String endedBy) {

  /** The smaller set of fields that {@code check} prints. */
  record Report(String position, @Nullable String enclosed) {}

  record Seated(String seat, String name, String hand) {}

  record Grid(List<Placed> doves, Walls walls, Drift drift) {}

  record Placed(String dove, int row, int column) {}

  record Walls(boolean rows, boolean columns) {}

  record Drift(int row, int column) {}

  /** A run of legal moves: one dove to each of these cells, or to the hand. */
  record Choice(String type, String dove, @Nullable List<List<Integer>> to)
      implements View.Sparse {}
}
