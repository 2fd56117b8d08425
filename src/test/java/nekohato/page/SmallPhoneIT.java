package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import java.util.Map;
import nekohato.testing.Client;
import org.junit.jupiter.api.Test;

/** What a table must show at once on a small phone, and what it tells a newcomer. */
class SmallPhoneIT extends AtTheTable {
  private static final String LONG_NAME = "じゅげむじゅげむごこうのすりきれかいじゃり";
  private static final String EIGHT =
      """
      game: neko
      players: %s, Wolfeschlegelsteinhausen, Ben, محمد, דוד, さくら, 민준, Aki

      roll 1 3
      roll 2 5
      roll 3 1
      roll 3 4
      roll 4 6
      roll 5 2
      roll 6 4
      """
          .formatted(LONG_NAME);

  @Test
  void theDiceTheTurnAndEveryScoreAreInViewWithTheBoard() {
    phone.resize(320, 568);
    sitDownAt(EIGHT);
    assertWhollyInView(".table-banner", ".table-board", ".dice-pad");
    tapper.play("roll 4 3");
    assertWhollyInView(".table-banner h2 span");
    assertThat(phone.find(".table-banner h2")).hasText(LONG_NAME + " to play");
    phone.tap(phone.cell("6-2"));
    assertWhollyInView(".table-refusal");
    phone.button("Invite").click(new Locator.ClickOptions().setTrial(true));
    phone.tap("Dismiss");

    phone.resize(390, 720).page().evaluate("scrollTo(0, 0)");
    assertWhollyInView(".table-banner", ".table-board", ".scores");

    refereeAt(Venue.DOVES + "+AS1");
    var options = Map.of("opponent", "gentle", "clockSeconds", 600);
    server.change(table, "options", Map.of("options", options)).expect(200);
    phone.find(".analysis-opponent[data-move]").waitFor();
    assertWhollyInView(".table-banner", ".table-board", ".clocks", ".analysis-opponent");
  }

  @Test
  void eachTipComesOnceWhenItsChipFirstMatters() {
    phone.open("").page().evaluate("localStorage.clear()");
    sitDownAt("game: neko\nplayers: Aki, Ben\n\nroll 1 3\nroll 6 4");
    Locator tip = phone.find(".table-tip");

    assertThat(tip).hasAttribute("data-tip", "road");
    tapper.play("1P road 1-2 EW");
    assertThat(tip).hasAttribute("data-tip", "wizard");
    tapper.play("2P road 6-5 EW");
    assertThat(tip).hasAttribute("data-tip", "cat");
    tapper.play("1P cat 1-2 black", "2P trade 1P");
    assertThat(tip).hasAttribute("data-tip", "can");
  }

  @Test
  void aSeatsPhoneBuzzesOnItsTurnAndGoesAlongToTheRematch() {
    table = server.create(Venue.DOVES);
    var seats = server.get(table.path() + "/seats", Client.bearer(table.playerToken())).json();
    phone.join(table.id(), seats.at("/seatTokens/green").asText());
    phone.tap("Chime on my turn");
    phone.page().evaluate("() => { navigator.vibrate = () => (window.buzzed = true); }");

    server.play(table, "+AS1");
    phone.page().waitForFunction("() => window.buzzed");
    server.play(table, "resign red");
    assertThat(phone.find(".table-banner.won")).containsText("민준 wins!");
    String next =
        server
            .post(
                "/api/tables?rematchOf=" + table.id(),
                "game: doves\nplayers: 민준, Aki\n",
                Client.bearer(table.refereeToken()))
            .expect(201)
            .json()
            .get("id")
            .asText();

    assertThat(phone.find(".table[data-table='" + next + "']")).hasAttribute("data-role", "red");
    assertThat(phone.page().url()).endsWith(next);
  }

  private void assertWhollyInView(String... selectors) {
    for (String selector : selectors) {
      assertThat(phone.find(selector)).isInViewport(new IsInViewportOptions().setRatio(0.99));
    }
  }
}
