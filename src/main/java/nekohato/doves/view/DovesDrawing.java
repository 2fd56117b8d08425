package nekohato.doves.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import nekohato.doves.Dove;
import nekohato.doves.DovesGame;
import nekohato.doves.Ending;
import nekohato.doves.Field;
import nekohato.doves.Position;
import nekohato.doves.Side;

/** The table of Tokyo Doves, with its walls and both hands. */
final class DovesDrawing {
  private DovesDrawing() {}

  static String of(DovesGame game, List<String> labels) {
    Position position = game.position();
    Field field = position.field();
    String side = field.columnsWalled() ? "│" : " ";
    List<String> rows = List.of(position.text().split(";", -1));
    String wall = field.rowsWalled() ? " " + "─".repeat(2 * rows.get(0).length() + 1) + "\n" : "";
    var text = new StringBuilder(wall);
    rows.forEach(row -> text.append((side + row.replace("", " ") + side).stripTrailing() + "\n"));
    text.append(wall).append("\nCapitals are red. Position: ").append(position.text());
    for (Side seat : Side.values()) {
      String hand = position.hand(seat).stream().map(Dove::letter).collect(joining(" "));
      text.append('\n').append(labels.get(seat.index()));
      text.append(" holds ").append(hand.isEmpty() ? "nothing" : hand);
    }
    return text.append("\n\n").toString();
  }

  static String cause(DovesGame game) {
    return game.ending().map(ending -> ": " + describe(ending, game.position())).orElse("");
  }

  private static String describe(Ending ending, Position position) {
    Side winner = ending.winner();
    String loser = winner == null ? "" : winner.other().seat();
    return switch (ending.cause()) {
      case ENCLOSED ->
          position.encloses(Side.RED) && position.encloses(Side.GREEN)
              ? "both bosses are enclosed"
              : "the " + loser + " boss is enclosed";
      case NO_MOVE -> loser + " has no legal action";
      case RESIGNED -> loser + " resigned";
      case AGREED -> "a draw was agreed";
      case REPETITION -> "the position came up three times";
      case TIME -> loser + " ran out of time";
      case LEFT -> loser + " left";
      case ENDED -> "the referee ended the game";
    };
  }
}
