package nekohato.host.wifi;

import static nekohato.host.FakePi.HOME;
import static nekohato.host.FakePi.HOME_PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import nekohato.game.Message;
import nekohato.host.FakePi;
import nekohato.host.HostFile;
import nekohato.host.SystemBus;
import nekohato.host.wifi.WifiState.Nearby;
import nekohato.testing.Client;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WifiTest {
  @TempDir Path folder;

  private final AtomicLong clock = new AtomicLong();
  private FakePi pi;
  private SystemBus bus;
  private Wifi wifi;

  @BeforeEach
  void boot() throws IOException {
    pi = new FakePi(folder);
    bus = new SystemBus(pi.machine());
    restart();
  }

  @AfterEach
  void stop() {
    bus.close();
    pi.close();
  }

  @Test
  void aHostThatHasNotTurnedItOnAndALaptopAreNeverTouched() {
    after(600);
    assertThat(wifi.state().mode()).isEqualTo("unmanaged");
    assertThatThrownBy(() -> wifi.join("Cafe", "")).hasMessage("wifi-unmanaged");

    Wifi.turnOnAtStart(new HostFile(folder));
    pi.write("sys/class/dmi/id/chassis_type", "10\n");
    restart();
    after(600);
    assertThatThrownBy(() -> wifi.manage(true)).hasMessage("not-controlled");
    assertThat(pi.calls("\\w+")).isEmpty();
  }

  @Test
  void aNewPiNeedsItsCountryAndIsTheHotspotAfterAMinute() {
    pi.write("usr/bin/raspi-config", "");
    pi.tell("RadioOff");
    wifi.manage(true);
    assertThat(after(0)).isEqualTo("off");
    assertThat(wifi.state().problem()).isEqualTo(Message.of("host.no-country"));
    assertThatThrownBy(() -> wifi.setCountry("../x")).hasMessage("bad-country");

    wifi.setCountry("jp");
    assertThat(pi.calls("StartUnit"))
        .containsExactly("StartUnit \"nekohato-country@JP.service\" \"replace\"");
    assertThat(after(59)).isEqualTo("searching");
    assertThat(after(1)).isEqualTo("hotspot");

    JsonNode hotspot = pi.profiles().get(0);
    assertThat(hotspot.get("802-11-wireless-security"))
        .isEqualTo(
            Client.parse(
                """
                {"key-mgmt": "String wpa-psk", "psk": "String %s", "proto": ["String rsn"],
                 "pairwise": ["String ccmp"], "group": ["String ccmp"], "pmf": "Int32 1"}"""
                    .formatted(wifi.state().hotspot().password())));
    assertThat(hotspot.get("ipv4"))
        .isEqualTo(
            Client.parse(
                """
                {"method": "String shared",
                 "address-data": [{"address": "String 10.42.0.1", "prefix": "UInt32 24"}]}"""));
    assertThat(wifi.state().networks())
        .containsExactly(
            new Nearby(HOME, 80, "password", false),
            new Nearby("Cafe", 40, "open", false),
            new Nearby("Office", 20, "unsupported", false));

    wifi.manage(false);
    after(0);
    assertThat(pi.profiles()).isEmpty();
  }

  @Test
  void aFailedJoinFallsBackToTheHotspotAndKeepsThePasswordThatWorks() {
    wifi.manage(true);
    assertThatThrownBy(() -> wifi.join(HOME, "short")).hasMessage("bad-wifi-password");
    assertThatThrownBy(() -> wifi.join("Office", HOME_PASSWORD)).hasMessage("unsupported-network");
    wifi.join(HOME, HOME_PASSWORD);
    assertThat(after(0)).isEqualTo("joined");
    assertThat(after(600)).isEqualTo("joined");

    wifi.join(HOME, "dogs and doves");
    after(0);
    after(10);
    assertThat(after(0)).isEqualTo("hotspot");
    assertThat(wifi.state().problem()).isEqualTo(Message.of("host.join-failed", HOME));
    assertThat(pi.profiles().toString()).contains(HOME_PASSWORD).doesNotContain("dogs");

    wifi.join(HOME, "");
    assertThat(after(0)).isEqualTo("joined");
    assertThat(wifi.state().network()).isEqualTo(HOME);
    assertThat(wifi.state().problem()).isNull();
  }

  @Test
  void aHotspotIsLeftForAKnownNetworkOnlyIfNobodyChoseOrUsesIt() {
    wifi.manage(true);
    wifi.join("Cafe", "");
    after(0);
    pi.tell("LoseNetwork");
    assertThat(after(60)).isEqualTo("hotspot");
    pi.write("proc/net/arp", "IP address\n10.42.0.77 0x1 0x2\n");
    assertThat(afterFiveMinutes()).isEqualTo("hotspot");
    pi.write("proc/net/arp", "IP address\n");
    assertThat(afterFiveMinutes()).isEqualTo("joined");

    wifi.setHotspot(new Hotspot("Club", "12345678"), true);
    assertThat(after(0)).isEqualTo("hotspot");
    pi.tell("LoseNetwork");
    restart();
    assertThat(after(0)).isEqualTo("hotspot");
    assertThat(afterFiveMinutes()).isEqualTo("hotspot");
    assertThat(wifi.state().network()).isEqualTo("Club");

    List<String> activations = pi.calls("ActivateConnection");
    restart();
    after(0);
    assertThat(pi.calls("ActivateConnection")).isNotEmpty().isEqualTo(activations);
  }

  private void restart() {
    wifi = new Wifi(pi.machine(), new HostFile(folder), bus, clock::get);
  }

  private String afterFiveMinutes() {
    after(295);
    after(5);
    return after(0);
  }

  private String after(int seconds) {
    clock.addAndGet(Duration.ofSeconds(seconds).toNanos());
    wifi.step();
    return wifi.state().mode();
  }
}
