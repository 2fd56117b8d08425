package nekohato.neko.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import nekohato.game.Inference.Impossible;
import nekohato.game.Message;
import nekohato.game.Observation;
import nekohato.game.Refusal;
import nekohato.game.UnreadableException;
import nekohato.game.Verdict;
import nekohato.neko.Action;
import nekohato.neko.Board;
import nekohato.neko.Cat;
import nekohato.neko.Cell;
import nekohato.neko.Direction;
import nekohato.neko.Layout;
import nekohato.neko.NekoGame;
import nekohato.neko.Piece;
import nekohato.neko.PieceName;
import org.jspecify.annotations.Nullable;

/** Says which chip stands between a game and the table that was seen, and why. */
record Obstacles(NekoGame game, Target target, @Nullable String next) {

  /** The one move by the player whose turn it is that would explain the table, if it is illegal. */
  Optional<Impossible> illegalMove() {
    List<Integer> changed = changed(game.board());
    return changed.size() == 1 ? refusedAt(game, changed.get(0)) : swapped(changed);
  }

  /** A chip that no number of moves could have put there, or taken away. */
  Optional<Impossible> evident() {
    Board board = game.board();
    for (int index : changed(board)) {
      if (target.distance(index, board.at(index)) == Target.NEVER) {
        return refusedAt(game, index).or(() -> Optional.of(fault(index, cause(index))));
      }
    }
    boolean[] linked = linkedToBases();
    return changed(board).stream()
        .filter(index -> board.at(index) == null && !linked[index])
        .findFirst()
        .map(index -> illegalMove().orElseGet(() -> fault(index, "not-connected.island")));
  }

  /** What stopped the search where it came nearest. */
  Impossible after(NekoGame closest) {
    for (int index : changed(closest.board())) {
      Optional<Impossible> refused = refusedAt(closest, index);
      if (refused.isPresent()) {
        Refusal why = refused.get().refusal();
        Message message = Message.of("neko.no-way", game.board().cell(index), why.message());
        return new Impossible(new Refusal(why.code(), why.cells(), message), null, correction());
      }
    }
    return new Impossible(Observation.notNext(), null, correction());
  }

  /** The unseen cells on which a move could have been made, on the way to this board. */
  List<String> hiddenCells(Board board) {
    return IntStream.range(0, board.size())
        .filter(index -> target.isUnseen(index) && !(board.at(index) instanceof Piece.Sweet))
        .filter(
            index ->
                board.at(index) != null || neighbours(index).anyMatch(it -> board.at(it) != null))
        .mapToObj(index -> board.cell(index).toString())
        .toList();
  }

  /** The ruling that makes the game match the table; null if that would be unsound. */
  @Nullable String correction() {
    Board board = game.board();
    List<String> items = new ArrayList<>();
    for (int index : changed(board)) {
      if (target.names(index).size() > 1) {
        return null;
      }
      Cell cell = board.cell(index);
      PieceName name = target.names(index).get(0);
      Piece piece = name.piece();
      if (piece == null) {
        items.add(new Layout.Clear(cell).toString());
        continue;
      }
      if (!name.roadHidden()) {
        items.add(new Layout.Put(cell, piece).toString());
      }
      Cat cat = piece.cat();
      if (cat != null) {
        items.add(new Layout.Sit(cell, cat).toString());
      }
    }
    if (next != null && !next.equals(Observation.NOBODY)) {
      items.add("turn " + next);
    }
    try {
      return game.play("correct " + String.join("; ", items)) instanceof Verdict.Accepted sound
          ? sound.move().text()
          : null;
    } catch (UnreadableException unsound) {
      return null;
    }
  }

  private List<Integer> changed(Board board) {
    return IntStream.range(0, board.size())
        .filter(index -> target.distance(index, board.at(index)) > 0)
        .boxed()
        .toList();
  }

  private Optional<Impossible> swapped(List<Integer> changed) {
    Board board = game.board();
    return changed.size() == 2
            && board.at(changed.get(0)) instanceof Piece.Base
            && board.at(changed.get(1)) instanceof Piece.Base
        ? refusedAt(game, changed.get(0))
        : Optional.empty();
  }

  private Optional<Impossible> refusedAt(NekoGame from, int index) {
    Action action = directAction(from.board(), index);
    if (action == null) {
      return Optional.empty();
    }
    String move = from.turn().orElse(from.seats().get(0)) + " " + action;
    if (!(from.play(move) instanceof Verdict.Refused refused)) {
      return Optional.empty();
    }
    Refusal why = refused.refusal();
    List<String> cells =
        why.cells().isEmpty() ? List.of(from.board().cell(index).toString()) : why.cells();
    return Optional.of(
        new Impossible(
            new Refusal(why.code(), cells, why.message()),
            from.turn().isPresent() ? move : null,
            correction()));
  }

  /** What a player would do to make this cell look as it was seen, legal or not. */
  private @Nullable Action directAction(Board board, int index) {
    Cell cell = board.cell(index);
    Piece now = board.at(index);
    PieceName name = target.names(index).get(0);
    Piece seen = name.piece();
    if (now instanceof Piece.Base first && seen instanceof Piece.Base second) {
      return new Action.PlayGod(first.seat(), second.seat());
    }
    if (!(seen instanceof Piece.RoadChip)) {
      return null;
    }
    Cat cat = seen.cat();
    Cat catNow = board.catAt(cell);
    if (cat != null && !cat.equals(catNow) && (now != null || name.roadHidden())) {
      return new Action.PlayCat(cell, cat);
    }
    if (!(now instanceof Piece.RoadChip)) {
      return new Action.PlayRoad(cell, seen.road());
    }
    return cat == null && catNow != null
        ? new Action.PlayCan(cell, catNow.kind(), false)
        : new Action.PlayWizard(cell, seen.road());
  }

  private String cause(int index) {
    Piece now = game.board().at(index);
    Piece seen = target.names(index).get(0).piece();
    if (now instanceof Piece.Sweet || seen instanceof Piece.Sweet) {
      return "cannot-move.sweet";
    }
    return now instanceof Piece.Base || seen instanceof Piece.Base
        ? "cannot-move.base"
        : "cannot-move.road";
  }

  private Impossible fault(int index, String key) {
    Cell cell = game.board().cell(index);
    String code = key.substring(0, key.indexOf('.'));
    var refusal = new Refusal(code, List.of(cell.toString()), Message.of("neko." + key, cell));
    return new Impossible(refusal, null, correction());
  }

  /** By cell number: whether pieces lie side by side all the way from a base, however turned. */
  private boolean[] linkedToBases() {
    Board board = game.board();
    boolean[] linked = new boolean[board.size()];
    List<Integer> queue = new ArrayList<>();
    IntStream.range(0, board.size())
        .filter(it -> board.at(it) instanceof Piece.Base)
        .forEach(queue::add);
    for (int at = 0; at < queue.size(); at++) {
      for (int next : neighbours(queue.get(at)).toArray()) {
        if (!linked[next] && mayBeOccupied(next)) {
          linked[next] = true;
          queue.add(next);
        }
      }
    }
    return linked;
  }

  private boolean mayBeOccupied(int index) {
    return target.isUnseen(index)
        || target.names(index).stream().map(PieceName::piece).anyMatch(Objects::nonNull);
  }

  private IntStream neighbours(int index) {
    return Direction.ALL.stream()
        .mapToInt(it -> game.board().beside(index, it))
        .filter(it -> it >= 0);
  }
}
