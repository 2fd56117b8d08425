package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.Map;
import nekohato.record.GameRecord;
import nekohato.store.Write;
import nekohato.table.EventTable;
import nekohato.table.NewTable;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import nekohato.testing.Tapper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RefereeIT extends AtVenue {
  private final Phone phone = Phone.at(server.url());

  @AfterEach
  void close() {
    phone.close();
  }

  @Test
  void aTriedMoveShowsItsScoreAndChangesNothingUntilItIsPlayed() {
    Created table = referee(Venue.NEKO);
    JsonNode revision = server.state(table).get("revision");
    choose("Try a move");

    phone.tap(phone.find(".trial summary"));
    phone.page().getByLabel("Move, as in a record").fill("1P road 5-5 NS");
    phone.tap("Check");
    assertThat(phone.find("[data-reason=not-connected]")).isVisible();
    new Tapper(phone).enter("1P road 1-2 EW");
    assertThat(phone.find(".trial-scores")).containsText("Aki0 → 20 (+20)");
    assertThat(server.state(table).get("revision")).isEqualTo(revision);

    phone.tap("Play it");
    assertThat(phone.find(".table-banner")).containsText("Ben to play");
    assertThat(server.state(table).get("lastMove").asText()).isEqualTo("1P road 1-2 EW");
  }

  @Test
  void everybodySeesEachRulingAndTheRecordKeepsIt() {
    phone.page().addInitScript("localStorage['nekohato.name'] = '\"Mio\"'");
    Created table = referee(Venue.NEKO + "1P road 1-2 EW");
    try (Phone spectator = Phone.at(server.url()).open("#/t/" + table.id())) {
      Locator latest = spectator.find(".ruling-log > .intervention");
      choose("Undo");
      assertThat(latest).hasText("Mio (Referee) undidAki laid a road on 1-2");
      phone.find(".table[data-ready=true]").waitFor();
      phone.tap(tile("Redo"));
      assertThat(latest).containsText("redid");
      phone.tap("Close");

      phone.tap(phone.cell("2-5"));
      phone.tap("Something else…");
      phone.tap(phone.find("[data-move='2P road 2-5 NS']"));
      phone.tap("Let it stand");
      assertThat(inDialog("Let it stand")).isDisabled();
      rule("Noticed too late", "Let it stand");
      assertThat(latest).containsText("Let stand: Ben laid a road on 2-5Noticed too late");

      choose("A player leaves");
      phone.tap(phone.find("dialog [value='3P']"));
      rule("Last train", "Let them leave");
      assertThat(latest).containsText("さくら left the game");

      choose("End now");
      rule("", "End the game");
      assertThat(spectator.find(".table-banner")).containsText("Aki wins!");
      assertThat(spectator.find(".ruling-log .intervention")).hasCount(5);
    }
    assertThat(server.get(table.path() + "/record").text())
        .contains("Mio", "allow 2P road 2-5 NS", "Noticed too late", "leave 3P", "Last train");
  }

  @Test
  void aNekoCorrectionSendsOnlyWhatChanged() {
    Created table = referee(Venue.NEKO + "1P road 1-2 EW\n2P road 4-5 EW");
    choose("Correct");
    assertThat(inDialog("Apply the correction")).isDisabled();
    phone.tap(phone.find("dialog [value=erase]"));
    phone.tap(phone.find("dialog [data-cell='4-5']"));
    phone.tap(phone.find("dialog [value=cat]"));
    phone.tap(phone.find("dialog [data-cell='1-2']"));
    phone.tap("white cat with a red frame");
    phone.tap(phone.find("dialog [value=erase]"));
    phone.tap(phone.find("dialog [data-cell='4-4']"));
    rule("Bumped the table", "Apply the correction");
    assertThat(phone.find("dialog [role=alert]")).containsText("2P");

    phone.tap("Undo the last edit");
    phone.tap(phone.find("dialog li[data-seat='3P'] .editor-slot").first());
    phone.tap("Hand of 1P: less");
    phone.tap("Chips in the deck: less");
    phone.tap(phone.find("dialog [value='2P']"));
    phone.tap("Apply the correction");

    assertThat(phone.find(".table-rest .intervention")).containsText("4-5 cleared");
    assertThat(server.state(table).get("lastMove").asText())
        .isEqualTo(
            "correct empty 4-5; road 1-2 EW; cat 1-2 white red; caught 3P 1; hand 1P 4; deck 44; turn 2P");
  }

  @Test
  void aCorrectionErasesNoMoveLosesNoEditAndRevealsNothing() {
    Created table = referee(Venue.NEKO + "leave 3P");
    server.change(table, "options", Map.of("options", Map.of("hideScores", true))).expect(200);
    choose("Correct");
    phone.tap(phone.find("dialog [data-cell='4-5']"));
    phone.tap("road: right and left");
    assertThat(phone.find("dialog .editor-slot").first()).isHidden();
    assertThat(phone.find("dialog [value='3P']")).hasCount(0);

    phone.tap("Close");
    phone.tap("Cancel");
    server.play(table, "1P road 1-2 EW");
    assertThat(inDialog("Show the new moves with my changes")).isInViewport();
    assertThat(inDialog("Apply the correction")).hasCount(0);
    phone.tap("Show the new moves with my changes");
    phone.tap("Apply the correction");
    assertThat(phone.find("dialog")).hasCount(0);
    assertThat(server.state(table).get("lastMove").asText()).isEqualTo("correct road 4-5 EW");

    server.play(table, "end");
    assertThat(phone.find(".table-banner")).containsText("Aki wins!");
    choose("Correct");
    phone.tap(phone.find("dialog li[data-seat='2P'] .editor-slot").nth(2));
    phone.tap("Apply the correction");
    assertThat(phone.find(".table-banner")).containsText("Ben wins!");
  }

  @Test
  void theHostsPinMakesARefereeAndTakesNobodysLink() {
    Created table = server.create(Venue.NEKO + "1P road 1-2 EW");
    phone.open("#/t/" + table.id()).tap("Referee");
    phone.tap("Referee with the host's PIN");
    Venue.enterPin(phone, LocalServer.PIN);
    phone.tap(tile("Undo"));

    assertThat(phone.find(".table-banner")).containsText("Aki to play");
    server.play(table, "1P road 1-4 EW");
  }

  @Test
  void atAnEventATakeBackWaitsForConsent() {
    var planned =
        NewTable.of(GameRecord.read(Venue.DOVES + "+AE1")).at(new EventTable("cup", 1, 3));
    Snapshot made =
        server.api().tables().createAll(List.of(planned), ids -> Write.NOTHING).get(0).now();
    new Tapper(phone.join(made.id(), made.token(new Role("green")))).play("+hN2");
    phone.tap("Take back");
    assertThat(phone.find(".news")).containsText("must agree");

    phone.open("").join(made.id(), made.token(new Role("red")));
    assertThat(phone.find("h1")).hasText("Table 3");
    phone.tap("Allow it");
    assertThat(phone.find(".table-banner")).containsText("민준 to play");
  }

  @Test
  void aDovesCorrectionNoticesThatTheGameMovedOn() {
    Created table = referee(Venue.DOVES);
    choose("Correct");
    phone.tap(inDialog("green Hajike"));
    phone.tap(phone.find("dialog [data-cell='3-2']"));
    server.play(table, "+AE1");
    phone.tap("Show the new moves with my changes");
    rule("", "Apply the correction");

    assertThat(phone.find("dialog")).hasCount(0);
    assertThat(server.state(table).get("position").asText()).isEqualTo("hb.;.BA");

    server.play(table, "correct .A.;YbT;.B. green");
    assertThat(phone.find(".table-banner")).containsText("Aki wins!");
    choose("Correct");
    phone.tap("Take red Totsu back in hand");
    phone.tap("Apply the correction");
    phone.tap("Correct it and play on");
    assertThat(phone.find(".table")).hasAttribute("data-status", "playing");
  }

  @Test
  void theChessClockRunsForOneSidePausesAndLetsTheRefereeCallTime() {
    phone.page().clock().install();
    Created table = referee(Venue.DOVES + "+AE1");
    phone.tap("Referee");
    phone.page().getByLabel("Chess clock").selectOption("30 min");
    phone.page().getByLabel("Added each move").waitFor();
    phone.tap("Close");
    Locator red = phone.page().getByLabel("Clock of Aki");
    Locator green = phone.page().getByLabel("Clock of 민준");
    assertThat(phone.find(".clocks")).containsText("After the next move");
    assertThat(phone.find(".clock.ticking")).hasCount(0);
    server.play(table, "+hN2");

    phone.tap("Pause the clocks");
    assertThat(phone.find(".clocks")).containsText("Paused");
    String paused = phone.find(".clocks").textContent();
    phone.page().clock().fastForward("40:00");
    assertThat(phone.find(".clocks")).hasText(paused);

    phone.find(".table[data-ready=true]").waitFor();
    phone.tap("Resume the clocks");
    assertThat(phone.find(".clock.ticking")).hasCount(1);
    server
        .change(table, "options", Map.of("options", Map.of("clockSeconds", 1, "clockStart", "now")))
        .expect(200);
    assertThat(red).containsText("Time!");
    phone.tap("Call time on Aki");
    assertThat(phone.find(".table-banner")).containsText("민준 wins!");
    assertThat(green).hasCount(0);
  }

  @Test
  void theTurnTimerRunsOutAndEndsNothing() {
    Created table = referee(Venue.NEKO);
    server.change(table, "options", Map.of("options", Map.of("turnSeconds", 1))).expect(200);

    assertThat(phone.page().getByLabel("Turn timer")).hasText("Time!");
    new Tapper(phone).play("1P road 1-2 EW");
  }

  private Created referee(String record) {
    Created table = server.create(record);
    phone.join(table.id(), table.refereeToken());
    return table;
  }

  private void choose(String tool) {
    phone.find(".table[data-ready=true]").waitFor();
    phone.tap("Referee");
    phone.tap(tile(tool));
  }

  private void rule(String reason, String action) {
    phone.page().getByLabel("Reason").fill(reason);
    phone.tap(inDialog(action));
  }

  private Locator tile(String title) {
    return phone.find(".referee-tile > span:text-is('" + title + "')");
  }

  private Locator inDialog(String button) {
    return phone.find("dialog").locator(phone.button(button));
  }
}
