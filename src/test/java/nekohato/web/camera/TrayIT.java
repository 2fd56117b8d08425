package nekohato.web.camera;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.dice.RecordingListener.soon;
import static nekohato.dice.camera.Clip.die;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import nekohato.dice.camera.Clip;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.testing.Client.Created;
import nekohato.testing.Service;
import nekohato.vision.camera.FramePipe;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drawn clips are played into the real service, each frame once the last has been seen. */
class TrayIT {
  @TempDir static Path folder;
  private static Service service;
  private static FramePipe pipe;

  @BeforeAll
  static void start() throws IOException {
    pipe = new FramePipe(folder);
    Path settings =
        Files.writeString(
            folder.resolve("settings.toml"),
            """
            [camera]
            kind = "command"
            command = ["cat", "%s"]
            """
                .formatted(pipe.path()));
    service = Service.start(folder.resolve("data"), "--settings", settings.toString());
  }

  @AfterAll
  static void stop() throws IOException {
    service.close();
    pipe.close();
  }

  @Test
  void throwsInTheTrayPlaceTheBases() throws IOException {
    var clip = new Clip(UnaryOperator.identity()).lay(die(2, 120, 150), die(5, 280, 150)).hold(1);
    clip.gather().toss(die(3, 270, 120), die(4, 130, 170));
    clip.lay(die(3, 278, 126), die(4, 130, 170)).hold(1).light(0.6).hold(1);
    clip.gather().toss(die(4, 130, 170), die(3, 270, 120));
    clip.gather().toss(die(2, 200, 150)).gather().toss(die(2, 200, 150));
    Created table = service.create("game: neko\nplayers: Aki, Ben");

    play(clip);

    soon().until(() -> service.state(table).get("status").asText().equals("playing"));
    assertThat(service.get(table.path() + "/record").text().lines())
        .filteredOn(line -> line.startsWith("roll"))
        .map(line -> line.replaceAll(" +#.*camera.*", " by camera"))
        .containsExactly("roll 4 3 by camera", "roll 4 3 by camera", "roll 2 2 by camera");
  }

  @Test
  void thePreviewNeedsThePinAndAnAreaThatFits() {
    var area = Map.of("left", 50, "top", 0, "right", 55, "bottom", 100);

    assertThat(service.get("/api/camera").outcome()).isEqualTo("401 wrong-pin");
    assertThat(service.get("/api/camera/frame").outcome()).isEqualTo("401 wrong-pin");
    assertThat(service.send("PUT", "/api/camera/area", area).outcome()).isEqualTo("401 wrong-pin");
    assertThat(service.send("PUT", "/api/camera/area", area, pin()).outcome())
        .isEqualTo("400 unreadable");
  }

  private static void play(Clip clip) {
    LongSupplier seen = () -> service.get("/api/camera", pin()).json().get("frames").asLong();
    clip.frames().forEach(frame -> pipe.show(DiceScene.encode(frame, "jpeg"), seen));
  }

  private static String[] pin() {
    return new String[] {"X-Host-Pin", service.pin()};
  }
}
