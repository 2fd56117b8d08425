package nekohato.vision.camera;

import static nekohato.dice.RecordingListener.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import nekohato.game.Message;
import nekohato.settings.Settings;
import nekohato.vision.camera.CameraSettings.Kind;
import nekohato.vision.picture.Pictures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CameraTest {
  private static final Duration PATIENT = Duration.ofMinutes(1);
  private static final byte[] DAMAGED = {-1, (byte) 0xD8, -1, (byte) 0xD9};

  @TempDir Path folder;
  private final List<Integer> widths = new CopyOnWriteArrayList<>();
  private final List<Optional<Message>> problems = new CopyOnWriteArrayList<>();

  @Test
  void repeatedAndDamagedFramesAreSkipped() throws IOException {
    try (var pipe = new FramePipe(folder);
        Camera camera = start(pipe.camera())) {
      pipe.show(frame(1), camera::frames);
      List.of(frame(1), frame(1), DAMAGED).forEach(pipe::send);
      pipe.show(frame(2), camera::frames);

      assertThat(widths).containsExactly(1, 2);
      assertThat(camera.frame()).contains(frame(2));
    }
  }

  @Test
  void aSlowReaderGetsTheNewestFrameAndNeverHoldsTheProgramUp() throws Exception {
    for (int width = 1; width <= 3; width++) {
      Files.write(folder.resolve("frame" + width), frame(width));
    }
    // More follows than a pipe holds, so the script ends only if every frame has been read.
    try (var capture =
        new Capture(script("cat frame?; head -c 900000 /dev/zero; touch done").command())) {
      soon().until(() -> Files.exists(folder.resolve("done")));

      assertThat(capture.next(PATIENT)).contains(frame(3));
      assertThat(capture.next(PATIENT)).isEmpty();
    }
  }

  @Test
  void anotherCameraTakesOverWhileItRuns() throws IOException {
    Files.write(folder.resolve("one"), frame(1));
    Files.write(folder.resolve("two"), frame(2));
    try (var camera = start(PATIENT, "echo $$ > pid; cat one; exec sleep 600")) {
      soon().until(() -> widths.contains(1));
      long first = Long.parseLong(Files.readString(folder.resolve("pid")).strip());

      camera.configure(script("cat two; exec sleep 600"));
      soon().until(() -> widths.contains(2) && ProcessHandle.of(first).isEmpty());

      camera.configure(CameraSettings.of(Settings.defaults()));
      assertThat(camera.frame()).isEmpty();
    }
  }

  @Test
  void aProgramThatFailsIsQuotedOnceAndRunAgain() throws IOException {
    Files.write(folder.resolve("one"), frame(1));
    String failsThrice =
        "echo >> runs; [ $(wc -l < runs) -gt 3 ] || { echo No camera, try $(wc -l < runs) >&2; exit 1; }";

    try (var camera = start(PATIENT, failsThrice + "; cat one; exec sleep 600")) {
      soon().until(() -> camera.frames() == 1);
    }

    assertThat(problems)
        .containsExactly(
            Optional.of(Message.of("camera.stopped", "sh", "No camera, try 1")), Optional.empty());
  }

  @Test
  void aProgramThatHangsIsEndedAndRunAgain() throws IOException {
    Path pids = Files.createFile(folder.resolve("pids"));

    try (var camera = start(Duration.ofMillis(100), "echo $$ >> pids; exec sleep 600")) {
      soon().until(() -> Files.readAllLines(pids).size() >= 2);
      assertThat(camera.problem()).contains(Message.of("camera.no-frames", "sh"));
    }

    for (String pid : Files.readAllLines(pids)) {
      soon().until(() -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
    }
  }

  @Test
  void aProgramThatSendsOnlyDamagedFramesIsNamed() {
    String script = "while :; do printf '\\377\\330%d\\377\\331' $((n += 1)); sleep 0.01; done";
    try (var camera = start(PATIENT, script)) {
      soon().until(() -> camera.problem().isPresent());
      assertThat(camera.problem()).contains(Message.of("camera.no-frames", "sh"));
      assertThat(camera.frame()).isEmpty();
    }
  }

  @Test
  void aMissingProgramIsNamed() throws InterruptedException {
    String program = folder.resolve("absent").toString();

    assertThat(Camera.obstacle(command(program)))
        .contains(Message.of("camera.not-installed", program));
  }

  @Test
  void ffmpegDropsAUsbCamerasSpareFramesAndFillsNoStall() throws Exception {
    String device = folder.resolve("my camera; $0").toString();
    var usb =
        CameraSettings.of(Settings.parse("[camera]\nkind = 'usb'\ndevice = '" + device + "'"));
    assertThat(Camera.obstacle(usb)).contains(Message.of("camera.unplugged", device));
    Files.createFile(Path.of(device));
    assertThat(Camera.obstacle(usb).orElseThrow().arguments().toString())
        .contains("ffmpeg", "Inappropriate ioctl");

    var drawn = new ArrayList<>(usb.commands().get(0));
    drawn.subList(drawn.indexOf("v4l2"), drawn.indexOf(device) + 1).clear();
    String stalls = "testsrc=size=64x48:rate=40:duration=3,select='not(between(n,40,79))'";
    drawn.addAll(drawn.indexOf("-f") + 1, List.of("lavfi", "-i", stalls));
    var frames = new MjpegReader(new ProcessBuilder(drawn).start().getInputStream(), 1 << 20);
    int count = 0;
    while (frames.next().isPresent()) {
      count++;
    }
    assertThat(count).isEqualTo(2 * usb.rate());
  }

  private Camera start(Duration patience, String script) {
    return start(new Camera(script(script), Duration.ofMillis(10), patience));
  }

  private Camera start(Camera camera) {
    camera.listen(
        new Camera.Listener() {
          @Override
          public void see(Frame frame) {
            widths.add(frame.thumbnail().getWidth());
          }

          @Override
          public void changed() {
            problems.add(camera.problem());
          }
        });
    camera.start();
    return camera;
  }

  private CameraSettings script(String script) {
    return command("sh", "-c", "cd \"$0\"; " + script, folder.toString());
  }

  private static CameraSettings command(String... words) {
    return new CameraSettings(Kind.COMMAND, "", List.of(words), 640, 480, 10);
  }

  private static byte[] frame(int blocks) {
    return Pictures.encode(new BufferedImage(8 * blocks, 8, BufferedImage.TYPE_3BYTE_BGR));
  }
}
