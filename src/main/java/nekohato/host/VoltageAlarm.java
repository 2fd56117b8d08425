package nekohato.host;

import java.util.Locale;
import java.util.Optional;

/** A Pi's under-voltage alarm. The kernel holds it for two seconds, so it is polled and kept. */
public final class VoltageAlarm {
  private final Machine machine;
  private final Optional<String> sensor;
  private volatile boolean seen;

  /** Whether the supply has been too weak since the service started. */
  public enum State {
    UNKNOWN,
    OK,
    EARLIER,
    NOW;

    public String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public VoltageAlarm(Machine machine) {
    this.machine = machine;
    sensor =
        machine.list("sys/class/hwmon").stream()
            .filter(folder -> machine.read(folder + "/name").equals("rpi_volt"))
            .findFirst();
  }

  public boolean exists() {
    return sensor.isPresent();
  }

  public State poll() {
    if (sensor.isEmpty()) {
      return State.UNKNOWN;
    }
    if (machine.read(sensor.get() + "/in0_lcrit_alarm").equals("1")) {
      seen = true;
      return State.NOW;
    }
    return seen ? State.EARLIER : State.OK;
  }
}
