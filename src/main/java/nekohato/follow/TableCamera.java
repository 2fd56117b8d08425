package nekohato.follow;

import java.util.ArrayList;
import java.util.List;
import nekohato.game.Game;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/**
 * What the phones are told about the camera that follows their table: the schema of this name.
 *
 * @param question counts the views, so that an answer reaches only the question that it was for
 */
public record TableCamera(
    String state,
    int question,
    @Nullable Message text,
    List<String> cells,
    @Nullable Record move,
    List<Choice> choices) {

  /** An {@link Update} with its moves in parts, for a page to put into words. */
  public record Choice(boolean takeBack, List<Record> moves) {}

  static TableCamera plain(String state, int question, @Nullable Message text) {
    return new TableCamera(state, question, text, List.of(), null, List.of());
  }

  static TableCamera of(Decision decision, int question, Game game, Game previous) {
    List<Choice> choices =
        decision.choices().stream().map(it -> choice(it, it.takeBack() ? previous : game)).toList();
    if (decision instanceof Decision.Illegal illegal) {
      Record move = game.view().parts(illegal.move());
      var refusal = illegal.refusal();
      return new TableCamera(
          "illegal", question, refusal.message(), refusal.cells(), move, choices);
    }
    return decision instanceof Decision.Question asked
        ? new TableCamera("question", question, asked.text(), asked.cells(), null, choices)
        : plain("watching", question, null);
  }

  TableCamera next() {
    return new TableCamera(state, question + 1, text, cells, move, choices);
  }

  private static Choice choice(Update update, Game start) {
    var moves = new ArrayList<Record>();
    Game game = start;
    for (String move : update.moves()) {
      moves.add(game.view().parts(move));
      game = Explanations.after(game, move);
    }
    return new Choice(update.takeBack(), moves);
  }
}
