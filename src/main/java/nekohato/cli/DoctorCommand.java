package nekohato.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import nekohato.cli.doctor.AccessCheck;
import nekohato.cli.doctor.Account;
import nekohato.cli.doctor.DeviceCheck;
import nekohato.cli.doctor.Finding;
import nekohato.cli.doctor.FolderCheck;
import nekohato.cli.doctor.NetworkCheck;
import nekohato.dice.gpio.Board;
import nekohato.dice.serial.SerialSettings;
import nekohato.dice.serial.UsbPorts;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.settings.ServerSettings;
import nekohato.settings.Settings;
import nekohato.settings.SettingsException;
import nekohato.text.Language;
import nekohato.web.http.Addresses;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "doctor",
    description =
        "Check the data folder, the network and the dice hardware, and say how to fix them.")
final class DoctorCommand implements Callable<Integer> {
  private static final int FOUND_PROBLEMS = 1;

  @Spec private CommandSpec spec;
  @Mixin private ListenOptions listen;
  @Mixin private DataOption data;
  @Mixin private SettingsOption settingsFile;

  private int problems;

  private record Sections(ServerSettings server, SerialSettings serial, DeviceWiring devices) {
    Sections(Settings settings) {
      this(ServerSettings.of(settings), SerialSettings.of(settings), new DeviceWiring(settings));
    }
  }

  @Override
  public Integer call() throws InterruptedException {
    Path folder = data.folder();
    Account account = Account.using(folder);
    print(FolderCheck.of(folder, account));
    try {
      var sections = new Sections(settingsFile.load(folder));
      Path file = settingsFile.file(folder);
      print(
          Finding.ok(
              "Settings",
              file + (Files.exists(file) ? " is sound." : " is not there, so the defaults hold.")));
      check(sections, account);
    } catch (SettingsException e) {
      print(
          Finding.problem(
              "Settings", e.getMessage() + " Correct it, and run doctor again for the rest."));
    }
    spec.commandLine().getOut().println("Problems found: " + problems);
    return problems == 0 ? 0 : FOUND_PROBLEMS;
  }

  private void check(Sections sections, Account account) throws InterruptedException {
    var address = listen.address(sections.server.bind(), sections.server.port());
    var network = new NetworkCheck(address);
    print(network.port());
    print(NetworkCheck.address(address, Addresses.local()));

    DeviceWiring devices = sections.devices;
    var access = new AccessCheck(account, Path.of("/etc/group"));
    access.groups(neededGroups(devices)).forEach(this::print);
    var hardware = new DeviceCheck(network.service());
    List<Finding> opened = hardware.serialDice();
    (opened.isEmpty() ? access.serialPorts(ports(sections.serial)) : opened).forEach(this::print);
    hardware.gpio(devices.gpio(), new Board(Path.of("/"))).forEach(this::print);
    hardware.bluetooth(devices.bluetooth()).forEach(this::print);
    hardware.camera(devices.camera(), account).forEach(this::print);
  }

  /** Serial ports are judged one by one, and BlueZ answers for itself. */
  private static Set<String> neededGroups(DeviceWiring devices) {
    var needed = new HashSet<String>();
    if (devices.gpio().enabled()) {
      needed.add("gpio");
    }
    if (devices.camera().enabled()) {
      needed.add("video");
    }
    return needed;
  }

  private List<String> ports(SerialSettings serial) {
    var ports = new ArrayList<>(serial.ports());
    try {
      if (serial.search()) {
        new UsbPorts()
            .get().stream()
                .filter(port -> !serial.excludes(port))
                .forEach(port -> ports.add(port.path()));
      }
    } catch (LinkageError e) {
      print(Finding.problem("Serial", Language.ENGLISH.say(Message.of("dice.no-library"))));
    }
    return ports.stream().distinct().toList();
  }

  private void print(Finding finding) {
    boolean problem = finding.level() == Finding.Level.PROBLEM;
    problems += problem ? 1 : 0;
    String level = finding.level().name();
    // A die's name is whatever it advertises, and must not steer the terminal.
    String text = Excerpt.printable(finding.text());
    spec.commandLine()
        .getOut()
        .printf(
            "%-8s %-12s %s%n",
            problem ? level : level.toLowerCase(Locale.ROOT), finding.topic(), text);
  }
}
