package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nekohato.testing.Client;
import nekohato.testing.Phone;
import nekohato.testing.Service;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A café's evening: an organiser, two players' phones and a big screen. The others use the API. */
class EventEveningIT {
  private static final List<String> NAMES =
      List.of(
          "Aki",
          "Ben",
          "さくら",
          "민준",
          "José",
          "寿限無寿限無五劫の擦り切れ海砂利水魚",
          "Dai",
          "Emi",
          "Finn",
          "Gus",
          "Hana",
          "Ivy",
          "Jun");
  private static final String LATE = "Kai";
  private static final int MOST_TAPS_A_ROUND = 3;

  private Service service;
  private String path;
  private Phone organiser;
  private Phone aki;
  private Phone ben;
  private Phone screen;

  @Test
  void fourteenPeoplePlayFourRounds(@TempDir Path data) {
    try (Service running = Service.start(data);
        Phone one = Phone.at(running.url());
        Phone two = Phone.at(running.url()).resize(320, 568);
        Phone three = Phone.at(running.url());
        Phone four = Phone.at(running.url()).resize(1280, 720)) {
      service = running;
      organiser = one;
      aki = two;
      ben = three;
      screen = four;
      makeTheEvent();
      join(aki, "Aki");
      join(ben, "Ben");
      screen.open("#/hall");
      lookAtTheScreen("players");

      int before = organiser.taps();
      roundWithACall();
      Assertions.assertThat(organiser.taps() - before).isLessThanOrEqualTo(MOST_TAPS_A_ROUND);
      lateEntry();
      plainRound(2, () -> {});
      dropOut();
      plainRound(3, service::restart);
      plainRound(4, () -> {});

      lookAtTheScreen("podium");
      readTheStandings();
      correctAnOldResult();
    }
  }

  @Test
  void aCrowdFromASpreadsheetPlaysAtLargerTables(@TempDir Path data) {
    try (Service running = Service.start(data);
        Phone one = Phone.at(running.url());
        Phone two = Phone.at(running.url()).resize(1920, 1080)) {
      service = running;
      organiser = one;
      screen = two;
      String rows =
          IntStream.rangeClosed(1, 98)
              .mapToObj(i -> i + ";長谷川 さくらこ " + i + "\r\n")
              .collect(joining());
      byte[] file = ("\uFEFFNo;Name\r\n0;Lee, Jr.\r\n" + rows).getBytes(UTF_8);
      organiser
          .open("#/events/new")
          .find("[type=file]")
          .setInputFiles(new FilePayload("list.csv", "text/csv", file));
      assertThat(organiser.find("textarea")).hasValue(Pattern.compile("98$"));
      organiser.tap("Make the event");
      Venue.enterPin(organiser, service.pin());
      assertThat(organiser.find("[data-player]")).hasCount(99);
      assertThat(organiser.find("[data-player='1']")).hasText("Lee, Jr.");
      String id = organiser.page().url().replaceAll(".*/", "");
      path = "/api/events/" + id;

      organiser.doubleTap(
          organiser.button("Start round 1"),
          200,
          () -> organiser.find(".event-row[data-table]").first().waitFor());
      Locator tables = organiser.find(".event-row[data-table]");
      organiser.tap(tables.nth(0));
      organiser.tap(organiser.find("dialog summary"));
      organiser.find("dialog [type=number]").nth(1).fill("40");
      look(organiser, "scores");
      organiser.tap("Report this result");
      assertThat(tables.nth(0)).hasAttribute("data-state", "finished");
      Assertions.assertThat(state().at("/round/number").asInt()).isEqualTo(1);
      Assertions.assertThat(state().at("/round/tables/0/result/scores/1").asInt()).isEqualTo(40);

      organiser.tap(tables.nth(1));
      organiser.tap("From the board or a photo");
      int seats = state().at("/round/tables/1/players").size();
      Stream.of("1-2", "3-3", "3-4", "4-3", "4-4")
          .limit(seats)
          .map(organiser::cell)
          .forEach(organiser::tap);
      organiser.tap("Score it");
      organiser.tap("Report this result");
      assertThat(tables.nth(1)).hasAttribute("data-state", "finished");
      Assertions.assertThat(state().at("/round/tables/1/result/scores/0").asInt()).isEqualTo(20);

      String invitation =
          service
              .get(path + "/tokens", Client.bearer(organiserToken()))
              .json()
              .get("refereeToken")
              .asText();
      screen.open("#/e/" + id + "?token=" + invitation);
      assertThat(screen.button("Start round 2")).isVisible();
      screen.open("#/e/" + id + "/screen");
      assertThat(screen.find(".hall-side")).containsText(" of 3");
      lookAtTheScreen("pairings");
    }
  }

