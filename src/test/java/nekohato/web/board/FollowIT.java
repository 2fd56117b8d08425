package nekohato.web.board;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.dice.RecordingListener.soon;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import nekohato.follow.DrawnGame;
import nekohato.follow.LiveCamera;
import nekohato.game.Game;
import nekohato.game.Status;
import nekohato.game.Verdict;
import nekohato.record.GameRecord;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import nekohato.testing.Service;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real ffmpeg plays a drawn game into the real service, from teaching to the final score. */
class FollowIT {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 600;

  @TempDir Path folder;
  private final DrawnGame drawn = new DrawnGame("game: neko\nplayers: Aki, Ben\ndiscarded: 53", 5);
  private LiveCamera camera;
  private Service service;
  private Created table;

  @Test
  void aWholeGameTakesNoTapOnceTheCameraFollows() throws IOException {
    try (var live = new LiveCamera(folder, 5);
        var started = Service.start(folder.resolve("data"), "--settings", live.settings());
        Phone phone = Phone.at(started.url())) {
      camera = live;
      service = started;
      teach(new Owner(phone));
      table = service.create(drawn.start());
      showToTheHost(drawn.scene());
      phone.join(table.id(), table.playerToken()).tap("Follow by camera");
      phone.tap("Start following");
      assertThat(phone.find("dialog .camera-read").first()).isVisible();
      assertThat(phone.find("dialog .camera-line")).hasText("The camera is following.");
      phone.assertAccessible();
      phone.screenshot("follow-picture");
      phone.tap("Close");
      int taps = phone.taps();

      breakARule(phone);
      Game start = drawn.game();
      play();
      drawn.setTo(start);
      show(drawn.scene());
      awaitLevel();
      play();
      passAHand();
      while (drawn.game().status() == Status.PLAYING) {
        play();
      }

      assertThat(phone.find(".table-banner h2")).containsText("win");
      assertThat(phone.taps()).isEqualTo(taps);
      assertThat(followed().standings()).isEqualTo(drawn.game().standings());
      phone.screenshot("follow-result");
    }
  }

  private void teach(Owner owner) {
    Phone phone = owner.phone();
    Scene empty = Scene.neko(drawn.style(), Map.of());
    showToTheHost(empty);
    phone.open("#/teach?game=neko").tap("Continue");
    phone.tap("Use the host’s camera");
    owner.signIn(service.pin());
    phone.tap("Use this picture");
    owner.dragCorners(empty.corners(), WIDTH);
    phone.tap("Use these corners");
    showToTheHost(Scene.neko(drawn.style(), owner.chipsAsShown()));
    phone.tap("Use the host’s camera");
    assertThat(phone.button("Use this picture")).isVisible();
    phone.screenshot("teach-host-camera");
    phone.tap("Use this picture");
    phone.tap("Use these corners");
    assertThat(phone.button("Done")).isVisible();
  }

  private void breakARule(Phone phone) {
    Cell cell = new Cell(1, 3);
    assertThat(drawn.game().play("1P road 1-3 NS")).isInstanceOf(Verdict.Refused.class);
    show(drawn.sceneWith(cell, "road NS"));
    assertThat(phone.find(".camera-status[data-state=illegal]")).containsText("Not allowed");
    phone.screenshot("follow-illegal");
    assertThat(followed()).isEqualTo(drawn.game());
    show(drawn.scene());
    assertThat(phone.find(".camera-line")).isVisible();
  }

  private void passAHand() {
    show(drawn.scene().hand(new Cell(3, 3)));
    awaitView(view -> view.findValues("candidates").stream().anyMatch(JsonNode::isEmpty));
    drawn.play(drawn.visibleMove().orElseThrow());
    show(drawn.scene().nudged(1).lamp());
    awaitLevel();
  }

  private void play() {
    drawn.play(drawn.visibleMove().orElseThrow());
    show(drawn.scene());
    awaitLevel();
  }

  private void awaitLevel() {
    soon()
        .until(
            () -> service.state(table).get("camera") + " " + followed().cells(),
            it -> it.endsWith(" " + drawn.game().cells()));
  }

  private void awaitView(Predicate<JsonNode> wanted) {
    soon()
        .until(
            () -> service.get(table.path() + "/camera", Service.bearer(table.playerToken())).json(),
            wanted);
  }

  private Game followed() {
    return GameRecord.read(service.get(table.path() + "/record").text()).replay().game();
  }

  /** Waits until the scene has come through the pipe and ffmpeg, which hold some frames back. */
  private void showToTheHost(Scene scene) {
    show(scene);
    soon()
        .until(
            () ->
                camera.isShowing(
                    service.get("/api/camera/frame", "X-Host-Pin", service.pin()).bytes()));
  }

  private void show(Scene scene) {
    camera.show(scene.size(WIDTH, HEIGHT));
  }
}
