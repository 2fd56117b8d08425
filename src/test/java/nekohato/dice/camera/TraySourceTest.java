package nekohato.dice.camera;

import static nekohato.dice.camera.Clip.die;
import static nekohato.dice.camera.scene.DiceScene.encode;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import nekohato.dice.Device;
import nekohato.dice.MemoryShelf;
import nekohato.dice.RecordingListener;
import nekohato.settings.Settings;
import nekohato.vision.camera.Camera;
import nekohato.vision.camera.CameraSettings;
import nekohato.vision.camera.FramePipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraySourceTest {
  @TempDir Path folder;
  private final MemoryShelf shelf = new MemoryShelf();
  private final RecordingListener heard = new RecordingListener();

  @Test
  void onlyDiceInTheMarkedAreaCountAndNoneWhileAGameIsFollowed() throws IOException {
    var clip = new Clip(UnaryOperator.identity()).hold(1).toss(die(5, 100, 150), die(3, 300, 150));
    try (var pipe = new FramePipe(folder);
        Camera camera = pipe.camera()) {
      new TraySource(camera, shelf).mark(new Area(50, 10, 100, 100));
      var source = new TraySource(camera, shelf);
      source.start(heard);
      Runnable play =
          () -> clip.frames().forEach(it -> pipe.show(encode(it, "jpeg"), camera::frames));

      play.run();
      assertThat(source.view().sighting().dice().get(0).x()).isBetween(0.47, 0.53);
      camera.setUse(Camera.Use.BOARD);
      play.run();

      heard.awaitEvents("3");
      assertThat(source.view().sighting().dice()).isEmpty();
    }
  }

  @Test
  void theDeviceComesWithACameraThatIsChosenLater() throws IOException {
    try (var pipe = new FramePipe(folder);
        var camera = new Camera(CameraSettings.of(Settings.defaults()))) {
      new TraySource(camera, shelf).start(heard);
      assertThat(heard.changes()).isEmpty();

      camera.configure(pipe.camera().settings());
      pipe.send(encode(new Clip(UnaryOperator.identity()).hold(0.1).frames().get(0), "jpeg"));

      heard.awaitDevice(TraySource.ID, Device.State.READY);
    }
  }
}
