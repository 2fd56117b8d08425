package nekohato.neko.infer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import nekohato.game.Observation;
import nekohato.neko.Board;
import nekohato.neko.Cell;
import nekohato.neko.Piece;
import nekohato.neko.PieceName;
import org.jspecify.annotations.Nullable;

/**
 * The board that was seen, and how far any other is from it. Distances are in half moves, since one
 * god puts two bases right. They never exceed the moves that are really needed.
 */
final class Target {
  static final int MOVE = 2;
  static final int NEVER = 10_000;
  private static final List<PieceName> EMPTY = List.of(new PieceName(null, false));

  /** By cell number: what may lie there. An empty list is a cell that was not seen. */
  private final List<List<PieceName>> names;

  Target(Board board, Observation seen) {
    names = new ArrayList<>(Collections.nCopies(board.size(), EMPTY));
    for (Observation.Seen one : seen.within(board.rows(), board.columns())) {
      int index = board.index(new Cell(one.row(), one.column()));
      names.set(index, one.names().stream().map(PieceName::read).distinct().toList());
    }
  }

  static int moves(int distance) {
    return (distance + 1) / MOVE;
  }

  List<PieceName> names(int index) {
    return names.get(index);
  }

  boolean isUnseen(int index) {
    return names.get(index).isEmpty();
  }

  /** Whether moves could leave more than one thing here that fits what was seen. */
  boolean isOpen(int index, @Nullable Piece before) {
    List<PieceName> here = names.get(index);
    return here.size() > 1 || (here.size() == 1 && here.get(0).roadHidden() && before == null);
  }

  /** Whether a cat sits on this piece that has to be caught. */
  boolean lacksCat(int index, @Nullable Piece piece) {
    if (piece == null || piece.cat() == null || isUnseen(index)) {
      return false;
    }
    for (PieceName name : names.get(index)) {
      Piece seen = name.piece();
      if (seen != null && Objects.equals(seen.cat(), piece.cat())) {
        return false;
      }
    }
    return true;
  }

  /** The kinds of the cats that were seen. */
  List<String> kinds() {
    return names.stream()
        .flatMap(List::stream)
        .map(PieceName::piece)
        .filter(Objects::nonNull)
        .map(Piece::cat)
        .filter(Objects::nonNull)
        .map(cat -> cat.kind())
        .distinct()
        .toList();
  }

  int distance(Board board) {
    int sum = 0;
    for (int index = 0; index < board.size(); index++) {
      sum += distance(index, board.at(index));
    }
    return sum;
  }

  int distance(int index, @Nullable Piece piece) {
    List<PieceName> here = names.get(index);
    int least = here.isEmpty() ? 0 : NEVER;
    for (int at = 0; at < here.size(); at++) {
      least = Math.min(least, distance(piece, here.get(at)));
    }
    return least;
  }

  private static int distance(@Nullable Piece piece, PieceName name) {
    Piece seen = name.piece();
    if (!(seen instanceof Piece.RoadChip)) {
      if (Objects.equals(piece, seen)) {
        return 0;
      }
      return piece instanceof Piece.Base && seen instanceof Piece.Base ? MOVE / 2 : NEVER;
    }
    if (piece == null) {
      return seen.cat() == null ? MOVE : 2 * MOVE;
    }
    boolean turned = !name.roadHidden() && piece.road().ends() != seen.road().ends();
    if (!(piece instanceof Piece.RoadChip)
        || (turned && piece.road().shape().ends() != seen.road().shape().ends())) {
      return NEVER;
    }
    int cats =
        Objects.equals(piece.cat(), seen.cat())
            ? 0
            : (piece.cat() == null ? 0 : 1) + (seen.cat() == null ? 0 : 1);
    return MOVE * (cats + (turned ? 1 : 0));
  }
}
