package nekohato.web.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nekohato.doves.Drawn;
import nekohato.game.Game;
import nekohato.game.Status;
import nekohato.game.Verdict;
import nekohato.record.GameRecord;
import nekohato.record.RandomGames;
import nekohato.testing.Client;
import org.junit.jupiter.api.Test;

class GameViewTest {
  private static final List<String> NAMES = List.of("a", "b", "c");

  @Test
  void nekosChoicesSpellOutItsLegalMovesInOrder() {
    var random = new Random(3);
    for (int games = 0; games < 4; games++) {
      Game game = RandomGames.neko(random, NAMES).start();
      while (game.status() != Status.FINISHED) {
        JsonNode view = GameView.of(NAMES, game);
        List<JsonNode> expanded = new ArrayList<>();
        view.get("choices").forEach(choice -> expand(choice, view.get("turn"), expanded));
        assertThat(expanded).isEqualTo(parts(game, view));
        String move = RandomGames.move(game, random);
        game = ((Verdict.Accepted) game.play(move)).game();
        assertThat(GameView.of(NAMES, game).get("last")).isEqualTo(GameView.move(game, move));
      }
    }
  }

  @Test
  void dovesChoicesSpellOutItsLegalMovesInOrder() {
    for (Game game : Drawn.randomGame(2)) {
      JsonNode view = GameView.of(NAMES, game);
      List<JsonNode> expanded = new ArrayList<>();
      for (JsonNode choice : view.get("choices")) {
        ObjectNode move = choice.<ObjectNode>deepCopy().set("seat", view.get("turn"));
        choice.path("to").forEach(to -> expanded.add(move.deepCopy().set("to", to)));
        if (!choice.has("to")) {
          expanded.add(move);
        }
      }
      assertThat(expanded).isEqualTo(parts(game, view));
    }
  }

  @Test
  void theLastDoveMoveIsOnTheCellsAsTheyAreNamedNow() {
    Game game = Drawn.after(Drawn.game("b;B"), "BN1E1");

    assertThat(GameView.of(NAMES, game).get("last"))
        .isEqualTo(json("{type:'move',seat:'red',dove:'B',from:[1,-1],to:[0,0]}"));
    assertThat(GameView.move(game, "hello").isNull()).isTrue();
  }

  @Test
  void scoresAreItemisedAndThoseWhoLeftComeLast() {
    Game game =
        GameRecord.read(
                """
                game: neko
                players: a, b, c
                position: sweet 1-1; base 1P 1-2; base 2P 4-4; base 3P 6-6; caught 1P 3; caught 2P 1 1
                leave 1P
                correct caught 3P 1 1 0
                """)
            .replay()
            .game();

    JsonNode view = GameView.of(NAMES, game);
    assertThat(view.get("standings")).map(it -> it.get("rank").asInt()).containsExactly(3, 1, 1);
    assertThat(view.at("/standings/0"))
        .isEqualTo(
            json(
                """
                {seat:'1P',rank:3,left:true,points:50,
                 items:[{code:'sweets',count:1,points:20},{code:'cats',count:3,points:30}],
                 tieBreaks:[{code:'red-cats',count:0},{code:'yellow-cans',count:0}]}"""));
    assertThat(view.at("/last/changes/0"))
        .isEqualTo(json("{item:'caught',seat:'3P',count:1,redCats:1,yellowCans:0}"));
  }

  private static List<JsonNode> parts(Game game, JsonNode view) {
    return view.get("legal").valueStream().map(it -> GameView.move(game, it.asText())).toList();
  }

  private static void expand(JsonNode choice, JsonNode seat, List<JsonNode> into) {
    for (int cell = 0; cell < Math.max(1, choice.path("cells").size()); cell++) {
      ObjectNode move = Client.JSON.createObjectNode().put("type", choice.get("type").asText());
      move.set("seat", seat);
      if (choice.has("cells")) {
        move.set("cell", choice.get("cells").get(cell));
      }
      choice.path("roads").forEach(road -> into.add(move.deepCopy().set("road", road)));
      choice.path("details").forEach(it -> into.add(move.deepCopy().setAll((ObjectNode) it)));
    }
  }

  private static JsonNode json(String loose) {
    return Client.parse(loose.replaceAll("(\\w+):", "\"$1\":").replace('\'', '"'));
  }
}
