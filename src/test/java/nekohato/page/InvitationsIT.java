package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.ReaderException;
import com.google.zxing.qrcode.decoder.Decoder;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InvitationsIT extends AtVenue {
  private static final int QUIET_ZONE = 4;

  private final Created table = server.create(Venue.NEKO);
  private final Phone phone = Phone.at(server.url());

  @AfterEach
  void close() {
    phone.close();
  }

  @Test
  void oneCodeAsksWhoYouAreAndTheGuestCanPassItOn() throws Exception {
    String route = "#/join/" + table.id() + "?token=" + table.playerToken();
    try (Phone guest = Phone.at(server.url())) {
      guest.open(route);
      assertThat(guest.find(".share-who h2")).hasText("Who are you?");
      guest.tap(guest.find(".button[data-seat='2P']"));
      assertThat(guest.find(".table[data-ready=true]")).hasAttribute("data-role", "2P");

      // The panel's files have never been fetched, and the host is away when they are wanted.
      guest.page().route("**/api/health", Route::abort);
      guest.tap("Invite");
      assertThat(guest.find("dialog [role=alert]")).containsText("cannot be reached");
      guest.page().unroute("**/api/health");
      assertThat(guest.find(".share input[readonly]")).hasValue(server.url() + "/" + route);
    }
    phone.join(table.id(), table.refereeToken()).tap("Invite");
    assertThat(scan()).isEqualTo(server.url() + "/" + route);
    assertThat(phone.open("#/").open(route).find(".table")).hasAttribute("data-role", "referee");
  }

  @Test
  void eachCodeGivesItsRoleAtTheNumericAddressAndFollowsAChange() throws Exception {
    phone.join(table.id(), table.refereeToken()).dark(true).tap("Invite");
    String watching = server.url() + "/#/t/" + table.id();
    phone.tap(phone.find("dialog summary"));
    phone.tap(phone.find("[value=referee]"));
    assertThat(scan()).isEqualTo(watching + "?token=" + table.refereeToken());
    phone.tap(phone.find("[value=seat]"));
    phone.find("dialog select").selectOption("2P Ben");
    assertThat(roleOf(scan())).isEqualTo("2P");
    phone.tap(phone.find("[value=watch]"));
    assertThat(scan()).isEqualTo(watching);

    var moved = new Route.FulfillOptions().setContentType("application/json");
    moved.setBody(
        "{\"origins\": [\"http://192.0.2.7:8080\"], \"localOrigin\": null, \"notices\": []}");
    phone.page().route("**/api/host", route -> route.fulfill(moved));
    String link = "http://192.0.2.7:8080/#/t/" + table.id();
    assertThat(phone.find(".share input[readonly]")).hasValue(link);
    assertThat(scan()).isEqualTo(link);

    phone.tap("Copy");
    Locator elsewhere = phone.open("#/history").find("[type=search]");
    elsewhere.press("ControlOrMeta+V");
    assertThat(elsewhere).hasValue(link);
  }

  @Test
  void revokingStopsAPlayerAndThePinMakesANewReferee() throws Exception {
    phone.join(table.id(), table.refereeToken()).tap("Invite");
    try (Phone guest = Phone.at(server.url()).join(table.id(), table.playerToken())) {
      guest.tap("Invite");
      guest.tap(guest.find("dialog summary"));
      phone.tap(phone.find("dialog summary"));
      assertThat(guest.find(".share .choice span")).hasText(new String[] {"Everybody", "Watching"});

      phone.tap("Revoke links");
      phone.tap(phone.find("body > div > dialog .danger"));
      assertThat(guest.find(".share .choice span")).hasText(new String[] {"Watching"});
      assertThat(phone.find(".share input[readonly]"))
          .not()
          .hasValue(Pattern.compile(table.playerToken()));
      assertThat(roleOf(phone.find(".share input[readonly]").inputValue())).isEqualTo("player");

      guest.tap("Replace a lost referee's link");
      Venue.enterPin(guest, "00000000");
      assertThat(guest.find("dialog form [role=alert]")).containsText("wrong");
      Venue.enterPin(guest, LocalServer.PIN);
      assertThat(guest.find(".table")).hasAttribute("data-role", "referee");
      assertThat(phone.find(".table[data-role]")).hasCount(0);
    }
  }

  @Test
  void bigScreensFollowTheGameAndKeepHiddenScoresHidden() throws Exception {
    phone.resize(1280, 720).open("#/hall");
    Locator tile = phone.find("[data-table='" + table.id() + "']");
    server.play(table, "1P road 1-2 EW");
    assertThat(tile.locator(".standings b")).hasText(new String[] {"20", "0", "0"});

    phone.tap(tile.locator("a"));
    assertThat(scan()).isEqualTo(server.url() + "/#/t/" + table.id());
    server.change(table, "options", Map.of("options", Map.of("hideScores", true))).expect(200);
    server.play(table, "2P road 4-5 EW");
    assertThat(phone.find(".hall-tile h2")).hasText("さくら to play");
    assertThat(phone.find(".standings b")).hasCount(0);

    phone.open("#/history/" + table.id()).find(".history-replay").waitFor();
    assertThat(phone.find(".standings b, .history-chart")).hasCount(0);
  }

  /**
   * Reads the code from the screen's own pixels. It samples the grid itself, since ZXing's search
   * for the corner marks misses about one sound code in a hundred, and the tokens are random.
   */
  private String scan() throws IOException, ReaderException {
    Locator code = phone.find("svg.qr");
    int side = Integer.parseInt(code.getAttribute("viewBox").split(" ", -1)[2]);
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(code.screenshot()));
    var dark = new boolean[side - 2 * QUIET_ZONE][side - 2 * QUIET_ZONE];
    for (int row = 0; row < dark.length; row++) {
      for (int column = 0; column < dark.length; column++) {
        int x = (int) ((QUIET_ZONE + column + 0.5) * image.getWidth() / side);
        int y = (int) ((QUIET_ZONE + row + 0.5) * image.getHeight() / side);
        dark[row][column] = new Color(image.getRGB(x, y)).getGreen() < 128;
      }
    }
    return new Decoder().decode(dark).getText();
  }

  private String roleOf(String link) {
    String[] token = Client.bearer(link.replaceAll(".*token=", ""));
    return server.get(table.path() + "/role", token).expect(200).json().get("role").asText();
  }
}
