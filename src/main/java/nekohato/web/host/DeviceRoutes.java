package nekohato.web.host;

import static nekohato.web.host.Requests.forHost;
import static nekohato.web.host.Requests.required;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nekohato.dice.gpio.PiModel;
import nekohato.dice.serial.UsbPort;
import nekohato.host.Cameras;
import nekohato.host.DeviceChoices;
import nekohato.host.Machine;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Finding and choosing dice, a keypad and a camera.
 *
 * @param reconfigure puts a new choice into effect
 */
public record DeviceRoutes(
    Api api,
    Machine machine,
    DeviceChoices choices,
    Supplier<List<UsbPort>> usb,
    Runnable reconfigure)
    implements Routes {
  private static final String PATH = "/api/host/devices";

  record Devices(
      Map<String, DeviceChoices.Choice> sections,
      List<Port> ports,
      List<Cameras.Found> cameras,
      boolean raspberryPi) {}

  /** {@code model} is a USB port's vendor and product id, and empty for a built-in one. */
  record Port(String path, String name, String model) {}

  record Values(@Nullable Map<String, @Nullable Object> values) {}

  @Override
  public void register(RoutesConfig routes) {
    routes.get(PATH, forHost(api, context -> context.json(devices())));
    routes.put(
        PATH + "/{section}",
        forHost(
            api,
            context ->
                choose(context, required(Api.body(context, Values.class).values(), "values"))));
    routes.delete(PATH + "/{section}", forHost(api, context -> choose(context, Map.of())));
  }

  private void choose(Context context, Map<String, @Nullable Object> values) {
    String section = context.pathParam("section");
    if (!DeviceChoices.SECTIONS.contains(section)) {
      throw ApiException.of(404, "not-found");
    }
    synchronized (choices) {
      choices.choose(section, values);
      reconfigure.run();
    }
    context.json(devices());
  }

  private Devices devices() {
    boolean pi = new PiModel(machine.root()).raspberryPi().isPresent();
    return new Devices(choices.all(), ports(), Cameras.on(machine), pi);
  }

  private List<Port> ports() {
    var ports = new ArrayList<Port>();
    try {
      usb.get().forEach(port -> ports.add(new Port(port.path(), port.name(), port.model())));
    } catch (LinkageError e) {
      LoggerFactory.getLogger(DeviceRoutes.class).debug("The doctor reports this", e);
    }
    if (machine.has("dev/serial0")) {
      ports.add(new Port("/dev/serial0", "UART", ""));
    }
    return ports;
  }
}
