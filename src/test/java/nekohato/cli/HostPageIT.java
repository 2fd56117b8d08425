package nekohato.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.dice.RecordingListener.soon;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import nekohato.host.FakePi;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An owner with only a phone, from an empty folder to a restored backup. */
class HostPageIT {
  private final TimeZone zone = TimeZone.getDefault();

  @TempDir Path folder;
  private FakePi pi;
  private LocalHost host;
  private Phone phone;

  @BeforeEach
  void boot() throws IOException {
    pi = new FakePi(folder);
    pi.write("usr/bin/raspi-config", "");
    pi.write("sys/class/video4linux/video9000/name", "Webcam C270\n");
    pi.write("sys/class/video4linux/video9000/index", "0\n");
    pi.write("sys/class/video4linux/video9000/device/uevent", "DRIVER=uvcvideo\n");
    host = new LocalHost(folder.resolve("data"), pi.machine(), "");
    phone = Phone.at(host.url());
    phone
        .page()
        .addInitScript(
            """
        const { resolvedOptions } = Intl.DateTimeFormat.prototype;
        Intl.DateTimeFormat.prototype.resolvedOptions = function () {
          return { ...resolvedOptions.call(this), timeZone: "Asia/Tokyo" };
        };""");
  }

  @AfterEach
  void stop() {
    phone.close();
    host.close();
    pi.close();
    TimeZone.setDefault(zone);
  }

  @Test
  void anOwnerSetsUpANewPiAndRestoresABackup() {
    firstRun();
    chooseDevicesAndRules();
    restoreAndGoBack();
    checkAndShutDown();
  }

  private void firstRun() {
    phone.open("#/host");
    signIn(host.pin());
    see("Step 1 of 5", "welcome");
    phone.tap("Continue");
    phone.tap("Set from this phone");
    see("Asia/Tokyo", "date");
    phone.tap("Continue");
    see("The box on your tables", "box");
    phone.tap("Continue");
    field("New PIN").fill("２４６８１０");
    phone.screenshot("host-pin");
    phone.tap("Continue");

    phone.tap(field("Let Nekohato manage the Wi-Fi"));
    field("Country").selectOption("JP");
    soon().until(() -> !pi.calls("StartUnit").isEmpty());
    phone.tap(phone.find(".host-network:has-text('" + FakePi.HOME + "')"));
    field("Password").fill(FakePi.HOME_PASSWORD);
    phone.screenshot("host-join");
    phone.tap("Join");
    phone.tap(phone.find("dialog").getByText("Done"));
    see("The host is on " + FakePi.HOME, "wifi");
    phone.tap("Done");
    see("Sign out", "overview");

    open("Table card");
    field("Password").fill(FakePi.HOME_PASSWORD);
    assertThat(phone.find(".host-table-card svg")).hasCount(2);
    see("Join the Wi-Fi", "card");
  }

  private void chooseDevicesAndRules() {
    open("Devices");
    field("Camera to use").selectOption("Webcam C270");
    see("There is no camera at /dev/video9000", "devices");
    phone.tap("Go back to settings.toml");
    assertThat(field("Camera to use")).hasValue("none");
    assertThat(text("curl")).isHidden();
    phone.tap(text("Details"));
    assertThat(text("curl")).isVisible();

    open("Box and house rules");
    phone.tap(phone.find("summary:has-text('Tokyo Doves')"));
    phone.tap(phone.find("label:has(input[value='mover-wins'])"));
    soon().until(() -> host.read("defaults").at("/rules/doves/both").asText().equals("mover-wins"));
    phone.screenshot("host-rules");
  }

  private void restoreAndGoBack() {
    Created kept = host.create("game: doves\n+AE1");
    open("Backups and old games");
    Path backup = folder.resolve("saved.db");
    phone.page().waitForDownload(() -> phone.tap("Download a backup")).saveAs(backup);
    host.send("DELETE", kept.path(), "", "X-Host-Pin", "246810").expect(204);
    List.of(1, 2).forEach(each -> host.create("game: doves"));

    phone.page().waitForFileChooser(() -> phone.tap("Restore from a file")).setFiles(backup);
    see("It replaces the 2 games here now", "preview");
    phone.tap("Restore");
    see("The backup is restored.", "restored");
    assertThat(text("The host has one game.")).isVisible();
    soon().ignoreExceptions().until(() -> host.get(kept.path()).status() == 200);

    phone.tap("Go back to before the last restore");
    phone.tap("Restore");
    phone.tap("Delete 2 games");
    phone.tap(phone.find("dialog .danger"));
    assertThat(text("The host has 0 games.")).isVisible();
  }

  private void checkAndShutDown() {
    pi.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n");
    open("Health");
    assertThat(phone.find(".host-figures")).containsText("49 °C");
    phone.speak("ja");
    phone.resize(320, 568);
    see("Pi 純正の電源", "health-ja");
    phone.speak("en");

    open("Date and power");
    phone.tap(field("Show the big screen on the host's display"));
    soon().until(() -> pi.machine().read("run/nekohato/kiosk").matches("[0-9]+ en"));
    phone.tap("Shut down");
    phone.tap(phone.find("dialog .danger"));
    see("Unplug it", "computer");
    soon().until(() -> pi.calls("PowerOff|Reboot").equals(List.of("PowerOff False")));

    phone.open("#/host").tap("Sign out");
    signIn("246810");
    assertThat(text("Sign out")).isVisible();
    host.ask("PUT", "pin", Map.of("pin", "135790")).expect(200);
    assertThat(field("The host's PIN")).isVisible();
  }

  private void signIn(String pin) {
    field("The host's PIN").fill(pin);
    phone.tap("Continue");
  }

  private void open(String part) {
    phone.open("#/host").tap(phone.find(".host-menu").getByText(part));
  }

  private void see(String words, String screenshot) {
    assertThat(text(words)).isVisible();
    phone.screenshot("host-" + screenshot);
    if (List.of("wifi", "card", "devices", "restored", "health-ja").contains(screenshot)) {
      phone.assertAccessible();
    }
  }

  private Locator text(String words) {
    return phone.page().getByText(words).first();
  }

  private Locator field(String label) {
    return phone.page().getByLabel(label, new Page.GetByLabelOptions().setExact(true));
  }
}
