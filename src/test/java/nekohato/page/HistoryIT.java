package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryIT {
  private static final String WON_BY_THE_FIRST = "roll 1 3\nroll 4 4\n1P road 1-2 EW\nend\n";

  private LocalServer server;
  private Phone phone;

  @BeforeEach
  void start(@TempDir Path data) {
    server = Venue.open(data);
    phone = Phone.at(server.url());
  }

  @AfterEach
  void stop() {
    try {
      phone.close();
    } finally {
      server.close();
    }
  }

  @Test
  void gamesAreListedSearchedCountedAndDeletedBehindThePin() {
    Created oldest = finish("Aki", "Zoë");
    IntStream.range(0, 20).forEach(game -> finish("Ben", "Aki"));
    Locator games = phone.open("#/history").find(".history-game");
    assertThat(games).hasCount(20);
    phone.tap("Older games");
    assertThat(games).hasCount(21);
    phone.tap(games.last().locator("a"));
    phone.find(".history-replay").waitFor();
    phone.page().goBack();
    assertThat(phone.find("[data-table='" + oldest.id() + "']")).isInViewport();

    phone.tap(phone.find("[value=wins]"));
    assertThat(phone.find(".history-wins li"))
        .containsText(new String[] {"Ben20 wins", "1 of 21", "Zoë0 wins"});

    phone.tap(phone.find("[value=games]"));
    phone.find("[type=search]").fill("zoë");
    assertThat(games).hasCount(1);
    phone.tap("Delete the game");
    phone.tap(phone.find("dialog .danger"));
    Venue.enterPin(phone, LocalServer.PIN);
    assertThat(phone.find(".history-empty")).hasText("No game matches.");
    server.get(oldest.path()).expect(404);
  }

  @Test
  void anImportedRecordIsReplayedStepByStepWithItsChartAndKeptOnce() throws IOException {
    phone.open("#/history").tap(phone.find("[value=files]"));
    choose("game: neko\nplayers: a, b\nroll 1 3\n1P fly\n".getBytes(UTF_8));
    assertThat(phone.find("[role=alert]")).containsText("4");
    choose(
        ("game: neko\r\nplayers: さくら, けん\r\n" + WON_BY_THE_FIRST)
            .getBytes(Charset.forName("Shift_JIS")));

    assertThat(phone.find(".history-replay h2").first()).hasText("さくら wins!");
    assertThat(phone.find(".history-chart-line text")).hasText(new String[] {"1P", "2P"});
    assertThat(
            phone.find(".history-chart polyline").all().stream()
                .map(it -> it.getAttribute("stroke-dasharray")))
        .doesNotHaveDuplicates();

    phone.tap("Previous");
    assertThat(phone.find(".history-replay-caption p")).hasText("さくら laid a road on 1-2");
    phone.page().keyboard().press("ArrowLeft");
    assertThat(phone.cell("1-2")).hasAccessibleName(Pattern.compile("empty"));
    assertThat(phone.find(".standings b")).hasText(new String[] {"0", "0"});
    phone.tap("Play");
    assertThat(phone.find(".history-replay")).hasAttribute("data-step", "4");

    String replay = phone.page().url();
    phone.tap("Share");
    byte[] exported = Files.readAllBytes(download("Record", ".txt"));
    phone.open("#/history");
    choose(exported);
    assertThat(phone.page()).hasURL(replay);

    phone.open("#/history");
    choose(Files.readAllBytes(download("Records", ".zip")));
    assertThat(phone.find(".notice")).hasText("0 games imported.1 was already in the history.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "game: neko\nplayers: Aki, Ben, Cy\ntouching: apart\nbox-name: \"A #1\"\nbox-size: 7x7\nwithout: god\n"
            + "position: sweet 1-1; base 1P 2-2; base 2P 3-3; base 3P 4-4\nend",
        "game: doves\nplayers: Aki, Ben\nreturns: on\nposition: hb;.B\nturn: green\nresign red"
      })
  void aRematchRotatesTheSeatsAndKeepsTheRulesAndTimers(String record) {
    Created table = server.create(record);
    server.change(table, "options", Map.of("options", Map.of("turnSeconds", 45))).expect(200);
    JsonNode before = server.state(table);

    phone.open("#/t/" + table.id()).tap("Rematch");

    phone.find(".table[data-role=referee]").waitFor();
    JsonNode after = server.get(Venue.pathOn(phone)).json();
    List<String> names = before.get("players").findValuesAsText("name");
    Collections.rotate(names, -1);
    assertThat(after.get("players").findValuesAsText("name")).isEqualTo(names);
    assertThat(after.at("/options/turnSeconds").asInt()).isEqualTo(45);
    for (String rule : List.of("touching", "box-name", "box-size", "without", "returns")) {
      assertThat(after.get("rules").get(rule)).isEqualTo(before.get("rules").get(rule));
    }
    assertThat(after.get("status").asText() + after.path("position").asText())
        .isIn("setup", "playingb;B");
  }

  @Test
  void hostileNamesStayTextOnEveryScreenAndInEveryExport() throws IOException {
    String markup = "<img src=x onerror=alert(1)>";
    String formula = "=1+1, #../{name}";
    Created table = finish(markup, formula);
    server.change(table, "undo", Map.of("by", markup)).expect(200);
    server.change(table, "moves", Map.of("move", "end", "note", markup)).expect(200);

    for (String route : List.of("history", "hall/" + table.id(), "history/" + table.id())) {
      phone.open("#/" + route).page().reload();
      assertThat(phone.find(".standings bdi")).hasText(new String[] {markup, formula});
      assertThat(phone.find("img")).hasCount(0);
    }

    phone.tap("Share");
    String record = Files.readString(download("Record", ".txt"));
    assertThat(server.post("/api/check", record).json().findValuesAsText("name"))
        .containsExactly(markup, formula);
    assertThat(Files.readString(download("CSV", ".csv"))).contains("'" + formula);
    JsonNode play = Client.parse(Files.readString(download("BG Stats", ".bgsplay")));
    assertThat(play.get("players").findValuesAsText("name")).contains(markup, formula);
    assertShowsTheGame(download("Picture", ".png"));

    phone.open("#/history").tap(phone.find("[value=wins]"));
    assertThat(phone.find(".history-wins bdi")).hasText(new String[] {markup, formula});
    phone.tap(phone.find("[value=files]"));
    try (var records = new ZipFile(download("Records", ".zip").toFile())) {
      assertThat(records.stream().map(ZipEntry::getName))
          .singleElement()
          .asString()
          .matches("[\\w-]+\\.txt");
    }
  }

  /** The night sky, a road's bed and each seat's colour are all painted. */
  private static void assertShowsTheGame(Path png) throws IOException {
    BufferedImage picture = ImageIO.read(png.toFile());
    int width = picture.getWidth();
    int[] boardRows = picture.getRGB(0, width / 10, width, width * 8 / 10, null, 0, width);
    assertThat(IntStream.of(boardRows).map(pixel -> pixel & 0xffffff).distinct().toArray())
        .contains(0x1b1f4b, 0x6c70d8, 0xff9a8b, 0x74c7ff);
  }

  private Path download(String button, String extension) {
    Download file = phone.page().waitForDownload(() -> phone.tap(button));
    assertThat(file.suggestedFilename()).matches("[\\w-]+" + Pattern.quote(extension));
    return file.path();
  }

  private Created finish(String winner, String loser) {
    return server.create(
        "game: neko\nplayers: \"%s\", \"%s\"\n%s".formatted(winner, loser, WON_BY_THE_FIRST));
  }

  private void choose(byte[] record) {
    phone.find("[type=file]").setInputFiles(new FilePayload("game.txt", "text/plain", record));
  }
}
