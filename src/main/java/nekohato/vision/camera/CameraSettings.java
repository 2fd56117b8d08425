package nekohato.vision.camera;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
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

  /** The commands that may give MJPEG on their standard output, the best first. */
  public List<List<String>> commands() {
    return switch (kind) {
      case NONE -> List.of();
      case COMMAND -> List.of(command);
      case PI ->
          List.of(
              words(
                  "rpicam-vid -t 0 -n --codec mjpeg -q 80 --flush -o -",
                  "--width " + width + " --height " + height + " --framerate " + rate));
      // Before version 5.1, ffmpeg knows -fps_mode as -vsync.
      case USB ->
          List.of(
              ffmpeg("-input_format mjpeg", "-fps_mode"),
              ffmpeg("", "-fps_mode"),
              ffmpeg("", "-vsync"));
    };
  }

  /**
   * A webcam may send more frames than it is asked for, so the first of each period is selected.
   * None may be repeated: a stall filled with copies would look like a table at rest.
   */
  private List<String> ffmpeg(String format, String timing) {
    String select =
        "select='isnan(prev_selected_t)+not(eq(floor(t*R),floor(prev_selected_t*R)))'"
            .replace("R", String.valueOf(rate));
    String size = "-video_size " + width + "x" + height + " -framerate " + rate;
    return Stream.of(
            words("ffmpeg -nostdin -loglevel error -f v4l2", format, size, "-i"),
            List.of(device),
            words("-vf", select, timing, "passthrough"),
            words("-threads 1 -pix_fmt yuvj420p -c:v mjpeg -q:v 4 -f mjpeg -"))
        .flatMap(List::stream)
        .toList();
  }

  private static List<String> words(String... phrases) {
    return List.of(String.join(" ", phrases).split(" +"));
  }

  private static CameraSettings read(Section section) {
    String kind = section.choice("kind", "none", "pi", "usb", "command");
    var read =
        new CameraSettings(
            Kind.valueOf(kind.toUpperCase(Locale.ROOT)),
            section.text("device", "/dev/video0"),
            section.texts("command", List.of()),
            section.integer("width", 640, 320, 1920),
            section.integer("height", 480, 240, 1440),
            section.integer("rate", 10, 2, 30));
    if (read.kind == Kind.COMMAND && read.command.isEmpty()) {
      throw section.bad("kind", "is \"command\", so command must list a program and its arguments");
    }
    return read;
  }
}
