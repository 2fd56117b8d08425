package nekohato.web.analysis;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.testing.Client.bearer;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import nekohato.web.view.GameRoutes;
import nekohato.work.WorkQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalysisPageIT {
  private static final String GAME =
      """
      game: doves
      players: Aki, 민준
      returns: on
      +TS1 +mN1W1 BS1W1 +aN1W1 TS1E1 +tN2W1 +MW1 bN1 TN2E1 +hN1W2 +YN3 mN1E1 +AN3E1 tN3W1 TN2
      """;

  private static final IsInViewportOptions WHOLLY = new IsInViewportOptions().setRatio(0.99);

  private static LocalServer server;

  @BeforeAll
  static void start(@TempDir Path data) {
    // Its clock stands still, so that no search is cut short on a slow machine.
    var work = new WorkQueue(2, 256 << 20, () -> 0);
    server =
        new LocalServer(
            data, api -> List.of(new AnalysisRoutes(api, () -> false, work), new GameRoutes()));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aReviewOpensWhereTheGameTurnedAndItsWinningLineEndsInAnEnclosure() {
    Created table = server.create(GAME);
    try (Phone phone = Phone.at(server.url())) {
      phone.resize(390, 720).join(table.id(), seatToken(table, "green")).tap("Review the game");

      assertThat(phone.find(".analysis-verdict")).containsText("Losing move");
      assertThat(phone.find(".analysis-verdict")).containsText("Aki can");
      assertThat(phone.find(".analysis-verdict [role=status]")).isInViewport(WHOLLY);
      assertThat(phone.find(".doves-table")).hasAttribute("data-turns", "2");
      phone.tap(phone.find(".analysis-moves summary"));
      assertThat(phone.find("main")).not().containsText(Pattern.compile("[NSEW]\\d"));
      phone.screenshot("review");
      phone.assertAccessible();

      phone.resize(320, 640).tap("Winning line");
      assertThat(phone.find(".analysis-line")).isVisible();
      phone.tap("First");
      assertThat(phone.find("[data-dove].fault")).hasCount(0);
      phone.tap("Next");
      assertThat(phone.find("[data-dove].fault")).hasAttribute("data-dove", "b");
      phone.screenshot("review-line");
      phone.assertAccessible();

      phone.tap("Close the line");
      phone.find(".analysis-strip input").press("Home");
      assertThat(phone.find(".analysis-verdict")).containsText("No forced win within 9 plies.");

      phone.tap("Analyse");
      phone.find(".analysis-form").waitFor();
      phone.tap("Back");
      assertThat(phone.find(".analysis-steps")).containsText("Move 0 of 15");

      holdSearches(phone);
      phone.tap(phone.find("[value='15']"));
      phone.tap("Stop");
      assertThat(phone.button("Go on")).isVisible();
      phone.tap("Last");
      assertThat(phone.find(".analysis-steps")).containsText("Move 15 of 15");
    }
  }

  @Test
  void anyPositionIsAnalysedAndPlayedOnAndAnUnsoundOneIsExplained() {
    try (Phone phone = Phone.at(server.url())) {
      phone.open("#/analyse?position=b.B");
      assertThat(phone.find(".notice").first()).containsText("touches no other dove");

      phone.page().getByLabel("Position").fill(".a.;ybt;..B");
      phone.tap("Analyse it");
      assertThat(phone.find(".analysis-verdict")).containsText("Red can win with the next move.");
      phone.screenshot("analyse");
      phone.assertAccessible();

      phone.tap(phone.cell("0"));
      phone.tap(phone.cell("N2"));
      assertThat(phone.find(".analysis-verdict [role=alert]")).containsText("Boss");

      phone.tap(phone.cell("0"));
      phone.tap(phone.cell("W1"));
      assertThat(phone.find(".analysis-verdict")).containsText("Red has won.");
      phone.tap("Take back");
      assertThat(phone.find(".analysis-verdict")).containsText("Move the red Boss 1 left.");

      holdSearches(phone);
      enter(phone, "+AE1");
      phone.tap("Stop");
      assertThat(phone.button("Go on")).isVisible();
      assertThat(phone.cell("E1")).hasAttribute("data-holds", "A");
    }
  }

  @Test
  void aPuzzleRefusesAWrongMoveAndIsPlayedToItsEnd() {
    JsonNode puzzle = server.post("/api/analysis/puzzle", Map.of("number", 1)).json();
    JsonNode game = puzzle.get("game");
    var question = Map.of("position", game.get("position"), "turn", game.get("turn"));
    JsonNode line = server.post("/api/analysis/position", question).json().get("line");
    String wrong =
        game.at(game.at("/legal/0").equals(puzzle.get("best")) ? "/legal/1" : "/legal/0").asText();
    try (Phone phone = Phone.at(server.url(), "ja")) {
      phone.open("#/puzzles");

      enter(phone, wrong);
      assertThat(phone.find(".analysis-verdict")).hasAttribute("data-outcome", "wrong");
      enter(phone, line.at("/0/move").asText());
      assertThat(phone.find(".analysis-verdict")).hasAttribute("data-outcome", "right");
      phone.screenshot("puzzle");
      phone.assertAccessible();
      enter(phone, line.at("/2/move").asText());
      assertThat(phone.find(".analysis-verdict")).hasAttribute("data-outcome", "solved");
    }
  }

  @Test
  void helpWarnsBothPlayersAndPointsOutAHint() {
    Created table = server.create("game: doves\nposition: .a.;yBt;..b");
    try (Phone referee = Phone.at(server.url()).join(table.id(), table.refereeToken());
        Phone other = Phone.at(server.url(), "ko").join(table.id(), table.playerToken())) {
      referee.tap(referee.find(".analysis-settings summary"));
      assertThat(referee.find(".analysis-help .notice")).hasCount(0);
      referee.tap(referee.page().getByLabel("Warnings and hints"));
      assertThat(referee.find(".analysis-help"))
          .containsText("Red: your boss can be enclosed next move.");
      assertThat(other.find(".analysis-help")).containsText("보스가 다음 수에 포위될 수 있습니다");

      referee.tap("Hint");
      assertThat(referee.find(".cell.legal")).hasCount(1);
      referee.screenshot("doves-help");
      referee.assertAccessible();

      referee.tap("Review the game");
      assertThat(other.find(".analysis-help")).containsText("복기가 열렸습니다");
    }
  }

  @Test
  void thePracticeOpponentAnnouncesAMoveForThePlayerToMake() {
    Created table = server.create("game: doves\nposition: .a.;yBt;..b\nturn: green");
    server.change(table, "options", Map.of("options", Map.of("opponent", "gentle"))).expect(200);
    try (Phone phone = Phone.at(server.url()).resize(390, 720)) {
      phone.join(table.id(), table.refereeToken());

      assertThat(phone.find(".analysis-opponent"))
          .containsText("Move the green Boss to the cell 1 down from the red Boss.");
      assertThat(phone.find(".analysis-opponent")).isInViewport(WHOLLY);
      assertThat(phone.find(".doves-board")).isInViewport(WHOLLY);
      phone.screenshot("doves-opponent");
      phone.tap("Turn the board");
      assertThat(phone.find(".analysis-opponent")).containsText("1 left from");
      phone.assertAccessible();
      phone.tap("I have made it");
      assertThat(phone.find(".table")).hasAttribute("data-status", "finished");
    }
  }

  /** From now on the solver never answers. */
  private static void holdSearches(Phone phone) {
    phone.page().route(Pattern.compile("/api/analysis/(position|.*/review)"), route -> {});
  }

  private static String seatToken(Created table, String seat) {
    JsonNode tokens = server.get(table.path() + "/tokens", bearer(table.refereeToken())).json();
    return tokens.get("seatTokens").get(seat).asText();
  }

  /** Taps a put or a step. */
  private static void enter(Phone phone, String move) {
    boolean put = move.startsWith("+");
    String dove = move.substring(put ? 1 : 0, put ? 2 : 1);
    if (put) {
      phone.tap(phone.find("button[data-hand='" + dove + "']"));
    } else {
      Locator piece = phone.find("[data-dove='" + dove + "']");
      piece.scrollIntoViewIfNeeded();
      BoundingBox box = piece.boundingBox();
      phone.page().touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
    }
    phone.tap(phone.cell(move.substring(put ? 2 : 1)));
  }
}
