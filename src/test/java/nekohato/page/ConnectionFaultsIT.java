package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import nekohato.testing.Tapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes wrong between phones and a host in a café. */
class ConnectionFaultsIT extends AtVenue {
  private static final String MOVE = "1P road 1-2 EW";
  private static final String NO_SOCKETS =
      "window.WebSocket = function () { throw new Error('blocked'); };";
  private static final int MORE_TABS_THAN_CONNECTIONS = 7;

  private final Created table = server.create(Venue.NEKO);

  @ParameterizedTest(name = "the browser says that it woke: {0}")
  @ValueSource(booleans = {true, false})
  void aPhoneThatSleptMatchesTheServerBeforeItTakesATap(boolean told) throws IOException {
    try (var wifi = new Wifi(server.port());
        Phone phone = Phone.at(wifi.url())) {
      joinAndLoad(phone);
      wifi.fallSilent();
      server.play(table, MOVE, "2P road 4-5 EW", "3P road 6-2 EW");
      server.change(table, "undo", Map.of()).expect(200);
      phone
          .page()
          .evaluate(
              told
                  ? "document.dispatchEvent(new Event('visibilitychange'))"
                  : "() => { window.feedClock = { now: () => Date.now() + 60000 }; }");

      phone.tap(phone.cell("1-4"));
      assertThat(phone.find("[data-reason=offline]")).isVisible();
      assertThat(phone.find(".step")).hasCount(0);

      wifi.comeBack();
      assertInStep(phone.page());
      assertThat(phone.find(".table-banner")).containsText("さくら to play");
      assertThat(phone.cell("4-5")).hasAccessibleName(Pattern.compile("road"));
      assertThat(phone.cell("6-2")).hasAccessibleName(Pattern.compile("empty"));
      new Tapper(phone).play("3P road 6-4 EW");
      assertThat(server.state(table).get("lastMove").asText()).isEqualTo("3P road 6-4 EW");
    }
  }

  @Test
  void ofTwoMovesOrTwoUndosAtOnceOneWinsAndTheOtherPhoneIsTold() {
    try (Phone one = referee();
        Phone other = referee()) {
      race(one, other, phone -> new Tapper(phone).enter(phone.equals(one) ? MOVE : "1P trade 2P"));
      assertThat(movesMade()).isEqualTo(1);

      server.play(table, "2P road 4-5 EW", "3P road 6-2 EW");
      race(
          one,
          other,
          phone -> {
            assertInStep(phone.page());
            phone.tap("Referee");
            phone.tap(phone.find(".referee-tile").first());
          });
      assertThat(movesMade()).isEqualTo(2);
    }
  }

  @ParameterizedTest(name = "the request arrived: {0}")
  @ValueSource(booleans = {false, true})
  void aMoveWithNoAnswerLooksPendingAndIsAppliedOnce(boolean arrived) {
    try (Phone phone = referee()) {
      List<Route> attempts = holdChanges(phone);
      new Tapper(phone).enter(MOVE);
      phone.page().waitForCondition(() -> attempts.size() == 1);
      if (arrived) {
        String body = attempts.get(0).request().postData();
        server
            .post(table.path() + "/moves", Client.parse(body), Client.bearer(table.refereeToken()))
            .expect(200);
      }
      attempts.get(0).abort();

      phone.page().waitForCondition(() -> attempts.size() >= 2);
      assertThat(phone.find("[data-testid=pending]")).isVisible();
      assertThat(movesMade()).isEqualTo(arrived ? 1 : 0);
      release(phone, attempts.subList(1, attempts.size()));

      assertThat(phone.find("[data-testid=pending]")).hasCount(0);
      assertInStep(phone.page());
      assertThat(phone.find("[data-testid=problem]")).hasCount(0);
      assertThat(movesMade()).isEqualTo(1);
    }
  }

  @Test
  void aDroppedConnectionShowsQuietlyAndAMoveWaitsForItToMend() throws IOException {
    try (var wifi = new Wifi(server.port());
        Phone phone = Phone.at(wifi.url())) {
      var dialogs = new ArrayList<String>();
      phone.page().onDialog(dialog -> dialogs.add(dialog.message()));
      joinAndLoad(phone);
      phone.tap(phone.cell("1-2"));

      wifi.drop();
      assertThat(phone.find("[data-testid=connection]")).isVisible();
      assertThat(phone.find("dialog, [role=alert]")).hasCount(0);
      phone.tap(phone.find("[data-move='" + MOVE + "']"));
      assertThat(phone.find("[data-testid=pending]")).hasText("Waiting to be sent");
      wifi.comeBack();

      assertThat(phone.find(".table-banner")).containsText("Ben to play");
      assertInStep(phone.page());
      assertThat(movesMade()).isEqualTo(1);
      assertThat(phone.find("[data-testid=connection], dialog, [role=alert]")).hasCount(0);
      assertThat(dialogs).isEmpty();
    }
  }

