package nekohato.web.camera;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.dice.RecordingListener.soon;
import static nekohato.dice.camera.Clip.die;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import nekohato.dice.camera.Clip;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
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
  void throwsPlaceTheBasesAndTheHostMarksTheTray() throws IOException {
    var clip = new Clip(UnaryOperator.identity()).lay(die(2, 120, 150), die(5, 280, 150)).hold(1);
    clip.gather().toss(die(3, 270, 120), die(4, 130, 170));
    clip.lay(die(3, 278, 126), die(4, 130, 170)).hold(1).light(0.6).hold(1);
    clip.gather().toss(die(4, 130, 170), die(3, 270, 120));
    clip.gather().toss(die(2, 200, 150)).gather().toss(die(2, 200, 150));
    Created table = service.create("game: neko\nplayers: Aki, Ben");

    play(clip, Duration.ZERO);

    soon().until(() -> service.state(table).get("status").asText().equals("playing"));
    assertThat(service.get(table.path() + "/record").text().lines())
        .filteredOn(line -> line.startsWith("roll"))
        .map(line -> line.replaceAll(" +#.*camera.*", " by camera"))
        .containsExactly("roll 4 3 by camera", "roll 4 3 by camera", "roll 2 2 by camera");

    var lying =
        new Clip(UnaryOperator.identity()).lay(die(5, 130, 150), die(3, 270, 140)).hold(0.3);
    var filming = new AtomicBoolean(true);
    var film =
        CompletableFuture.runAsync(
            () -> {
              while (filming.get()) {
                play(lying, Duration.ofMillis(200));
              }
            });
    try (Phone phone = Phone.at(service.url())) {
      markTheTray(phone);
    } finally {
      filming.set(false);
      film.join();
    }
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

  private static void markTheTray(Phone phone) {
    phone.open("#/dice").tap("Set up other dice");
    phone.find("dialog input").fill(service.pin());
    phone.tap("Continue");
    assertThat(phone.find(".camera-mark")).hasText(new String[] {"51st", "32nd"});
    phone.screenshot("tray");

    phone.tap("Mark the tray");
    phone.find(".camera-area-corner.end").press("ArrowLeft");
    phone.find(".camera-area-corner.start").hover();
    BoundingBox corner = phone.find(".camera-area-corner.start").boundingBox();
    BoundingBox picture = phone.find(".camera-picture").boundingBox();
    var mouse = phone.page().mouse();
    mouse.down();
    mouse.move(
        corner.x + corner.width / 2 + picture.width / 10,
        corner.y + corner.height / 2 + picture.height / 10);
    mouse.up();
    phone.resize(320, 640).dark(true).assertAccessible();
    phone.screenshot("tray-marking");
    phone.tap("Save the area");

    assertThat(phone.button("Mark the tray")).isVisible();
    assertThat(service.get("/api/camera", pin()).json().get("area"))
        .isEqualTo(Client.parse("{\"left\":10,\"top\":10,\"right\":98,\"bottom\":100}"));
  }

  private static void play(Clip clip, Duration pause) {
    LongSupplier seen = () -> service.get("/api/camera", pin()).json().get("frames").asLong();
    for (BufferedImage frame : clip.frames()) {
      pipe.show(DiceScene.encode(frame, "jpeg"), seen);
      LockSupport.parkNanos(pause.toNanos());
    }
  }

  private static String[] pin() {
    return new String[] {"X-Host-Pin", service.pin()};
  }
}
