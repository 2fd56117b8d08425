package nekohato.neko.view;

import java.util.List;
import java.util.Locale;
import nekohato.neko.Board;
import nekohato.neko.Cell;
import nekohato.neko.Direction;
import nekohato.neko.NekoGame;
import nekohato.neko.Outcome;
import nekohato.neko.Piece;
import nekohato.neko.Player;
import nekohato.neko.Score;
import org.jspecify.annotations.Nullable;

/** The board and the score of Dot Neko &amp; Sweets, in box-drawing characters. */
final class NekoDrawing {
  /** Indexed by a road's ends. */
  private static final String ROADS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

  private NekoDrawing() {}

  static String of(NekoGame game, List<String> labels) {
    var text = new StringBuilder();
    grid(text, game.board());
    text.append("\nS is a sweet, and a road in brackets has a cat on it.\n");
    game.board().pieces().forEach((cell, piece) -> text.append(catNote(cell, piece)));
    text.append("\nScore   Sweets     Cats  Red  Yellow  Hand  Player\n");
    game.scores().forEach(score -> text.append(row(score, labels, game.isCounted())));
    return text.append("\nDeck: ")
        .append(game.isCounted() ? game.deck() : "not counted")
        .append(". ")
        .toString();
  }

  /** What set the winner apart, when it was not the score. */
  static String cause(NekoGame game) {
    return switch (game.outcome().map(Outcome::decidedBy).orElse(Outcome.DecidedBy.SCORE)) {
      case RED_CATS -> " on red-framed cats";
      case YELLOW_CANS -> " on yellow-cornered cans";
      case SCORE, SHARED -> "";
    };
  }

  private static void grid(StringBuilder text, Board board) {
    text.append("  ");
    for (int column = 1; column <= board.columns(); column++) {
      text.append(String.format(Locale.ROOT, column == 1 ? "%4d" : "%5d", column));
    }
    for (int row = 1; row <= board.rows(); row++) {
      var line = new StringBuilder(String.format(Locale.ROOT, "%2d ", row));
      for (int column = 1; column <= board.columns(); column++) {
        line.append(cell(board.at(new Cell(row, column))));
      }
      text.append('\n').append(line.toString().stripTrailing());
    }
    text.append('\n');
  }

  /** Five characters wide. */
  private static String cell(@Nullable Piece piece) {
    if (piece instanceof Piece.Base base) {
      return String.format("%4s ", base.seat());
    }
    if (!(piece instanceof Piece.RoadChip paving)) {
      return piece == null ? "  .  " : "  S  ";
    }
    String west = paving.road().has(Direction.W) ? "─" : " ";
    String east = paving.road().has(Direction.E) ? "─" : " ";
    char middle = ROADS.charAt(paving.road().ends());
    return west + (paving.cat() == null ? west + middle + east : "(" + middle + ")") + east;
  }

  private static String catNote(Cell cell, Piece piece) {
    return piece.cat() == null ? "" : "Cat on " + cell + ": " + piece.cat() + "\n";
  }

  private static String row(Score score, List<String> labels, boolean counted) {
    Player player = score.player();
    return String.format(
        Locale.ROOT,
        "%5d  %7s  %7s  %3d  %6d  %4s  %s\n",
        score.total(),
        score.sweetPoints() + " (" + score.sweets() + ")",
        score.catPoints() + " (" + player.cats() + ")",
        player.redCats(),
        player.yellowCans(),
        player.left() ? "left" : counted ? player.hand() : "?",
        labels.get(player.seat().number() - 1));
  }
}
