package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import nekohato.testing.Tapper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EditorIT extends AtVenue {
  private final Phone phone = Phone.at(server.url());

  @AfterEach
  void close() {
    phone.close();
  }

  @Test
  void eachFaultIsNamedAndTheDraftSurvivesAReload() {
    phone.open("#/score");
    Stream.of("1-3", "4-4").map(phone::cell).forEach(phone::tap);
    phone.drag(Stream.of("1-3", "1-1").map(phone::cell).toList());
    phone.tap(phone.find("[value=sweet]"));
    phone.tap("Take the sweets off the corners");
    phone.tap("Score it");
    assertThat(phone.find("[role=alert] li")).containsText(new String[] {"sweet", "3P", "4P"});

    phone.tap("Undo the last edit");
    assertThat(phone.find("[role=alert]")).hasCount(0);
    phone.page().reload();

    assertThat(phone.cell("1-1")).hasAccessibleName("1-1: sweet");
    assertThat(phone.cell("1-2")).hasAccessibleName("1-2: road: right and left");
    assertThat(phone.find(".editor-tools .hint")).containsText("3P");
  }

  @Test
  void aKeyboardAloneStartsNekoFromTheMiddle() {
    phone.open("#/position/neko").cell("1-1").focus();
    press("ArrowDown Enter ArrowDown Enter ArrowDown Enter ArrowDown Enter");
    press("ArrowRight Enter Tab Tab Enter");
    assertThat(phone.cell("5-2")).isFocused();
    phone.button("Play on from here").press("Enter");
    phone.find("dialog [value='1P']").press("ArrowRight");
    phone.page().getByLabel("We know the hands").press("Space");
    phone
        .page()
        .getByLabel("Chips in the deck", new Page.GetByLabelOptions().setExact(true))
        .fill("12");
    press("Tab");
    phone.button("Continue").press("Enter");

    String record = server.get(Venue.pathOn(phone) + "/record").text();
    assertThat(record).contains("base 1P 2-1", "base 4P 5-1", "road 5-2 EW", "deck 12", "turn 2P");
    new Tapper(phone).play("2P road 5-3 EW");
  }

  @Test
  void aRemovedNameTakesItsBaseAlongAndBackLeadsToTheBoard() {
    phone
        .page()
        .addInitScript(
            """
            localStorage['nekohato.players.neko'] = '["Aki", "Ben", "Cy"]';
            localStorage['nekohato.rules.neko'] = '{"discarded": "60"}';""");
    phone.open("#/score/neko");
    Stream.of("3-3", "1-2", "4-4").map(phone::cell).forEach(phone::tap);
    phone.tap(phone.find("li[data-seat='1P'] .editor-slot").nth(2));
    phone.tap(phone.find(".editor-rules > summary"));
    phone.tap(phone.find(".editor-rules [aria-label^='Remove']").first());
    phone.tap("Score it");
    assertThat(phone.find(".editor-outcome")).hasText("Ben wins!");
    assertThat(phone.find(".result .score")).hasText(new String[] {"20", "0"});

    phone.page().goBack();
    assertThat(phone.find(".editor-canvas [data-cell='1-2']")).hasText("Ben");

    int before = server.get("/api/tables").json().get("tables").size();
    var once = new Page.RouteOptions().setTimes(1);
    phone.page().route(Pattern.compile("/api/tables\\?"), this::loseTheAnswer, once);
    phone.tap("Score it");
    phone.tap("Keep in the history");
    assertThat(phone.find("[role=alert]")).containsText("cannot be reached");
    phone.tap("Keep in the history");
    phone.find(".table").waitFor();
    assertThat(server.get("/api/tables").json().get("tables")).hasSize(before + 1);
  }

  @Test
  void theBoardIsThatOfTheGroupsBox() {
    phone.page().addInitScript("localStorage['nekohato.box'] = '\"Big\"'");
    server
        .post(
            "/api/profiles",
            Map.of("name", "Big", "headers", Map.of("box-size", "7x8")),
            "X-Host-Pin",
            LocalServer.PIN)
        .expect(200);

    phone.open("#/score");

    assertThat(phone.cell("7-8")).hasAccessibleName("7-8: sweet");
    assertThat(phone.cell("6-6")).hasAccessibleName("6-6: empty");
  }

  @Test
  void aDovesPositionIsJudgedAnalysedOrPlayedOn() {
    phone.open("#/score").tap(phone.find("[value=doves]"));
    place("red Aniki", "2-3");
    place("red Yaibato", "3-2");
    place("red Totsu", "3-4");
    phone.tap("Who has won?");
    assertThat(phone.find(".editor-outcome")).containsText("Red wins!");

    phone.drag(List.of(phone.cell("3-4"), phone.cell("4-4")));
    assertThat(phone.find(".editor-outcome")).hasCount(0);
    phone.tap(phone.find("[value=green]").first());
    phone.tap("Analyse");
    phone.page().waitForURL(Pattern.compile("#/analyse"));
    assertThat(URI.create(phone.page().url()).getFragment())
        .isEqualTo("/analyse?position=.A.;Yb.;.BT&turn=green");

    phone.open("#/position/doves").tap("Play on from here");
    JsonNode state = server.get(Venue.pathOn(phone)).json();
    assertThat(state.get("position").asText()).isEqualTo(".A.;Yb.;.BT");
    assertThat(state.get("turn").asText()).isEqualTo("green");
  }

  private void loseTheAnswer(Route route) {
    String key = route.request().headerValue("Idempotency-Key");
    server.post("/api/tables", route.request().postData(), "Idempotency-Key", key).expect(201);
    route.abort();
  }

  private void place(String dove, String cell) {
    phone.tap(dove);
    phone.tap(phone.cell(cell));
  }

  private void press(String keys) {
    Stream.of(keys.split(" ", -1)).forEach(phone.page().keyboard()::press);
  }
}
