package nekohato.neko.view;

import java.util.List;
import java.util.Map;
import nekohato.game.View;
import org.jspecify.annotations.Nullable;

/** The fields of the schema {@code NekoGame}, where each is described. */
record NekoState(
    boolean counted,
    @Nullable Integer deck,
    List<Seated> players,
    Grid board,
    List<String> kinds,
    boolean anyKind,
    List<String> legal,
    List<NekoChoice> choices,
    List<Declaration> declarations,
    @Nullable Placing placing,
    List<Task> prompts,
    Map<String, Integer> drawnAhead,
    @Nullable NekoMove last,
    List<String> lastCells,
    @Nullable String decidedBy,
    List<String> yellowMatters) {

  /** The smaller set of fields that {@code check} prints. */
  record Report(@Nullable Integer deck, List<Reported> players) {}

  record Reported(
      String seat,
      String name,
      @Nullable String base,
      @Nullable Integer hand,
      int sweets,
      int cats,
      int redCats,
      int yellowCans,
      int score) {}

  record Seated(
      String seat,
      String name,
      @Nullable String base,
      @Nullable Integer hand,
      int sweets,
      int cats,
      int redCats,
      int yellowCans,
      int score,
      boolean left,
      List<String> reach,
      List<List<String>> paths) {}

  record Grid(int rows, int columns, List<Occupied> cells) {}

  record Occupied(
      String cell,
      @Nullable Boolean sweet,
      @Nullable String base,
      @Nullable String road,
      @Nullable SeatedCat cat)
      implements View.Sparse {}

  record SeatedCat(String kind, boolean red) {}

  record Declaration(String move, String type, @Nullable String seat, @Nullable Integer count)
      implements View.Sparse {}

  record Placing(String what, @Nullable String seat) {}

  record Task(
      String code, @Nullable Integer count, @Nullable List<String> seats, @Nullable Boolean made)
      implements View.Sparse {}
}
