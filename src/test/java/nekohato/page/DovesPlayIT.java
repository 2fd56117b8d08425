package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Test;

class DovesPlayIT extends AtTheTable {
  private static final String GAME = "game: doves\nplayers: Aki, Ben\n";

  @Test
  void aDoveShowsHowItMovesWhereItMayGoAndWhyNotElsewhere() {
    sitDownAt(GAME);

    phone.tap("red Hajike");
    assertThat(phone.find(".step")).containsText("knight");
    assertThat(cellsMarked("legal")).containsExactly("W1", "E1", "S1W1", "S1", "S1E1");
    phone.tap(phone.cell("N1E1"));

    assertThat(phone.find("[data-reason=beside-boss]")).isVisible();
    assertThat(cellsMarked("fault")).containsExactly("N1", "N1E1");

    phone.tap("green Aniki");
    phone.tap(phone.cell("N2"));
    assertThat(phone.find("[data-testid=problem]")).containsText("the other side's");
  }

  @Test
  void dovesAreDraggedFromTheHandAcrossTheTableAndBack() {
    sitDownAt(GAME + "returns: on");

    drag(phone.button("red Totsu"), phone.cell("E1"), "+TE1");
    drag(phone.cell("N1"), phone.cell("N1E1"), "bN1E1");
    drag(phone.cell("E1"), phone.find(".hand[data-cell=red]"), "-T");
  }

  @Test
  void aReturnWithReturnsOffIsExplained() {
    sitDownAt(GAME + "\n+AS1 +aN2");

    phone.tap(phone.cell("S1"));
    phone.tap(phone.find(".hand[data-cell=red] .gone"));

    assertThat(phone.find("[data-reason=returns-off]")).isVisible();
  }

  @Test
  void wallsAppearWhenTheDovesSpanFour() {
    sitDownAt(GAME + "\n+AS1");
    assertThat(phone.find(".wall")).hasCount(0);

    tapper.play("+aN2");

    assertThat(phone.find(".wall.y")).hasCount(2);
    assertThat(phone.find(".wall.x")).hasCount(0);
    assertThat(phone.find("[role=grid]")).hasAccessibleName("Table, walls above and below");
  }

  @Test
  void enclosingYourOwnBossAsksFirst() {
    sitDownAt(GAME + "position: .b.;ABY");

    tapper.enter("+MS1");
    phone.tap(phone.find("dialog").getByText("Cancel"));
    assertThat(server.state(table).get("moveCount").asInt()).isZero();
    phone.tap(phone.cell("S1"));
    phone.tap("Play it anyway");

    assertThat(phone.find(".table-banner h2")).hasText("Ben wins!");
  }

  @Test
  void theHigherDieStartsAndATieIsThrownAgain() {
    sitDownAt(GAME + "turn: dice");

    tapper.play("roll 3 3");
    assertThat(phone.find(".prompts")).containsText("A tie");
    tapper.play("roll 2 5");

    assertThat(phone.find(".table-banner h2")).hasText("Ben to play");
  }

  @Test
  void playersResignOrAgreeADraw() {
    sitDownAt(GAME);

    phone.tap("Resign or draw");
    phone.tap("Aki resigns");
    assertThat(phone.find(".table-banner h2")).hasText("Ben wins!");
    change(phone.button("Take back"));
    phone.tap("Resign or draw");
    phone.tap("We agree a draw");

    assertThat(phone.find(".prompts")).hasText("A draw by agreement");
  }

  private void drag(Locator from, Locator to, String move) {
    String revision = phone.find(".table[data-ready=true]").getAttribute("data-revision");
    phone.drag(List.of(from, to));
    assertThat(phone.find(".table")).not().hasAttribute("data-revision", revision);
    assertThat(lastMove()).isEqualTo(move);
  }
}
