package nekohato.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nekohato.cli.doctor.Doctor;
import nekohato.cli.doctor.NetworkCheck;
import nekohato.dice.DeviceSettings;
import nekohato.game.Message;
import nekohato.host.DeviceChoices;
import nekohato.host.Finding;
import nekohato.host.HostFile;
import nekohato.host.Machine;
import nekohato.host.VoltageAlarm;
import nekohato.settings.ServerSettings;
import nekohato.settings.Settings;
import nekohato.settings.SettingsException;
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

  @Override
  public Integer call() {
    Path folder = data.folder();
    Machine machine = Machine.of(System.getenv());
    var doctor = new Doctor(folder, machine);
    print(doctor.folder());
    try {
      Settings settings = settingsFile.load(folder);
      ServerSettings server = ServerSettings.of(settings);
      var choices = new HostFile(folder);
      var devices = new DeviceChoices(settings, choices, DeviceSettings::of);
      print(judge(settings, settingsFile.file(folder)));
      Doctor.overrides(devices).forEach(this::print);
      var address = listen.address(server.bind(), server.port());
      var network = new NetworkCheck(address);
      print(network.port());
      doctor.computer(address, new VoltageAlarm(machine), choices).forEach(this::print);
      doctor.devices(DeviceSettings.of(devices.inForce()), network.service()).forEach(this::print);
    } catch (SettingsException e) {
      print(Finding.problem("settings", "bad-settings", String.valueOf(e.getMessage())));
    }
    out().println("Problems found: " + problems);
    return problems == 0 ? 0 : FOUND_PROBLEMS;
  }

  private static Finding judge(Settings settings, Path file) {
    return settings.isDamaged()
        ? Finding.lack(true, "settings", Message.of("host.settings-passed-over", file))
        : Finding.ok("settings", Files.exists(file) ? "sound-settings" : "no-settings", file);
  }

  private void print(Finding finding) {
    problems += finding.level() == Finding.Level.PROBLEM ? 1 : 0;
    out().println(finding.line());
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
