package nekohato.web.dice;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.dice.RecordingListener.soon;
import static nekohato.web.dice.DiceServer.SERIAL;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import java.util.List;
import nekohato.dice.Device;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The test plays the dice's driver, so that no stall can be taken for a line's timing. */
class DicePageIT {
  private static final String NANO = "serial:nano";

  private DiceServer server;

  @BeforeEach
  void start(@TempDir Path data) {
    server = new DiceServer(data);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void theHostTeachesADieThatATableHoldsAndSeesWhetherItIsFair() {
    Created table = server.create("game: neko\nplayers: Aki, Ben");
    try (Phone phone = Phone.at(server.url()).open("#/dice")) {
      Locator card = phone.find(".dice-card[aria-label=Uno]");
      server.dice().heard(SERIAL, "<b>Dobokocka</b> v2");
      card.getByText("<b>Dobokocka</b> v2").waitFor();

      phone.tap(card.getByText("Teach my die"));
      enterPin(phone);
      phone.find("dialog .dice-choices").waitFor();
      for (int face : List.of(5, 2, 6)) {
        server.dice().heard(SERIAL, face + "\t1" + face + "9");
        roll(SERIAL, face);
        phone.find("dialog .dice-lines").getByText(face + "9").waitFor();
        phone.screenshot("dice-teach");
        phone.tap(String.valueOf(face));
        phone
            .find("dialog :is([role=status] .dice-faces[aria-label='" + face + "'], .notice.good)")
            .waitFor();
      }
      phone.find("dialog").getByText("Learnt and saved").waitFor();
      phone.assertAccessible();
      phone.tap("Continue");
      assertFalse(server.get(table.path() + "/record").text().contains("roll"));

      roll(SERIAL, 3);
      card.getByText("29 more are needed").waitFor();
      for (int round = 0; round < 15; round++) {
        roll(SERIAL, 6, 1 + round % 5);
      }
      assertThat(card.locator(".notice")).containsText("Uneven: in 31 throws");
      assertThat(card.getByText("χ²")).isHidden();
      phone.tap(card.getByText("Details"));
      assertThat(card.getByText("χ²")).isVisible();
      phone.screenshot("dice-page");
      phone.resize(320, 640).dark(true).assertAccessible();

      phone.tap("Forget the pattern");
      soon().until(() -> server.get("/api/dice").json().get("patterns").isEmpty());
    }
  }

  @Test
  void oneTableThrowsAndItsDiceGoToOthers() {
    server.dice().changed(new Device(NANO, "serial", "Nano", Device.State.READY, null, null));
    Created first = server.create("game: neko\nplayers: Aki, Ben, Cho");
    Created second = server.create("game: neko\nplayers: さくら, 민준, Dai");
    try (Phone referee = Phone.at(server.url()).join(first.id(), first.refereeToken());
        Phone other = Phone.at(server.url(), "ja").join(second.id(), second.playerToken())) {
      roll(SERIAL, 5);
      referee.find("[data-testid=first-face][data-face='5']").waitFor();
      referee.assertAccessible();
      referee.screenshot("dice-first-face");
      referee.tap("Take it back");
      referee.find(".dice-waiting").getByText("Throw the dice").waitFor();

      referee.tap(referee.find(".dice-setup summary"));
      referee.page().getByLabel("Throw two dice together").selectOption("Nano first, Uno second");
      referee.page().getByText("This is the second die.").waitFor();
      roll(SERIAL, 3);
      referee.page().getByText("Now throw Nano").waitFor();
      roll(NANO, 4);
      awaitBase(first, "4-3");

      other.tap(other.find(".dice-setup summary"));
      other.tap(source(other, "Uno").getByText("使用を申し込む"));
      other.page().getByText("終わりしだい").waitFor();
      other.resize(320, 640).assertAccessible();
      other.screenshot("dice-claimed-ja");
      referee.tap("Hand it over");
      other.find(".dice-waiting").waitFor();
      roll(SERIAL, 2, 5);
      awaitBase(second, "2-5");

      Created third = server.create("game: neko\nplayers: Emi, Fay");
      referee.join(third.id(), third.refereeToken());
      referee.tap(referee.find(".dice-setup summary:has-text('another table')"));
      referee.tap(source(referee, "Nano").getByText("Ask for it"));
      referee.tap("Take it from my other table");
      referee.find(".dice-setup summary").getByText("Nano").waitFor();
      referee.tap(source(referee, "Uno").getByText("Ask for it"));
      referee.tap("Take it with the host's PIN");
      enterPin(referee);
      soon().until(() -> server.state(third).at("/dice/held").size() == 2);
    }
  }

  private static void enterPin(Phone phone) {
    phone.find("dialog input").fill(LocalServer.PIN);
    phone.tap("Continue");
  }

  private static Locator source(Phone phone, String name) {
    return phone.find(".dice-source[aria-label=" + name + "]");
  }

  private void roll(String source, Integer... faces) {
    server.dice().thrown(source, List.of(faces));
  }

  private void awaitBase(Created table, String cell) {
    soon().until(() -> server.state(table).at("/players/0/base").asText().equals(cell));
  }
}
