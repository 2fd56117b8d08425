package nekohato.web.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import nekohato.doves.DovesGame;
import nekohato.doves.Drawn;
import org.junit.jupiter.api.Test;

class DovesViewTest {
  @Test
  void showsHandsWallsAndTheActionsThatEncloseOnesOwnBoss() {
    JsonNode view = view(Drawn.game("ba..;yBTA;..Y."));

    assertThat(view.at("/players/0"))
        .hasToString("{\"seat\":\"red\",\"name\":\"Aki\",\"hand\":\"MH\"}");
    assertThat(view.at("/board/walls")).hasToString("{\"rows\":false,\"columns\":true}");
    assertThat(view.get("selfEnclosing")).map(JsonNode::asText).containsOnly("+MS1", "+HS1", "YS1");
    assertThat(view.get("enclosed").isNull()).isTrue();
  }

  @Test
  void aMoveThatWinsByEnclosingBothBossesIsNoDanger() {
    String position = "baTB;y..A;.Y..";

    assertThat(view(Drawn.game(position)).get("selfEnclosing").toString()).contains("+MS3W2");
    assertThat(view(Drawn.game(position, "both: mover-wins")).get("selfEnclosing").toString())
        .doesNotContain("+MS3W2");
  }

  @Test
  void showsHowTheGameEnded() {
    JsonNode view = view(Drawn.after(Drawn.game("baTB;y..A;.Y.."), "+MS3W2"));

    assertThat(view.get("enclosed").asText()).isEqualTo("both");
    assertThat(view.get("endedBy").asText()).isEqualTo("enclosed");
    assertThat(view.get("lastCells")).map(JsonNode::asText).containsExactly("S3W2");
    assertThat(view.get("legal")).isEmpty();
  }

  private static JsonNode view(DovesGame game) {
    return GameView.of(List.of("Aki", ""), game);
  }
}
