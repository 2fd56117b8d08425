package nekohato.cli.doctor;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nekohato.dice.DeviceSettings;
import nekohato.dice.gpio.PiModel;
import nekohato.dice.serial.SerialSettings;
import nekohato.dice.serial.UsbPorts;
import nekohato.game.Message;
import nekohato.host.BootFile;
import nekohato.host.DeviceChoices;
import nekohato.host.Finding;
import nekohato.host.HostFile;
import nekohato.host.Machine;
import nekohato.host.VoltageAlarm;
import nekohato.web.http.Addresses;

/** The checks that the command and the Host page share. */
public final class Doctor {
  /** A Pi begins to slow itself down here. */
  private static final int HOT_CELSIUS = 80;

  private final Path dataFolder;
  private final Machine machine;
  private final Account account;

  public Doctor(Path dataFolder, Machine machine) {
    this.dataFolder = dataFolder;
    this.machine = machine;
    account = Account.using(dataFolder);
  }

  /** The keys that the file sets in vain, since they were chosen on the page. */
  public static List<Finding> overrides(DeviceChoices devices) {
    var findings = new ArrayList<Finding>();
    devices
        .all()
        .forEach(
            (section, choice) -> {
              if (!Collections.disjoint(choice.fromPage(), choice.fromFile())) {
                var keys = choice.fromPage().stream().filter(choice.fromFile()::contains).toList();
                findings.add(Finding.note("settings", "overridden", keys, section));
              }
            });
    return findings;
  }

  public Finding folder() {
    return FolderCheck.of(dataFolder, account);
  }

  public List<Finding> computer(InetSocketAddress address, VoltageAlarm voltage, HostFile choices) {
    var findings = new ArrayList<>(List.of(NetworkCheck.address(address, Addresses.local())));
    if (BootFile.wasRefused(choices)) {
      findings.add(Finding.problem("settings", "boot-file"));
    }
    switch (voltage.poll()) {
      case UNKNOWN -> {}
      case OK -> findings.add(Finding.ok("power", "voltage"));
      case EARLIER, NOW -> findings.add(Finding.problem("power", "under-voltage"));
    }
    machine
        .temperature()
        .filter(celsius -> voltage.exists() && celsius >= HOT_CELSIUS)
        .ifPresent(celsius -> findings.add(Finding.problem("power", "hot", celsius)));
    return findings;
  }

  public List<Finding> devices(DeviceSettings settings, Optional<RunningService> service) {
    var access = new AccessCheck(account, machine.root().resolve("etc/group"));
    var hardware = new DeviceCheck(service);
    var findings = new ArrayList<>(access.groups(neededGroups(settings)));
    List<Finding> opened = hardware.serialDice();
    findings.addAll(opened.isEmpty() ? unopenedPorts(settings.serial(), access) : opened);
    findings.addAll(hardware.gpio(settings.gpio(), new PiModel(machine.root())));
    findings.addAll(hardware.bluetooth(settings.bluetooth()));
    findings.addAll(hardware.camera(settings.camera(), account));
    return findings;
  }

  /** Serial ports are judged one by one, and BlueZ answers for itself. */
  private static Set<String> neededGroups(DeviceSettings settings) {
    var needed = new HashSet<String>();
    if (settings.gpio().enabled()) {
      needed.add("gpio");
    }
    if (settings.camera().enabled()) {
      needed.add("video");
    }
    return needed;
  }

  private static List<Finding> unopenedPorts(SerialSettings serial, AccessCheck access) {
    var ports = new ArrayList<>(serial.ports());
    var findings = new ArrayList<Finding>();
    try {
      if (serial.search()) {
        new UsbPorts()
            .get().stream()
                .filter(port -> !serial.excludes(port))
                .forEach(port -> ports.add(port.path()));
      }
    } catch (LinkageError e) {
      findings.add(Finding.lack(true, "serial", Message.of("dice.no-library")));
    }
    findings.addAll(access.serialPorts(ports.stream().distinct().toList()));
    return findings;
  }
}
