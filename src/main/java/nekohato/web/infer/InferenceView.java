package nekohato.web.infer;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import nekohato.game.Game;
import nekohato.game.Inference;
import nekohato.game.Message;
import nekohato.game.Refusal;
import nekohato.web.view.GameView;
import org.jspecify.annotations.Nullable;

/** An {@link Inference} as JSON: the schema of that name, where each field is described. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record InferenceView(
    String result,
    @Nullable List<Explanation> explanations,
    @Nullable InferenceView otherwise,
    @Nullable String reason,
    @Nullable Message text,
    @Nullable List<String> cells,
    @Nullable List<Answer> answers,
    @Nullable String move,
    @Nullable JsonNode parts,
    @Nullable String correction) {

  /** One way to the table that was seen. */
  public record Explanation(
      List<String> moves, List<JsonNode> parts, int unseen, @Nullable String turn) {}

  /** One answer to a question, and what follows from it. */
  public record Answer(
      Message label, @Nullable String seat, @Nullable String piece, InferenceView then) {}

  /** For an inference that was made from this game. */
  public static InferenceView of(Inference inference, Game game) {
    if (inference instanceof Inference.Found found) {
      Inference otherwise = found.otherwise();
      return moves(
          "moves",
          found.ranked().stream().map(way -> explanation(way, game)).toList(),
          otherwise == null ? null : of(otherwise, game));
    }
    if (inference instanceof Inference.Question question) {
      List<Answer> answers =
          question.answers().stream()
              .map(it -> new Answer(it.label(), it.seat(), it.piece(), of(it.then(), game)))
              .toList();
      return new InferenceView(
          "question",
          null,
          null,
          null,
          question.text(),
          question.cells(),
          answers,
          null,
          null,
          null);
    }
    if (inference instanceof Inference.Impossible no) {
      return stopped("impossible", no.refusal(), game, no.move(), no.correction());
    }
    return inference instanceof Inference.Undecided undecided
        ? stopped("undecided", undecided.reason(), game, null, undecided.correction())
        : moves("unchanged", null, null);
  }

  private static InferenceView moves(
      String result, @Nullable List<Explanation> explanations, @Nullable InferenceView otherwise) {
    return new InferenceView(
        result, explanations, otherwise, null, null, null, null, null, null, null);
  }

  private static InferenceView stopped(
      String result, Refusal why, Game game, @Nullable String move, @Nullable String correction) {
    JsonNode parts = move == null ? null : GameView.move(game, move);
    return new InferenceView(
        result, null, null, why.code(), why.message(), why.cells(), null, move, parts, correction);
  }

  private static Explanation explanation(Inference.Explanation way, Game game) {
    return new Explanation(
        way.moves(),
        way.moves().stream().map(move -> GameView.move(game, move)).toList(),
        way.unseen(),
        way.game().turn().orElse(null));
  }
}
