package nekohato.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import nekohato.testing.Service;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every area in one tab, with long names. Each screen is accessible, is photographed, and looks the
 * same once the styles of every area that has not been visited yet are added.
 */
class TourIT {
  private static final String CROWD =
      """
      game: neko
      players: Wolfeschlegelsteinhausenbergerdorff Jr., じゅげむじゅげむごこうのすりきれかいじゃりすいぎょ, \
      김수한무거북이와두루미삼천갑자동방삭, <img src=x onerror=alert(1)>, Ben, שרה, علي, Aki

      roll 1 3
      roll 2 5
      roll 3 1
      roll 3 4
      roll 4 6
      roll 5 2
      roll 6 4
      """;
  private static final String CROWD_PLAYING =
      CROWD + "roll 4 3\n1P road 1-2 ESW\n2P road 1-5 ES\n3P road 2-1 NES\n4P road 2-4 ES\n";
  private static final String DOVES =
      "game: doves\nplayers: Wolfeschlegelsteinhausenbergerdorff Jr., 민준\n\n+AS1 +aN2 +TE1 +hN1W1";
  private static final String CHANGED_BY_OTHER_STYLES =
      """
      (sheets) => {
        const parts = [...document.body.querySelectorAll("*")];
        const look = (part) => {
          const { x, y, width, height } = part.getBoundingClientRect();
          const { color, backgroundColor, opacity, visibility, position } = getComputedStyle(part);
          return [x, y, width, height, color, backgroundColor, opacity, visibility, position].join();
        };
        const before = parts.map(look);
        document.adoptedStyleSheets = Object.entries(sheets)
          .filter(([href]) => !document.querySelector(`link[href="${href}"]`))
          .map(([, css]) => ((sheet) => (sheet.replaceSync(css), sheet))(new CSSStyleSheet()));
        const changed = parts.filter((part, at) => look(part) !== before[at]);
        document.adoptedStyleSheets = [];
        return changed.slice(-3).map((part) => part.outerHTML.slice(0, 120));
      }
      """;

  private static Service service;
  private static Map<String, String> stylesheets;

  private final SoftAssertions softly = new SoftAssertions();
  private Phone phone;
  private String suffix;

  @BeforeAll
  static void start(@TempDir Path data) throws IOException {
    service = Service.start(data);
    stylesheets = new TreeMap<>();
    try (Stream<Path> files = Files.walk(Path.of("web"))) {
      files
          .filter(file -> file.toString().endsWith(".css") && !file.startsWith("web/node_modules"))
          .forEach(file -> stylesheets.put(file.toString().substring("web".length()), read(file)));
    }
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  /** The narrowest phone, or with -Dnekohato.allLooks=true other themes and sizes too. */
  static Stream<Arguments> looks() {
    return Stream.of(
            Arguments.of("en", 320, 568, false),
            Arguments.of("ja", 390, 720, true),
            Arguments.of("ko", 1280, 720, false))
        .limit(Boolean.getBoolean("nekohato.allLooks") ? 3 : 1);
  }

  @ParameterizedTest
  @MethodSource("looks")
  void everyAreaInOneTab(String language, int width, int height, boolean dark) {
    try (Phone opened = Phone.at(service.url(), language)) {
      phone = opened;
      suffix = "-" + width;
      phone.resize(width, height).open("#/").dark(dark);
      beforeAGame();
      atTheTable();
      afterAGame();
      aroundTheRoom();
    } finally {
      softly.assertAll();
    }
  }

  private void beforeAGame() {
    look("start", ".start-game");
    visit("#/learn/neko", "learn-box", ".learn-box");
    visit("#/learn/doves?step=8", "learn-lesson", ".tappable");
    visit("#/rules/neko", "rules", ".rules .ruling");
    visit("#/aid/doves", "aid", ".learn-aid");
    visit("#/new/doves", "setup-doves", "[value=gentle]");
    phone.open("#/new/neko").tap(phone.find("form:not(:has([value=gentle])) summary"));
    look("setup-neko", ".start-set");
  }

  private void atTheTable() {
    join(CROWD);
    look("dice-pad", ".dice-pad");
    Created table = service.create(CROWD_PLAYING);
    visit("#/join/" + table.id() + "?token=" + table.playerToken(), "who", ".share-who");
    phone.join(table.id(), table.refereeToken()).tap(phone.cell("5-6"));
    look("neko", ".option");
    phone.tap(phone.find(".bar button").nth(0));
    look("invite", "svg.qr");
    phone.page().keyboard().press("Escape");
    phone.tap(phone.find(".bar button").nth(1));
    look("referee", ".referee-tile");
    join(DOVES);
    phone.tap(phone.find("[data-hand=Y]"));
    phone.tap(phone.cell("N1E1"));
    look("doves", "[data-testid=problem]");
  }

  private void afterAGame() {
    Created neko = join(CROWD_PLAYING + "leave 1P\nend");
    look("result", ".history-buttons");
    visit("#/history/" + neko.id(), "replay", ".history-chart");
    phone.tap(phone.find(".history-buttons button").last());
    look("share", ".history-preview img");
    Created doves = service.create("game: doves\nplayers: Aki, 민준\nposition: .a.;ybt;..B\nBW1");
    visit("#/review/" + doves.id(), "review", ".analysis-verdict");
    visit("#/history", "history", ".history-game");
    phone.tap(phone.find("[value=wins]"));
    look("history-wins", ".history-wins");
    visit("#/", "start-own", ".start-live");
    visit("#/score/neko", "score-neko", ".editor .neko-board");
    visit("#/score/doves", "score-doves", ".editor .doves-board");
  }

  private void aroundTheRoom() {
    for (String area : List.of("hall", "events", "dice", "profiles", "teach")) {
      phone.open("#/nowhere").find("[role=alert]").waitFor();
      visit("#/" + area, area, "main > :not([role=alert])");
    }
    visit("#/people", "people", ".people-table a");
    phone.open("#/host").find("form [inputmode=numeric]").fill(service.pin());
    phone.page().keyboard().press("Enter");
    look("host", "main:not(:has([inputmode=numeric])) .button");
  }

  private Created join(String record) {
    Created table = service.create(record);
    phone.join(table.id(), table.refereeToken());
    return table;
  }

  private void visit(String route, String name, String sign) {
    phone.open(route);
    look(name, sign);
  }

  private void look(String name, String sign) {
    phone.find(sign).first().waitFor();
    phone.screenshot("tour-" + name + suffix);
    softly
        .assertThat((List<?>) phone.page().evaluate(CHANGED_BY_OTHER_STYLES, stylesheets))
        .as("changed on %s by the styles of other areas", name)
        .isEmpty();
    softly.check(phone::assertAccessible);
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
