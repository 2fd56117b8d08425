package nekohato.cli;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nekohato.cli.doctor.Doctor;
import nekohato.cli.doctor.RunningService;
import nekohato.dice.DeviceSettings;
import nekohato.dice.Worker;
import nekohato.dice.serial.UsbPorts;
import nekohato.game.Message;
import nekohato.host.DeviceChoices;
import nekohato.host.Finding;
import nekohato.host.HostException;
import nekohato.host.HostFile;
import nekohato.host.Kiosk;
import nekohato.host.Machine;
import nekohato.host.Power;
import nekohato.host.ServiceLog;
import nekohato.host.SupportFile;
import nekohato.host.SystemBus;
import nekohato.host.SystemClock;
import nekohato.host.VoltageAlarm;
import nekohato.host.wifi.Hotspot;
import nekohato.host.wifi.Wifi;
import nekohato.settings.Settings;
import nekohato.store.HostPin;
import nekohato.text.Language;
import nekohato.web.host.BackupRoutes;
import nekohato.web.host.CleanupRoutes;
import nekohato.web.host.ControlRoutes;
import nekohato.web.host.DeviceRoutes;
import nekohato.web.host.StatusRoutes;
import nekohato.web.host.WifiRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import org.slf4j.LoggerFactory;

/** The Host page: the computer, its devices and its backups. */
final class HostWiring implements Wiring {
  private static final Duration STEP = Duration.ofSeconds(2);

  private final Path data;
  private final Machine machine;
  private final Supplier<InetSocketAddress> address;
  private final Runnable reopen;
  private final HostFile choices;
  private final DeviceChoices devices;
  private final DiceWiring dice;
  private final SystemBus bus;
  private final Wifi wifi;
  private final Kiosk kiosk;
  private final VoltageAlarm voltage;
  private final Worker wifiWorker = new Worker("wifi");
  private final Worker voltageWorker = new Worker("voltage");

  /** Only reads the settings, so that a mistake in them is found before anything is opened. */
  HostWiring(Service.Options options, Supplier<InetSocketAddress> address, Runnable reopen) {
    data = options.data();
    machine = options.machine();
    this.address = address;
    this.reopen = reopen;
    choices = new HostFile(data);
    devices = new DeviceChoices(options.settings(), choices, DeviceSettings::of);
    dice = new DiceWiring(DeviceSettings.of(devices.inForce()), options.serialPorts());
    bus = new SystemBus(machine);
    wifi = new Wifi(machine, choices, bus, System::nanoTime);
    kiosk = new Kiosk(machine, choices);
    voltage = new VoltageAlarm(machine);
  }

  DiceWiring dice() {
    return dice;
  }

  @Override
  public List<Routes> connect(Api api) {
    Runnable reconfigure = () -> dice.configure(DeviceSettings.of(devices.inForce()));
    return List.of(
        new StatusRoutes(api, data, kiosk, voltage, () -> findings(api), () -> support(api)),
        new ControlRoutes(api, data, kiosk, new SystemClock(bus), new Power(bus)),
        new BackupRoutes(api, reopen),
        new CleanupRoutes(api),
        new WifiRoutes(api, wifi),
        new DeviceRoutes(api, machine, devices, () -> new UsbPorts().get(), reconfigure));
  }

  @Override
  public void start() {
    Doctor.overrides(devices)
        .forEach(it -> LoggerFactory.getLogger(HostWiring.class).info("{}", say(it.text())));
    if (machine.isControlled()) {
      wifiWorker.repeat(STEP, wifi::step);
    }
    if (voltage.exists()) {
      voltageWorker.repeat(STEP, voltage::poll);
    }
    try {
      kiosk.publish(address.get().getPort());
    } catch (HostException e) {
      LoggerFactory.getLogger(HostWiring.class).warn("{}", say(e.problem()));
    }
  }

  @Override
  public void close() {
    wifiWorker.close();
    voltageWorker.close();
    bus.close();
  }

  private List<Finding> findings(Api api) {
    var doctor = new Doctor(data, machine);
    var findings = new ArrayList<Finding>();
    api.tables().store().notices().forEach(it -> findings.add(Finding.lack(false, "data", it)));
    findings.add(doctor.folder());
    findings.addAll(Doctor.overrides(devices));
    findings.addAll(doctor.computer(address.get(), voltage, choices));
    Optional.ofNullable(wifi.state().problem())
        .ifPresent(why -> findings.add(Finding.lack(true, "wifi", why)));
    var service = Optional.of(RunningService.of(dice.sources()));
    findings.addAll(doctor.devices(DeviceSettings.of(devices.inForce()), service));
    return findings;
  }

  private String support(Api api) {
    Settings settings = devices.inForce();
    var secrets = new ArrayList<>(List.of(HostPin.of(data), Hotspot.of(choices).password()));
    // A camera's arguments may hold its password, and its program may repeat them in a complaint.
    DeviceSettings.of(settings).camera().command().stream()
        .skip(1)
        .filter(argument -> argument.length() > 5)
        .forEach(secrets::add);
    return SupportFile.text(
        machine, findings(api), devices.all(), new ServiceLog(data).text(), secrets);
  }

  private static String say(Message message) {
    return Language.ENGLISH.say(message);
  }
}