  private void makeTheEvent() {
    organiser.open("#/events").tap("New event");
    organiser.page().getByLabel("The event's name").fill("Friday doves");
    organiser.tap(organiser.find("label:has-text('Tokyo Doves')"));
    organiser.find("textarea").fill(String.join("\n", NAMES));
    assertThat(organiser.find("label:has-text('Swiss')")).isVisible();
    organiser.tap(organiser.find("summary:has-text('Clocks and house rules')"));
    set("Rounds", 4);
    set("Minutes a round", 20);
    set("Minutes on each player's clock", 10);
    look(organiser, "new");
    organiser.tap("Make the event");
    Venue.enterPin(organiser, service.pin());
    assertThat(organiser.find("[data-player]")).hasCount(NAMES.size());
    path = "/api/events/" + organiser.page().url().replaceAll(".*/", "");
    look(organiser, "entering");
  }

  private void set(String label, int value) {
    Locator field =
        organiser
            .find("input[type=number]")
            .and(organiser.page().getByLabel(Pattern.compile("^" + label + "$")));
    field.fill(String.valueOf(value));
    field.blur();
  }

  private void join(Phone phone, String name) {
    phone.open("#/e/" + state().get("id").asText());
    assertThat(phone.button(name)).isVisible();
    look(phone, "who");
    phone.tap(name);
    assertThat(phone.find(".event-own")).containsText("Your table opens here");
  }

  private void roundWithACall() {
    start(1);
    lookAtTheScreen("pairings");
    JsonNode table = tableOf("Aki");
    String tablePath = "/api/tables/" + table.get("id").asText();
    for (JsonNode each : state().at("/round/tables")) {
      service.play(new Client.Created(each.get("id").asText(), organiserToken(), ""), "+AE1");
    }
    assertThat(screen.find(".hall-board .grid")).hasCount(NAMES.size() / 2);
    lookAtTheScreen("boards");

    aki.tap("Call the referee");
    String calling = "Table " + table.get("number") + " calls the referee";
    assertThat(screen.find(".event-news")).containsText(calling);
    assertThat(aki.find(".event-panel")).containsText("The referee has been called");
    look(aki, "called");
    look(organiser, "call");
    organiser.tap(calling);
    assertThat(organiser.find(".event-call")).containsText("The last moves");
    Assertions.assertThat(service.get(tablePath).json().at("/options/paused").asBoolean()).isTrue();
    look(organiser, "answering");
    organiser.tap("Answered: play on");
    assertThat(aki.button("Call the referee")).isVisible();
    finish(1);
  }

  private void plainRound(int round, Runnable meanwhile) {
    int before = organiser.taps();
    start(round);
    meanwhile.run();
    finish(round);
    Assertions.assertThat(organiser.taps() - before).isLessThanOrEqualTo(MOST_TAPS_A_ROUND);
  }

  /** Each player's phone opens their table with no tap. */
  private void start(int round) {
    organiser.tap("Start round " + round);
    assertThat(organiser.find(".event-progress")).containsText("Round " + round + " of 4");
    Map.of("Aki", aki, "Ben", ben)
        .forEach(
            (name, phone) ->
                assertThat(phone.find(".event-panel"))
                    .containsText(
                        "Round " + round + ", table " + tableOf(name).get("number") + ", "));
  }

  /**
   * Aki and Ben report a win, in two taps, and all the rest are reported and confirmed by their
   * players.
   */
  private void finish(int round) {
    boolean together = tableOf("Aki").equals(tableOf("Ben"));
    report(aki, "Aki");
    if (together) {
      ben.tap("Confirm");
    } else {
      report(ben, "Ben");
    }
    for (JsonNode table : state().at("/round/tables")) {
      if (!table.get("players").equals(tableOf("Aki").get("players")) || !together) {
        settle(table);
      }
    }
    assertThat(organiser.find(".event-progress"))
        .containsText(round == 4 ? "Final standings" : "After round " + round);
  }

