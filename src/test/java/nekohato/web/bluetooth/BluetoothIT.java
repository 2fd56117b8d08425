package nekohato.web.bluetooth;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.dice.RecordingListener.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nekohato.dice.bluetooth.FakeBluez;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import nekohato.testing.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BluetoothIT {
  private static final String D6 = "D4:3A:2C:10:5E:01";
  private static final String D20 = "D4:3A:2C:10:5E:02";
  private static final String WHITE_BLINK = "1d02e803ffffff00ffffffff0000";
  private static final String BLUE_BLINK = "1d02e803ff400000ffffffff0000";

  @TempDir Path folder;

  @Test
  void aDieChosenOnThePagePlacesABaseAfterARestart() throws IOException {
    try (var bluez = new FakeBluez(folder).start();
        Service service = serve(bluez)) {
      bluez.add(D6, "<b>Sakura</b>", FakeBluez.CURRENT, FakeBluez.D6);
      bluez.add(D20, "Big", FakeBluez.CURRENT, FakeBluez.D20);
      String die = "/api/bluetooth/dice/" + D6;
      String[] pin = {"X-Host-Pin", service.pin()};
      assertThat(service.post("/api/bluetooth/search", "").outcome()).isEqualTo("401 wrong-pin");
      assertThat(service.send("PUT", die, "", pin).outcome()).isEqualTo("404 unknown-die");
      assertThat(service.post(die + "/blink", "", pin).outcome()).isEqualTo("409 not-connected");

      choose(service, bluez);
      service.restart();

      Created table = service.create("game: neko\nplayers: Aki, Ben");
      soon().until(() -> bluez.written(D6).contains(WHITE_BLINK));
      bluez.roll(D6, 4);
      bluez.send(D6, "030200 030505");
      bluez.roll(D6, 3);
      soon().until(() -> service.state(table).at("/players/0/base").asText().equals("4-3"));
      assertThat(service.get(table.path() + "/record").text()).containsPattern("roll 4 3 .*Sakura");
    }
  }

  private static void choose(Service service, FakeBluez bluez) {
    try (Phone phone = Phone.at(service.url())) {
      phone.open("#/dice").tap("Set up other dice");
      phone.find("dialog input").fill(service.pin());
      phone.tap("Continue");
      phone.tap("Search for dice");
      phone.tap("Use <b>Sakura</b>");
      phone.tap("Use Big");
      assertThat(phone.find(".bluetooth-dice")).containsText("Connected · battery 87%");
      assertThat(phone.find(".bluetooth-dice")).containsText("its type is d20");
      phone.tap("Make <b>Sakura</b> blink");
      soon().until(() -> bluez.written(D6).contains(BLUE_BLINK));

      phone.tap("Remove Big");
      assertThat(phone.button("Remove Big")).hasCount(0);
      phone.resize(320, 640).assertAccessible();
      phone.screenshot("bluetooth");
    }
  }

  private Service serve(FakeBluez bluez) throws IOException {
    String settings = "[bluetooth]\nbus = '" + bluez.address() + "'";
    Path file = Files.writeString(folder.resolve("settings.toml"), settings);
    return Service.start(folder.resolve("data"), "--settings", file.toString());
  }
}