  @Test
  void manyTabsOfOnePhoneAllStayLive() {
    try (Phone phone = referee()) {
      var tabs = new ArrayList<Page>();
      while (tabs.size() < MORE_TABS_THAN_CONNECTIONS) {
        Page tab = phone.page().context().newPage();
        tab.navigate(phone.page().url());
        tabs.add(tab);
      }
      tabs.forEach(this::assertInStep);

      new Tapper(phone).play(MOVE);

      assertThat(movesMade()).isEqualTo(1);
      tabs.forEach(this::assertInStep);
    }
  }

  @Test
  void withNoSocketAPhoneUsesTheStreamOrPollsAndIsOfferedTheName() {
    try (Phone phone = Phone.at(server.url())) {
      Page page = phone.page();
      page.addInitScript(NO_SOCKETS);
      String host = "{\"localOrigin\": \"http://cafe.local:8080\"}";
      var named = new Route.FulfillOptions().setContentType("application/json").setBody(host);
      page.route("**/api/host", route -> route.fulfill(named));
      phone.join(table.id(), table.playerToken());
      assertThat(phone.find(".table")).hasAttribute("data-transport", "stream");
      server.play(table, MOVE);
      assertInStep(page);

      page.route("**/events", Route::abort);
      page.evaluate("dispatchEvent(new Event('online'))");
      assertThat(phone.find(".table")).hasAttribute("data-transport", "polling");
      server.play(table, "2P road 4-5 EW");
      assertInStep(page);

      assertThat(phone.button("Open at cafe.local"))
          .hasAttribute(
              "href", "http://cafe.local:8080/#/t/" + table.id() + "?token=" + table.playerToken());
    }
  }

  @Test
  void aReadOnlyTableSaysWhyAndTakesNoMove() {
    ObjectNode state = server.state(table).deepCopy();
    state.putObject("readOnly").putObject("message").put("en", "A later version wrote this.");
    var answer = new Route.FulfillOptions().setContentType("application/json");
    try (Phone phone = Phone.at(server.url())) {
      phone.page().addInitScript(NO_SOCKETS);
      phone.page().route("**/events", Route::abort);
      phone.page().route("**" + table.path(), it -> it.fulfill(answer.setBody(state.toString())));
      phone.open("#/t/" + table.id() + "?token=" + table.refereeToken());

      assertThat(phone.find(".table-status")).containsText("A later version wrote this.");
      assertThat(phone.button("Save the whole record")).isVisible();
      assertThat(phone.find(".tappable, .take-back")).hasCount(0);
    }
  }

  /** Both phones act on the same revision, and then both requests are let through. */
  private void race(Phone one, Phone other, Consumer<Phone> act) {
    var held = Map.of(one, holdChanges(one), other, holdChanges(other));
    held.keySet().forEach(act);
    held.forEach((phone, sent) -> phone.page().waitForCondition(() -> !sent.isEmpty()));
    held.forEach(ConnectionFaultsIT::release);

    held.keySet().forEach(phone -> phone.find(".table[data-ready=true]").waitFor());
    held.keySet().forEach(phone -> assertInStep(phone.page()));
    assertThat(held.keySet().stream().map(it -> it.find("[data-reason=stale-revision]").count()))
        .containsExactlyInAnyOrder(0, 1);
  }

  private static List<Route> holdChanges(Phone phone) {
    var held = new ArrayList<Route>();
    phone.page().route(Pattern.compile("/(moves|undo)$"), held::add);
    return held;
  }

  private static void release(Phone phone, List<Route> held) {
    List.copyOf(held).forEach(Route::resume);
    phone.page().unrouteAll();
  }

  /** Waits for the last files that the page asks for, which a lost connection would fail. */
  private void joinAndLoad(Phone phone) {
    phone.join(table.id(), table.playerToken()).waitForFile("/art/stars.svg");
    phone.button("Trade").waitFor();
  }

  private Phone referee() {
    return Phone.at(server.url()).join(table.id(), table.refereeToken());
  }

  private void assertInStep(Page page) {
    assertThat(page.locator(".table[data-ready=true]"))
        .hasAttribute("data-revision", server.state(table).get("revision").asText());
  }

  private int movesMade() {
    return (int)
        (server.state(table).get("moveCount").asInt()
            - Venue.NEKO.lines().filter(line -> line.startsWith("roll")).count());
  }
}
