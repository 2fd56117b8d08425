package nekohato.host;

import java.util.ArrayList;
import java.util.List;

/** Finds the cameras that are plugged in, from what the kernel lists. None is opened. */
public final class Cameras {
  /** The sensors of Raspberry Pi's camera modules. */
  private static final String PI_SENSOR = "(imx[0-9]{3}|ov5647).*";

  /** {@code kind} and {@code device} are the settings that choose it. */
  public record Found(String kind, String device, String name) {}

  private Cameras() {}

  public static List<Found> on(Machine machine) {
    var found = new ArrayList<Found>();
    for (String node : machine.list("sys/class/video4linux")) {
      String name = machine.read(node + "/name");
      // A webcam has a second node, for metadata, and a Pi has a dozen for its codecs.
      if (machine.read(node + "/device/uevent").contains("DRIVER=uvcvideo")
          && machine.read(node + "/index").equals("0")) {
        found.add(new Found("usb", "/dev" + node.substring(node.lastIndexOf('/')), name));
      } else if (name.matches(PI_SENSOR)) {
        found.add(new Found("pi", "", "Raspberry Pi " + name.split(" ", -1)[0]));
      }
    }
    return found;
  }
}
