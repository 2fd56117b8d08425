package nekohato.dice.camera;

import java.util.List;
import java.util.Locale;
import nekohato.settings.Section;
import nekohato.settings.Settings;

/**
 * The {@code [camera]} section.
 *
 * @param rate in frames a second
 */
public record CameraSettings(
    Kind kind, String device, List<String> command, int width, int height, int rate) {

  /** Where the frames come from. */
  public enum Kind {
    NONE,
    PI,
    USB,
    COMMAND
  }

  public static CameraSettings of(Settings settings) {
    return settings.read("camera", CameraSettings::read);
  }

  public boolean enabled() {
    return kind != Kind.NONE;
  }

  nekohato.vision.camera.CameraSettings moved() {
    return new nekohato.vision.camera.CameraSettings(
        nekohato.vision.camera.CameraSettings.Kind.valueOf(kind.name()),
        device,
        command,
        width,
        height,
        rate);
  }

  private static CameraSettings read(Section section) {
    String kind = section.choice("kind", "none", "pi", "usb", "command");
    var read =
        new CameraSettings(
            Kind.valueOf(kind.toUpperCase(Locale.ROOT)),
            section.text("device", "/dev/video0"),
            section.texts("command", List.of()),
            section.integer("width", 640, 320, 1280),
            section.integer("height", 480, 240, 960),
            section.integer("rate", 10, 2, 30));
    if (read.kind == Kind.COMMAND && read.command.isEmpty()) {
      throw section.bad("kind", "is \"command\", so command must list a program and its arguments");
    }
    return read;
  }
}
