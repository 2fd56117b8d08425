package nekohato.dice.camera;

import static nekohato.dice.RecordingListener.soon;
import static nekohato.dice.camera.Clip.die;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import nekohato.dice.Device;
import nekohato.dice.MemoryShelf;
import nekohato.dice.RecordingListener;
import nekohato.dice.camera.CameraSettings.Kind;
import nekohato.game.Message;
import nekohato.settings.Settings;
import nekohato.vision.picture.Pictures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraySourceTest {
  private static final Duration PATIENT = Duration.ofMinutes(1);

  @TempDir Path folder;
  private final MemoryShelf shelf = new MemoryShelf();
  private final RecordingListener heard = new RecordingListener();

  @Test
  void onlyDiceInTheMarkedAreaCountAndADamagedFrameIsSkipped() throws IOException {
    new TraySource(command("unused"), shelf).mark(new Area(50, 10, 100, 100));
    var clip = new Clip(UnaryOperator.identity()).hold(1).toss(die(5, 100, 150), die(3, 300, 150));
    clip.write(folder.resolve("clip"));

    try (var source = start(PATIENT, "printf '\\377\\330\\377\\331'; cat clip; exec sleep 600")) {
      heard.awaitEvents("3");
      soon().until(() -> source.view().sighting().sure());

      Sighting.Mark mark = source.view().sighting().dice().get(0);
      assertThat(mark.x()).isBetween(0.47, 0.53);
      assertThat(Pictures.decode(source.frame().orElseThrow()).getWidth()).isEqualTo(Clip.WIDTH);
    }
  }

  @Test
  void aProgramThatFailsIsQuotedOnceAndRunAgain() throws IOException {
    new Clip(UnaryOperator.identity()).hold(0.1).write(folder.resolve("clip"));
    String failsThrice =
        "echo >> runs; [ $(wc -l < runs) -gt 3 ] || { echo No camera, try $(wc -l < runs) >&2; exit 1; }";

    try (var source = start(PATIENT, failsThrice + "; cat clip; exec sleep 600")) {
      heard.awaitDevice(TraySource.ID, Device.State.READY);
    }

    assertThat(heard.changes())
        .extracting(Device::detail)
        .containsExactly(null, Message.of("camera.stopped", "sh", "No camera, try 1"), null);
  }

  @Test
  void aProgramThatHangsIsEndedAndRunAgain() throws IOException {
    Path pids = Files.createFile(folder.resolve("pids"));

    try (var source = start(Duration.ofMillis(100), "echo $$ >> pids; exec sleep 600")) {
      soon().until(() -> Files.readAllLines(pids).size() >= 2);
      assertThat(source.view().problem()).isEqualTo(Message.of("camera.no-frames", "sh"));
    }

    for (String pid : Files.readAllLines(pids)) {
      soon().until(() -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
    }
  }

  @Test
  void aProgramThatSendsOnlyDamagedFramesIsNamed() {
    try (var source = start(PATIENT, "while :; do printf '\\377\\330\\377\\331'; done")) {
      soon().until(() -> Message.of("camera.no-frames", "sh").equals(source.view().problem()));
      assertThat(source.frame()).isEmpty();
    }
  }

  @Test
  void aMissingProgramIsNamed() throws InterruptedException {
    String program = folder.resolve("absent").toString();

    assertThat(TraySource.obstacle(command(program)))
        .contains(Message.of("camera.not-installed", program));
  }

  @Test
  void ffmpegTakesTheOptionsForAUsbCamera() throws IOException, InterruptedException {
    String device = folder.resolve("my camera; $0").toString();
    var usb =
        CameraSettings.of(Settings.parse("[camera]\nkind = 'usb'\ndevice = '" + device + "'"));
    assertThat(TraySource.obstacle(usb)).contains(Message.of("camera.unplugged", device));
    Files.createFile(Path.of(device));
    assertThat(TraySource.obstacle(usb).orElseThrow().arguments().toString())
        .contains("ffmpeg", "Inappropriate ioctl");

    var drawn = new ArrayList<>(usb.commands().get(0));
    drawn.subList(drawn.indexOf("v4l2"), drawn.indexOf(device) + 1).clear();
    drawn.addAll(drawn.indexOf("-f") + 1, List.of("lavfi", "-i", "testsrc=rate=30"));
    assertThat(TraySource.obstacle(command(drawn.toArray(String[]::new)))).isEmpty();
  }

  @Test
  void withNoCameraThereIsNoDevice() {
    try (var source = new TraySource(CameraSettings.of(Settings.defaults()), shelf)) {
      source.start(heard);
    }

    assertThat(heard.changes()).isEmpty();
  }

  private TraySource start(Duration patience, String script) {
    var settings = command("sh", "-c", "cd \"$0\"; " + script, folder.toString());
    var source = new TraySource(settings, shelf, Duration.ofMillis(10), patience);
    source.start(heard);
    return source;
  }

  private static CameraSettings command(String... words) {
    return new CameraSettings(Kind.COMMAND, "", List.of(words), 640, 480, Clip.RATE);
  }
}
