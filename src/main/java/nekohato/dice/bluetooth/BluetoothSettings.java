package nekohato.dice.bluetooth;

import java.util.Objects;
import java.util.Optional;
import nekohato.game.Message;
import nekohato.settings.Settings;

/**
 * The {@code [bluetooth]} section.
 *
 * @param bus the D-Bus address where BlueZ is
 */
public record BluetoothSettings(boolean enabled, String bus) {
  private static final String SYSTEM_BUS = "unix:path=/run/dbus/system_bus_socket";

  public static BluetoothSettings of(Settings settings) {
    return settings.read(
        "bluetooth",
        section -> {
          String bus = section.text("bus", "");
          if (bus.isEmpty()) {
            bus = Objects.requireNonNullElse(System.getenv("DBUS_SYSTEM_BUS_ADDRESS"), SYSTEM_BUS);
          } else if (!bus.startsWith("unix:path=")) {
            throw section.bad("bus", "must look like \"" + SYSTEM_BUS + "\"");
          }
          return new BluetoothSettings(section.flag("enabled", true), bus);
        });
  }

  /** Why these settings keep the radio from being used. */
  public Optional<Message> obstacle() {
    return enabled ? Optional.empty() : Optional.of(Message.of("bluetooth.disabled"));
  }
}
