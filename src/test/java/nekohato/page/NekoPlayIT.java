package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nekohato.testing.Phone;
import org.junit.jupiter.api.Test;

class NekoPlayIT extends AtTheTable {
  private static final String PLAYERS = "game: neko\nplayers: Aki, Ben\n";
  private static final String POSITION =
      PLAYERS + "position: sweet 1-1; base 1P 1-3; base 2P 6-6; road 2-3 NS; road 3-3 NS";

  @Test
  void aCellOffersOnlyWhatCanHappenThere() {
    sitDownAt(POSITION + "; cat 3-3 white");
    assertThat(cellsMarked("reach")).containsExactly("1-3", "2-3");
    assertThat(cellsMarked("legal")).containsExactly("1-2", "1-4", "2-3", "3-3");

    phone.tap(phone.cell("1-2"));
    assertThat(offered("1-2")).hasSize(8).allMatch(move -> move.matches("road 1-2 .*E.*"));
    phone.tap(phone.cell("2-3"));
    assertThat(offered("2-3"))
        .contains("cat 2-3 black", "cat 2-3 black red", "wizard 2-3 EW", "wizard 2-3 NS");
    phone.tap(phone.cell("3-3"));
    assertThat(offered("3-3")).startsWith("can 3-3 white", "can 3-3 white yellow");

    phone.tap(phone.find("[data-move='1P can 3-3 black']"));
    assertThat(phone.find("[data-reason=wrong-kind]")).isVisible();
  }

  @Test
  void anIllegalCellNamesTheRuleAndMarksItsCause() {
    sitDownAt(POSITION + "; cat 3-3 white");

    phone.tap(phone.cell("4-3"));

    assertThat(phone.find("[data-reason=not-connected]")).containsText("cat on 3-3");
    assertThat(cellsMarked("fault")).containsExactly("3-3", "4-3");
    assertThat(phone.find(".table-refusal")).containsText("We missed some moves");

    phone.tap("Something else…");
    phone.tap(phone.find("[data-move^='1P cat 4-3']"));
    assertThat(phone.find("[data-reason=not-a-road]")).isVisible();
  }

  @Test
  void aHeldChipShowsWhereItCanGoAndWhyNotElsewhere() {
    sitDownAt(POSITION);

    hold("wizard");
    assertThat(phone.find(".step header")).containsText("AkiNot my turn?");
    assertThat(cellsMarked("legal")).containsExactly("2-3", "3-3");
    phone.tap("Cancel");
    hold("can black");
    phone.tap(phone.cell("2-3"));
    assertThat(phone.find("[data-reason=no-cat]")).isVisible();
    phone.tap("Dismiss");
    phone.tap("Cancel");
    hold("god");
    assertThat(cellsMarked("legal")).containsExactly("1-3", "6-6");
    assertThat(phone.cell("6-6")).hasText("Ben");

    tapper.play("1P god 1P 2P");
    assertThat(phone.cell("6-6")).hasText("Aki");
  }

  @Test
  void nobodyCountsTheDeck() {
    sitDownAt(PLAYERS + "discarded: unknown\n\nroll 1 3\nroll 6 4");
    assertThat(phone.find(".prompts")).containsText("Discard a handful");
    assertThat(phone.find(".deck")).hasCount(0);

    phone.tap("Our deck is empty");
    change(inDialog(".button:has-text('Aki')"));
    assertThat(phone.find(".deck")).hasText("Deck: 0");
    assertThat(lastMove()).isEqualTo("deck empty 1P");

    server.play(table, "correct hand 1P 1; hand 2P 0", "1P road 1-2 EW");
    assertThat(phone.find(".table-banner.won")).containsText("Aki wins!");
    change(phone.button("We still hold chips"));
    phone.tap("We have finished");
    change(phone.button("Score the game"));
    assertThat(phone.find(".result .score")).hasText(new String[] {"20", "0"});
  }

  @Test
  void theRefereeTakesBackMoveByMoveAndNobodyDrawsTwice() {
    refereeAt(PLAYERS + "\nroll 1 3\nroll 6 4");
    server.play(table, "1P road 1-2 EW", "2P trade 1P");
    assertThat(phone.find(".prompts"))
        .containsText("Ben discards a chip in secret. Then Ben and Aki each draw");
    server.play(table, "1P road 1-4 EW");
    assertThat(phone.find(".last-move")).containsText("1-4");

    change(phone.button("Take back"));
    assertThat(phone.find(".prompts")).containsText("Everyone has already drawn");
    change(phone.button("Take back"));

    assertThat(phone.find(".prompts")).containsText("Aki 1 chip and Ben 1 chip");
    assertThat(lastMove()).isEqualTo("1P road 1-2 EW");
  }

  @Test
  void aLastChipShowsWhereItMustGoOrIsDiscarded() {
    sitDownAt(POSITION + "; hand 1P 1; deck 0");

    phone.tap(phone.find("[data-move='1P discard cat']"));
    assertThat(phone.find(".step")).containsText("so it must be");
    assertThat(cellsMarked("legal")).containsExactly("2-3", "3-3");
    assertThat(phone.button("Discard")).isHidden();

    phone.tap("Cancel");
    tapper.play("1P discard can black");
    assertThat(lastMove()).isEqualTo("1P discard can black");
  }