  private static void report(Phone phone, String name) {
    assertThat(phone.find(".event-panel")).isVisible();
    phone.page().waitForCondition(() -> phone.find(".table[data-ready=true]").isVisible());
    phone.tap("Result");
    phone.tap(name + " won");
    assertThat(phone.find(".event-panel")).containsText("It stands once an opponent");
  }

  private void settle(JsonNode table) {
    String id = table.get("id").asText();
    JsonNode tokens =
        service.get("/api/tables/" + id + "/tokens", Client.bearer(organiserToken())).json();
    JsonNode places =
        table.get("report").isNull() ? Client.parse("[1, 2]") : table.at("/report/result/places");
    for (JsonNode seat : tokens.get("seatTokens")) {
      service.post(
          path + "/tables/" + id + "/result",
          Map.of("places", places),
          Client.bearer(seat.asText()));
    }
  }

  private void lateEntry() {
    lookAtTheScreen("standings");
    look(organiser, "tables");
    organiser.tap(organiser.find(".event-tabs label:has-text('Players')"));
    organiser.tap("Add players");
    organiser.find("dialog textarea").fill(LATE);
    organiser.tap("Enter");
    assertThat(organiser.find("[data-player='14']")).containsText(LATE);
  }

  private void dropOut() {
    organiser.tap(organiser.find("[data-player='13']"));
    look(organiser, "player");
    organiser.tap("Drop out");
    assertThat(organiser.find("[data-player='13']")).containsText("dropped out");
  }

  private void readTheStandings() {
    assertThat(organiser.find(".event-standings tbody tr")).hasCount(14);
    assertThat(organiser.find(".event-standings tr:has-text('Aki') td:has(b)")).hasText("4");
    aki.open("#/e/" + state().get("id").asText());
    assertThat(aki.find(".event-own")).containsText("You finished in place");
    look(aki, "standings");
    aki.tap(aki.find(".event-standings button:has-text('Aki')"));
    assertThat(aki.find(".event-working tbody tr")).hasCount(4);
    look(aki, "working");
  }

  private void correctAnOldResult() {
    organiser.tap(organiser.find(".event-tabs label:has-text('Tables')"));
    organiser.find("select").selectOption("1");
    String first = service.get(path + "/rounds").json().at("/rounds/0/tables/0/id").asText();
    organiser.tap(organiser.find("[data-table='" + first + "']"));
    look(organiser, "result");
    organiser.tap("Draw");
    assertThat(aki.find(".event-standings tr:has-text('Aki') td:has(b)")).hasText("3½");
    organiser.tap(organiser.find(".event-tabs label:has-text('More')"));
    assertThat(organiser.find(".event-code svg")).isVisible();
    look(organiser, "more");

    organiser.open("#/people");
    organiser.tap(organiser.find(".people-names a:has-text('José')"));
    organiser.tap(organiser.find("summary"));
    organiser.page().getByLabel("Name").first().fill("José María");
    organiser.tap("Save");
    assertThat(organiser.find("h1")).hasText("José María");
    look(organiser, "person");
  }

  private void lookAtTheScreen(String topic) {
    assertThat(screen.find(".event-news")).hasAttribute("data-topic", topic);
    assertThat(screen.find(".hall-code svg")).isVisible();
    Assertions.assertThat(
            screen.page().evaluate("document.documentElement.scrollHeight <= innerHeight"))
        .isEqualTo(true);
    screen.screenshot("event-screen-" + topic);
  }

  private static void look(Phone phone, String name) {
    phone.screenshot("event-" + name);
    phone.assertAccessible();
  }

  private JsonNode state() {
    return service.get(path).expect(200).json();
  }

  private String organiserToken() {
    return service
        .get(path + "/tokens", "X-Host-Pin", service.pin())
        .json()
        .get("organiserToken")
        .asText();
  }

  private JsonNode tableOf(String name) {
    int number = NAMES.indexOf(name) + 1;
    return state()
        .at("/round/tables")
        .valueStream()
        .filter(
            table ->
                table.get("players").valueStream().anyMatch(player -> player.asInt() == number))
        .findFirst()
        .orElseThrow();
  }
}
