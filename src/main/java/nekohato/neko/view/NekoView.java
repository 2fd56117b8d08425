package nekohato.neko.view;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nekohato.game.Status;
import nekohato.game.View;
import nekohato.neko.Action;
import nekohato.neko.Board;
import nekohato.neko.Cat;
import nekohato.neko.Cell;
import nekohato.neko.Entry;
import nekohato.neko.NekoGame;
import nekohato.neko.Outcome;
import nekohato.neko.Piece;
import nekohato.neko.Player;
import nekohato.neko.Prompt;
import nekohato.neko.Reach;
import nekohato.neko.Score;
import nekohato.neko.Seat;
import org.jspecify.annotations.Nullable;

/** Fills the records that show a game of Dot Neko &amp; Sweets. */
public record NekoView(NekoGame game) implements View {
  @Override
  public Record report(List<String> names) {
    return new NekoState.Report(
        ifCounted(game.deck()), game.scores().stream().map(it -> reported(names, it)).toList());
  }

  @Override
  public Record state(List<String> names, Map<String, Integer> drawn) {
    List<Score> scores = game.scores();
    List<Action> legal = game.legalActions();
    String mover = game.turn().orElse("") + " ";
    return new NekoState(
        game.isCounted(),
        ifCounted(game.deck()),
        scores.stream().map(score -> seated(reported(names, score), score)).toList(),
        grid(game.board()),
        game.kinds(),
        game.takesAnyKind(),
        legal.stream().map(action -> mover + action).toList(),
        NekoChoice.of(legal),
        game.declarations().stream().map(this::declaration).toList(),
        game.placing().map(NekoView::placing).orElse(null),
        game.prompts().stream().map(prompt -> task(prompt, drawn)).toList(),
        drawnAhead(drawn),
        game.last().map(NekoMove::of).orElse(null),
        texts(game.lastCells()),
        game.outcome().map(outcome -> outcome.decidedBy().code()).orElse(null),
        game.outcome().isPresent() ? texts(Outcome.hangingOnYellow(scores)) : List.of());
  }

  @Override
  public Record parts(String move) {
    return NekoMove.of(game.read(move));
  }

  @Override
  public String drawing(List<String> labels) {
    return NekoDrawing.of(game, labels);
  }

  @Override
  public String cause() {
    return NekoDrawing.cause(game);
  }

  static List<String> texts(List<?> values) {
    return values.stream().map(Object::toString).toList();
  }

  private @Nullable Integer ifCounted(int chips) {
    return game.isCounted() ? chips : null;
  }

  private NekoState.Reported reported(List<String> names, Score score) {
    Player player = score.player();
    return new NekoState.Reported(
        player.seat().toString(),
        names.get(player.seat().number() - 1),
        game.board().base(player.seat()).map(Cell::toString).orElse(null),
        ifCounted(player.hand()),
        score.sweets(),
        player.cats(),
        player.redCats(),
        player.yellowCans(),
        score.total());
  }

  private static NekoState.Seated seated(NekoState.Reported player, Score score) {
    Reach reach = score.reach();
    return new NekoState.Seated(
        player.seat(),
        player.name(),
        player.base(),
        player.hand(),
        player.sweets(),
        player.cats(),
        player.redCats(),
        player.yellowCans(),
        player.score(),
        score.player().left(),
        texts(reach.cells()),
        reach.sweets().stream().map(sweet -> texts(reach.pathTo(sweet))).toList());
  }

  private static NekoState.Grid grid(Board board) {
    return new NekoState.Grid(
        board.rows(),
        board.columns(),
        board.pieces().entrySet().stream()
            .map(it -> occupied(it.getKey(), it.getValue()))
            .toList());
  }

  private static NekoState.Occupied occupied(Cell cell, Piece piece) {
    Cat cat = piece.cat();
    return new NekoState.Occupied(
        cell.toString(),
        piece instanceof Piece.Sweet ? Boolean.TRUE : null,
        piece instanceof Piece.Base base ? base.seat().toString() : null,
        piece instanceof Piece.RoadChip ? piece.road().toString() : null,
        cat == null ? null : new NekoState.SeatedCat(cat.kind(), cat.red()));
  }

  private static NekoState.Placing placing(Piece piece) {
    return piece instanceof Piece.Base base
        ? new NekoState.Placing("base", base.seat().toString())
        : new NekoState.Placing("sweet", null);
  }

  private NekoState.Declaration declaration(Entry entry) {
    NekoMove parts = NekoMove.of(entry);
    Seat drewLast = entry instanceof Entry.DeckEmpty claim ? claim.drewLast() : null;
    Integer holds = drewLast == null ? null : player(drewLast).hand();
    return new NekoState.Declaration(entry.move().text(), parts.type(), parts.seat(), holds);
  }

  private NekoState.Task task(Prompt prompt, Map<String, Integer> drawn) {
    boolean made =
        switch (prompt.task()) {
          case DEAL, DISCARD -> !drawn.isEmpty();
          case DRAW ->
              prompt.seats().stream()
                  .allMatch(seat -> player(seat).drawn() <= drawn.getOrDefault(seat.toString(), 0));
          default -> false;
        };
    return new NekoState.Task(
        prompt.task().code(),
        prompt.count() > 0 ? prompt.count() : null,
        prompt.seats().isEmpty() ? null : texts(prompt.seats()),
        made ? Boolean.TRUE : null);
  }

  /** The chips that players hold early, since the moves that brought them were taken back. */
  private Map<String, Integer> drawnAhead(Map<String, Integer> drawn) {
    Map<String, Integer> ahead = new LinkedHashMap<>();
    if (game.status() == Status.PLAYING && !(game.isCounted() && game.deck() == 0)) {
      for (Player player : game.players()) {
        int early = drawn.getOrDefault(player.seat().toString(), 0) - player.drawn();
        if (early > 0 && !player.left()) {
          ahead.put(player.seat().toString(), early);
        }
      }
    }
    return ahead;
  }

  private Player player(Seat seat) {
    return game.players().get(seat.number() - 1);
  }
}
