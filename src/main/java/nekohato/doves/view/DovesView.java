package nekohato.doves.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nekohato.doves.Action;
import nekohato.doves.Cell;
import nekohato.doves.Dove;
import nekohato.doves.DovesGame;
import nekohato.doves.Field;
import nekohato.doves.Side;
import nekohato.game.View;
import org.jspecify.annotations.Nullable;

/** Fills the records that show a game of Tokyo Doves. */
public record DovesView(DovesGame game) implements View {
  @Override
  public Record report(List<String> names) {
    return new DovesState.Report(game.position().text(), enclosed());
  }

  @Override
  public Record state(List<String> names, Map<String, Integer> drawn) {
    List<Action> legal = game.legalActions();
    return new DovesState(
        game.position().text(),
        enclosed(),
        Stream.of(Side.values()).map(side -> seated(side, names)).toList(),
        grid(),
        legal.stream().map(Action::text).toList(),
        choices(legal),
        legal.stream().filter(this::endangersOwnBoss).map(Action::text).toList(),
        game.last().map(entry -> DovesMove.of(entry).onCells(game.lastCells())).orElse(null),
        game.lastCells().stream().map(Cell::name).toList(),
        game.ending().map(ending -> ending.cause().code()).orElse(null));
  }

  @Override
  public Record parts(String move) {
    return DovesMove.of(DovesGame.read(move));
  }

  @Override
  public String drawing(List<String> labels) {
    return DovesDrawing.of(game, labels);
  }

  @Override
  public String cause() {
    return DovesDrawing.cause(game);
  }

  /** Enclosing both bosses may be the way to win. */
  private boolean endangersOwnBoss(Action action) {
    return game.enclosesOwnBoss(action)
        && !game.after(action).winners().contains(action.dove().side().seat());
  }

  private @Nullable String enclosed() {
    boolean red = game.position().encloses(Side.RED);
    boolean green = game.position().encloses(Side.GREEN);
    return red && green ? "both" : red ? "red" : green ? "green" : null;
  }

  private DovesState.Seated seated(Side side, List<String> names) {
    String hand = game.position().hand(side).stream().map(Dove::letter).collect(joining());
    return new DovesState.Seated(side.seat(), names.get(side.index()), hand);
  }

  private DovesState.Grid grid() {
    Field field = game.position().field();
    return new DovesState.Grid(
        game.position().doves().stream()
            .map(
                it ->
                    new DovesState.Placed(it.dove().letter(), it.cell().row(), it.cell().column()))
            .toList(),
        new DovesState.Walls(field.rowsWalled(), field.columnsWalled()),
        new DovesState.Drift(game.drift().row(), game.drift().column()));
  }

  /** The actions come dove by dove, so the runs keep their order. */
  private static List<DovesState.Choice> choices(List<Action> legal) {
    return legal.stream()
        .collect(groupingBy(it -> List.of(it.dove(), it.getClass()), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(DovesView::choice)
        .toList();
  }

  private static DovesState.Choice choice(List<Action> run) {
    List<List<Integer>> to =
        run.stream().flatMap(action -> action.target().stream()).map(DovesMove::pair).toList();
    Action first = run.get(0);
    return new DovesState.Choice(
        DovesMove.type(first), first.dove().letter(), to.isEmpty() ? null : to);
  }
}
