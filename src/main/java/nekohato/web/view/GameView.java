package nekohato.web.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import nekohato.game.Game;
import nekohato.game.Refusal;
import nekohato.game.Standing;
import nekohato.game.UnreadableException;
import nekohato.game.View;
import nekohato.record.Replay;
import nekohato.text.Language;
import org.jspecify.annotations.Nullable;

/** Any game as JSON: the fields that all games have, and those of its own {@link View}. */
public final class GameView {
  private static final ObjectMapper JSON =
      new ObjectMapper().addMixIn(View.Sparse.class, WithoutNulls.class);

  @JsonInclude(JsonInclude.Include.NON_NULL)
  private interface WithoutNulls {}

  /** The move that stopped a replay. */
  public record Refused(int line, String move, String reason, String message, List<String> cells) {}

  /** Write it with a mapper that leaves the nulls out of each {@link View.Sparse}. */
  public record Fields(
      String game,
      String status,
      @Nullable String turn,
      List<String> winners,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, String> rules,
      @JsonUnwrapped Record own,
      List<Standing> standings,
      @Nullable Refused refused) {}

  private GameView() {}

  /** The report: how the game stands, and the move that was refused, if any. */
  public static ObjectNode report(List<String> players, Replay replay, Language language) {
    return JSON.valueToTree(
        fields(
            replay.game(), null, replay.game().view().report(players), refused(replay, language)));
  }

  /** The report, with all else that the page draws: the schema {@code Game}. */
  public static ObjectNode of(List<String> players, Game game) {
    return of(players, game, Map.of());
  }

  /** As {@link #of(List, Game)}, given the most that {@link Game#draws} was before a take-back. */
  public static ObjectNode of(List<String> players, Game game, Map<String, Integer> drawn) {
    return JSON.valueToTree(fields(players, game, drawn));
  }

  /** The same with no JSON tree in between, for a state that is written straight out. */
  public static Fields fields(List<String> players, Game game, Map<String, Integer> drawn) {
    return fields(game, game.headers(), game.view().state(players, drawn), null);
  }

  /** The same for a replayed record, whose refused move is also explained in every language. */
  public static ObjectNode checked(List<String> players, Replay replay, Language language) {
    Game game = replay.game();
    Record own = game.view().state(players, Map.of());
    ObjectNode view =
        JSON.valueToTree(fields(game, game.headers(), own, refused(replay, language)));
    Replay.Refused no = replay.refused();
    if (no != null) {
      view.withObjectProperty("refused").putPOJO("translations", no.refusal().message());
    }
    return view;
  }

  /** Any move of this game as the schema {@code MoveParts}; JSON's null if it cannot be read. */
  public static JsonNode move(Game game, @Nullable String move) {
    try {
      return move == null ? NullNode.getInstance() : JSON.valueToTree(game.view().parts(move));
    } catch (UnreadableException noMove) {
      return NullNode.getInstance();
    }
  }

  private static @Nullable Refused refused(Replay replay, Language language) {
    Replay.Refused no = replay.refused();
    if (no == null) {
      return null;
    }
    Refusal why = no.refusal();
    return new Refused(no.line(), no.move(), why.code(), language.say(why.message()), why.cells());
  }

  private static Fields fields(
      Game game, @Nullable Map<String, String> rules, Record own, @Nullable Refused refused) {
    return new Fields(
        game.name(),
        game.status().code(),
        game.turn().orElse(null),
        game.winners(),
        rules,
        own,
        game.standings(),
        refused);
  }
}
