package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MissedMovesIT extends AtTheTable {
  private static final String FOUR =
      """
      game: neko
      players: Aki, Ben, Cy, Di
      discarded: unknown

      roll 1 3
      roll 2 5
      roll 4 2
      roll 5 4
      """;

  @Test
  void twoMissedRoadsTakeSixTapsInAnyOrder() {
    sitDownAt(FOUR);
    int before = phone.taps();

    phone.tap("We missed some moves");
    lay("3-5", "up and down");
    lay("1-2", "right and left");
    change(phone.button("Enter these 2 moves"));

    assertThat(phone.taps() - before).isLessThanOrEqualTo(6);
    assertThat(phone.find(".table-banner h2")).hasText("Cy to play");
    assertThat(phone.find("dialog")).hasCount(0);
    assertThat(server.get(table.path() + "/record").text())
        .containsPattern("1P road 1-2 EW +# inferred.*\n2P road 3-5 NS +# inferred");
  }

  @Test
  void theWrongNameOnThePickerLeadsToAnUnseenTrade() {
    sitDownAt(FOUR);

    phone.tap(phone.cell("1-2"));
    phone.tap("Not my turn?");
    phone.page().getByLabel("Who plays next").selectOption("Ben");
    change(phone.button("Enter this move"));

    assertThat(lastMove()).startsWith("1P trade");
  }

  @Test
  void itAsksWhoCaughtTheCatWhereTheScoreHangsOnIt() {
    sitDownAt(
        """
        game: neko
        players: Aki, Ben, Cy
        position: sweet 1-1; base 1P 3-2; base 2P 3-4; base 3P 6-6; road 3-3 EW; cat 3-3 black
        """);

    phone.tap("We missed some moves");
    phone.tap(inDialog("[value=cat]"));
    phone.tap(inDialog("[data-cell='3-3']"));
    phone.page().getByLabel("Who plays next").selectOption("Cy");
    assertThat(inDialog("h3")).hasText("Who caught the black cat on 3-3?");
    change(inDialog(".editor-answers .button:has-text('Ben')"));

    assertThat(phone.find(".scores .score")).hasText(new String[] {"0", "10", "0"});
  }

  @Test
  void aChipThatCannotBeThereIsNamedAndTheRefereeCorrects() {
    refereeAt(FOUR);

    phone.tap("We missed some moves");
    lay("3-6", "up and down");
    assertThat(inDialog("[data-result=impossible]")).containsText("3-6");
    assertThat(inDialog(".fault[data-cell='3-6']")).isVisible();
    change(phone.button("Correct the game to match"));

    assertThat(lastMove()).startsWith("correct road 3-6 NS");
  }

  @Test
  void missedDovesAreFoundOnATurnedBoard() {
    sitDownAt(Venue.DOVES);
    phone.tap("Turn the board");

    phone.tap("We missed some moves");
    place("green Hajike", "2-3");
    place("red Aniki", "4-4");
    change(phone.button("Enter these 2 moves"));

    assertThat(server.state(table).get("position").asText()).isEqualTo("h.;b.;BA");
    assertThat(phone.find(".table-banner h2")).hasText("Aki to play");
  }

  private void lay(String cell, String ends) {
    phone.tap(inDialog("[data-cell='" + cell + "']"));
    phone.tap("road: " + ends);
  }

  private void place(String dove, String cell) {
    phone.tap(inDialog("[aria-label='" + dove + "']"));
    phone.tap(inDialog("[data-cell='" + cell + "']"));
  }
}
