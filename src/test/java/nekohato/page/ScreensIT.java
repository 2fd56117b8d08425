package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.LoadState;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import nekohato.testing.Service;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The start and set-up screens as they are loaded and remembered. */
class ScreensIT {
  private static final int FIRST_LOAD_BYTES = 150_000;

  private static Service service;

  @BeforeAll
  static void start(@TempDir Path data) {
    service = Service.start(data);
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @Test
  void theFirstLoadIsSmallWhicheverLinkItComesBy() {
    Created table = service.create("game: neko\nplayers: Aki, Ben");
    assertSmall("The start page", "", ".start-live");
    String invitation = "#/join/" + table.id() + "?token=" + table.playerToken();
    assertSmall("A table, by its invitation,", invitation, "[type=file]");
  }

  @Test
  void aPhoneKeepsItsLanguageAndAnErrorFollowsASwitch() {
    try (Phone phone = Phone.at(service.url()).open("#/analyse?position=b.B")) {
      Locator error = phone.find("[role=alert]").first();
      assertThat(error).containsText("touches no other dove");
      assertThat(error).not().containsText("Line");
      phone.tap("Language and look");
      phone.tap(phone.find("[value=ko]"));
      assertThat(error).containsText("비둘기");
      phone.page().reload();
      assertThat(error).containsText("비둘기");
    }
  }

  @Test
  void namesAndStartMakeOneTableWhichStaysFirstOnTheStartPage() {
    try (Phone phone = Phone.at(service.url()).open("#/new/neko")) {
      new SetUpForm(phone).fillIn("players: Noa, ｎｏａ");
      assertThat(phone.find(".notice")).containsText("Two players are called Noa");
      new SetUpForm(phone).fillIn("players: Noa, Zed");
      assertThat(phone.find(".notice")).hasCount(0);

      var answerLost = new AtomicBoolean();
      phone
          .page()
          .route(
              Pattern.compile("/api/tables\\?.*options"),
              route -> {
                if (answerLost.getAndSet(true)) {
                  route.resume();
                  return;
                }
                String path = route.request().url().substring(phone.origin().length());
                String key = route.request().headerValue("Idempotency-Key");
                service.post(path, route.request().postData(), "Idempotency-Key", key).expect(201);
                route.abort();
              });
      phone.tap("Start the game");
      assertThat(phone.find("[role=alert]")).containsText("cannot be reached");
      phone.tap("Start the game");

      JsonNode state = service.get(Venue.pathOn(phone)).json();
      assertThat(state.at("/rules/discarded").asText()).isEqualTo("unknown");
      assertThat(state.at("/options/clockStart").asText()).isEqualTo("first-move");
      assertThat(service.get("/api/tables?q=Zed").json().get("tables")).hasSize(1);

      IntStream.range(0, 8).forEach(later -> service.create("game: neko\nplayers: A, B"));
      assertThat(phone.open("#/").find(".start-live").first().locator("a"))
          .hasText(new Pattern[] {Pattern.compile("Noa and Zed")});

      phone.open("#/new/doves").tap(phone.page().getByLabel("Gentle"));
      phone.tap("Start the game");
      assertThat(service.get(Venue.pathOn(phone)).json().at("/options/opponent").asText())
          .isEqualTo("gentle");
    }
  }

  @Test
  void setUpCompletesNamesAndTheHistoryGoesByThePersonWhoWasMeant() {
    for (String note : List.of("tall", "short")) {
      var person = Map.of("name", "Sora", "note", note);
      service.post("/api/people", person, "X-Host-Pin", service.pin()).expect(201);
    }
    try (Phone phone = Phone.at(service.url()).open("#/new/doves")) {
      assertThat(phone.find("datalist [value=Sora]")).isAttached();
      phone.page().getByLabel("Name of Red").fill("sora");
      phone.tap("Start the game");
      phone.tap("Sora (short)");
      String id = Venue.pathOn(phone).replaceAll(".*/", "");

      JsonNode people = service.get("/api/people?q=Sora").json().get("people");
      for (JsonNode person : people) {
        boolean meant = person.get("note").asText().equals("short");
        phone.open("#/history?person=" + person.get("id").asText());
        assertThat(phone.find(meant ? "[data-table='" + id + "']" : ".history-empty")).isVisible();
      }
      assertThat(people).hasSize(2);
    }
  }

  @Test
  void setUpStartsFromTheHostsDefaultsAndRemembersTheGroup() {
    String[] pin = {"X-Host-Pin", service.pin()};
    Map<String, Object> box = Map.of("name", "Ours", "headers", Map.of("box-size", "7x8"));
    service.post("/api/profiles", box, pin).expect(200);
    String defaults = "{\"box\": \"Ours\", \"rules\": {\"neko\": {\"touching\": \"apart\"}}}";
    service.send("PUT", "/api/host/defaults", defaults, pin).expect(200);
    try (Phone phone = Phone.at(service.url()).open("#/new/neko")) {
      assertThat(phone.find("summary")).hasText("House rules Ours · 1 changed");
      new SetUpForm(phone).fillIn("players: Aki, Ben #2, 민준\ndiscarded: 60");
      phone.tap(phone.page().getByLabel("Hide the scores"));
      phone.tap("Start the game");
      assertThat(phone.find("[role=alert]")).hasText(Pattern.compile("^(?!Line).*60"));

      phone.page().reload();
      phone.tap(phone.find("summary"));
      phone.page().getByLabel("How many").and(phone.find("input")).fill("20");
      phone.dark(true); // A redraw while the number is still being typed.
      phone.tap("Start the game");

      assertThat(phone.find(".cell")).hasCount(7 * 8);
      String path = Venue.pathOn(phone);
      assertThat(service.get(path).json().at("/options/hideScores").asBoolean()).isTrue();
      assertThat(service.get(path + "/record").text())
          .contains("Aki, \"Ben #2\", 민준", "touching: apart", "discarded: 20");
      phone.tap("Rules");
      assertThat(phone.find("dialog")).containsText("nobody gets 20 points from the start");
    } finally {
      service.send("PUT", "/api/host/defaults", "{\"box\": \"\", \"rules\": {}}", pin).expect(200);
    }
  }

  /** Japanese, which takes the most bytes, on a phone with nothing in its cache. */
  private static void assertSmall(String name, String route, String lastToLoad) {
    try (Phone phone = Phone.at(service.url(), "ja").open(route)) {
      if (route.startsWith("#/join")) {
        phone.tap(phone.find(".button[data-seat]").first());
      }
      assertThat(phone.find(lastToLoad).first()).isAttached();
      phone.page().waitForLoadState(LoadState.NETWORKIDLE);
      int bytes = phone.bytesLoaded();
      System.out.printf("%s loads %d bytes, headers included%n", name, bytes);
      assertThat(bytes).isBetween(10_000, FIRST_LOAD_BYTES);
    }
  }
}
