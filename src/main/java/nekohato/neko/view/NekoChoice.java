package nekohato.neko.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nekohato.game.View;
import nekohato.neko.Action;
import org.jspecify.annotations.Nullable;

/**
 * A run of legal moves of one type: each of the cells with each of the roads or details. Every
 * phone is sent every state, so a hundred moves are not written as a hundred objects.
 */
record NekoChoice(
    String type,
    @Nullable List<String> cells,
    @Nullable List<String> roads,
    @Nullable List<NekoMove.Details> details)
    implements View.Sparse {

  /** The runs, which spell the actions out in their order. */
  static List<NekoChoice> of(List<Action> actions) {
    List<NekoChoice> choices = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= actions.size(); end++) {
      if (end == actions.size() || !sameTypeAndCell(actions.get(start), actions.get(end))) {
        add(choices, run(actions.subList(start, end)));
        start = end;
      }
    }
    return choices;
  }

  private static boolean sameTypeAndCell(Action one, Action other) {
    return one.getClass() == other.getClass()
        && (!(one instanceof Action.OnCell onCell)
            || onCell.cell().equals(((Action.OnCell) other).cell()));
  }

  private static NekoChoice run(List<Action> actions) {
    Action first = actions.get(0);
    String cell = NekoMove.cell(first);
    List<String> cells = cell == null ? null : new ArrayList<>(List.of(cell));
    List<NekoMove.Details> details = actions.stream().map(NekoMove.Details::of).toList();
    if (first instanceof Action.PlayRoad || first instanceof Action.PlayWizard) {
      List<String> roads = details.stream().map(it -> Objects.requireNonNull(it.road())).toList();
      return new NekoChoice(NekoMove.type(first), cells, roads, null);
    }
    return new NekoChoice(NekoMove.type(first), cells, null, details);
  }

  private static void add(List<NekoChoice> choices, NekoChoice run) {
    NekoChoice last = choices.isEmpty() ? null : choices.get(choices.size() - 1);
    if (last != null && last.cells != null && run.cells != null && last.offersTheSameAs(run)) {
      last.cells.addAll(run.cells);
    } else {
      choices.add(run);
    }
  }

  private boolean offersTheSameAs(NekoChoice other) {
    return type.equals(other.type)
        && Objects.equals(roads, other.roads)
        && Objects.equals(details, other.details);
  }
}