  @Test
  void aKindThatNobodyHasSeenCanBeNamed() {
    sitDownAt(POSITION);
    phone.tap(phone.cell("2-3"));
    phone.tap("Something else…");
    phone.tap("Another kind");
    phone.page().getByLabel("The kind of cat").fill("サビ");
    phone.tap("Continue");

    phone.tap("サビ cat");

    assertThat(phone.find(".last-move")).hasText("Aki put a サビ cat on 2-3");
  }

  @Test
  void aTurnedBoardShowsRoadsAsTheSeatSeesThem() {
    sitDownAt(POSITION);

    phone.tap("Turn the board");
    assertThat(phone.find(".cell").first()).hasAttribute("data-cell", "6-1");
    assertThat(phone.find(".north")).hasAttribute("data-side", "1");
    phone.tap(phone.cell("1-2"));
    phone.tap("road: down and left");

    assertThat(phone.find(".last-move")).isVisible();
    assertThat(lastMove()).isEqualTo("1P road 1-2 ES");
  }

  @Test
  void aMoveCanBeMadeWithTheKeyboardAndIsReadOut() {
    sitDownAt(POSITION);
    phone.cell("1-1").focus();

    phone.page().keyboard().press("ArrowRight");
    phone.page().keyboard().press("Enter");
    assertThat(phone.find(".option").first()).isFocused();
    phone.page().keyboard().press("Enter");

    assertThat(phone.find("#announcer p").last()).hasText("Aki laid a road on 1-2. Ben to play");
    assertThat(phone.cell("1-2")).hasAccessibleName("1-2: road: right and left, last move");
    assertThat(phone.cell("1-2")).isFocused();

    phone.find(".table[data-ready=true]").waitFor();
    phone.button("Trade").press("Enter");
    assertThat(phone.find("[data-move='2P trade 1P']")).isFocused();
    phone.page().keyboard().press("Escape");
    assertThat(phone.cell("1-2")).isFocused();
  }

  @Test
  void aSeatMovesOnlyInItsTurnAndTakesBackOnlyItsOwnMove() {
    table = server.create(POSITION);
    var tokens = server.get(table.path() + "/tokens", bearer(table.refereeToken())).json();
    phone.join(table.id(), tokens.at("/seatTokens/1P").asText());

    assertThat(phone.find(".table-banner .you")).isVisible();
    tapper.play("1P road 1-2 EW");
    assertThat(phone.find(".table-banner .you")).isHidden();
    phone.tap(phone.cell("5-6"));
    assertThat(phone.find("[data-testid=problem]")).hasText("Wait for Ben to play.");
    change(phone.button("Take back"));
    assertThat(phone.find(".table-banner h2")).hasText("Aki to play");

    tapper.play("1P road 1-4 EW");
    assertThat(phone.button("Take back")).isVisible();
    server.play(table, "2P road 5-6 NS");
    assertThat(phone.button("Take back")).isHidden();
  }

  @Test
  void aSpectatorFollowsLiveAndTheRefereeHidesTheScoresUntilTheEnd() {
    refereeAt(POSITION);
    try (Phone watcher = Phone.at(server.url()).open("#/t/" + table.id())) {
      tapper.play("1P road 1-2 EW");
      assertThat(watcher.find(".scores .score")).hasText(new String[] {"20", "0"});
      assertThat(watcher.find(".tappable")).hasCount(0);

      watcher.join(table.id(), table.playerToken()).tap(watcher.cell("5-6"));
      phone.tap("Hide scores");
      assertThat(watcher.find(".scores .score")).hasCount(0);
      assertThat(watcher.button("Show scores")).isHidden();
      assertThat(watcher.find(".step")).containsText("5-6");

      server.play(table, "end");
      assertThat(watcher.find(".scores .score")).hasText(new String[] {"20", "0"});
    }
  }

  @Test
  void theResultShowsThePathsAndTheTieBreak() {
    sitDownAt(POSITION + "; road 1-2 EW; caught 2P 2 1\n\nend");

    assertThat(phone.find(".table-banner h2")).hasText("Ben wins!");
    assertThat(phone.find(".prompts")).containsText("red-framed cats decided it");
    assertThat(phone.find(".paths [data-seat='1P']")).hasCount(1);
    phone.tap(phone.find(".result [data-seat='1P'] button"));
    assertThat(phone.find(".result")).containsText("1-3 → 1-2 → 1-1");
  }

  @Test
  void facesAreTappedOrRolledAndTheHandsArePrompted() {
    sitDownAt(PLAYERS + "discarded: 12");

    tapper.play("roll 6 6");
    assertThat(phone.find(".prompts")).containsText("throw both dice again");
    tapper.play("roll 4 3");
    assertThat(phone.cell("4-3")).hasAttribute("data-holds", "1P");
    while (server.state(table).get("status").asText().equals("setup")) {
      change(phone.button("Roll for me"));
    }

    assertThat(phone.find(".prompts li"))
        .containsText(new String[] {"Deal 5 chips", "Discard 12 chips", "Everyone draws"});
  }

  private void hold(String chip) {
    phone.tap("I hold this");
    phone.tap(phone.find("[data-move='1P discard " + chip + "']"));
  }

  private List<String> offered(String cell) {
    assertThat(phone.find(".step h2")).containsText(cell);
    return values(phone.find(".option"), "data-move").stream().map(m -> m.substring(3)).toList();
  }
}
