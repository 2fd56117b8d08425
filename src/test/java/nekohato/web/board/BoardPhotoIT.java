package nekohato.web.board;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nekohato.dice.RecordingListener.soon;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import nekohato.follow.DrawnGame;
import nekohato.game.Game;
import nekohato.game.Standing;
import nekohato.record.GameRecord;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import nekohato.testing.Service;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Teaching a box from a phone, and then the three uses of a photo. */
class BoardPhotoIT {
  /** The shutter, and accepting the photo, in the phone's own camera. */
  private static final int CAMERA_APP_TAPS = 2;

  @TempDir static Path data;
  private static Service service;

  @BeforeAll
  static void start() {
    service = Service.start(data);
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @Test
  void nekoIsTaughtScoredAndMatched() throws IOException {
    var drawn = new DrawnGame("game: neko\nplayers: A, B, C, D", 2);
    try (Phone phone = Phone.at(service.url())) {
      var owner = new Owner(phone);
      phone.open("#/score/neko");
      phone.tap(phone.find("[data-taught=false]"));
      phone.tap(phone.find("dialog a"));
      assertThat(phone.button("Continue")).isVisible();
      phone.screenshot("teach-box");
      phone.tap("Continue");
      Scene empty = Scene.neko(drawn.style(), Map.of());
      owner.photograph("Take the photo", empty);
      owner.signIn(service.pin());
      owner.dragCorners(empty.corners(), 1280);
      phone.screenshot("teach-corners");
      phone.tap("Use these corners");
      Map<Cell, String> chips = owner.chipsAsShown();
      phone.screenshot("teach-layout");
      owner.photograph("Take the photo", Scene.neko(drawn.style(), chips).noise(1));
      assertThat(phone.button("Use these corners")).isEnabled();
      phone.screenshot("teach-chips");
      phone.tap("Use these corners");
      assertThat(phone.find(".teach-pairs img").last()).not().hasJSProperty("naturalWidth", 0);
      phone.screenshot("teach-done");
      assertThat(service.get("/api/profiles").text()).contains("My box", "box-cats: black");

      phone.tap("Done");
      Locator card = phone.find("[data-game=neko]");
      Path saved =
          phone.page().waitForDownload(() -> phone.tap(card.getByLabel("Save file"))).path();
      owner.choose(
          () -> phone.tap(card.getByText("Load a lesson")),
          new FilePayload("box.zip", "application/zip", Files.readAllBytes(saved)));
      phone.tap("Replace it");
      assertThat(phone.find(".toast")).hasText("Your box is taught.");
      phone.tap(phone.find(".toggle"));
      phone.screenshot("teach-list");

      Created table = service.create(drawn.start());
      drawn.play(drawn.visibleMove().orElseThrow());
      drawn.play(drawn.visibleMove().orElseThrow());
      phone.join(table.id(), table.playerToken()).tap("We missed some moves");
      owner.read(drawn, 1);
      phone.tap("Enter these 2 moves");
      soon().until(() -> service.state(table).get("turn").asText().equals("3P"));
      Locator open = phone.cell(service.state(table).at("/choices/0/cells/0").asText());
      assertThat(open).hasCount(1);
      phone.tap(open);
      assertThat(phone.find("img.camera-own").first()).not().hasJSProperty("naturalWidth", 0);
      phone.screenshot("own-chips");

      for (int moves = 0; moves < 30; moves++) {
        drawn.play(drawn.visibleMove().orElseThrow());
      }
      score(owner, drawn);
    }
  }

  @Test
  void dovesAreTaughtAndADisputeStartsFromAPhoto() {
    var drawn = new DrawnGame("game: doves", 2);
    DrawnLesson lesson = drawn.lesson();
    try (Phone phone = Phone.at(service.url())) {
      var owner = new Owner(phone);
      phone.resize(320, 640).open("#/teach?game=doves");
      assertThat(phone.find(".teach-layout [role=img]")).hasCount(12);
      assertThat(phone.find(".teach-layout [role=img]").all())
          .extracting(it -> it.getAttribute("data-piece"))
          .isEqualTo(DrawnLesson.CARDS);
      phone.screenshot("teach-doves");
      byte[] cards = DrawnLesson.jpeg(lesson.photos().get("cards.jpg"));
      owner.choose(
          () -> phone.tap("Take the photo"), new FilePayload("a.jpg", "image/jpeg", cards));
      owner.signIn(service.pin());
      owner.dragCorners(lesson.lesson().photos().get(0).corners(), 1280);
      phone.screenshot("teach-doves-corners");
      phone.tap("Use these corners");
      assertThat(phone.button("Done")).isVisible();

      Created table = service.create(drawn.start());
      for (int moves = 0; moves < 6; moves++) {
        String move = drawn.visibleMove().orElseThrow();
        drawn.play(move);
        service.play(table, move);
      }
      drawn.play(drawn.visibleMove().orElseThrow());
      phone.join(table.id(), table.refereeToken()).tap("Referee");
      phone.tap(
          phone
              .find("dialog button")
              .filter(new Locator.FilterOptions().setHasText("Make the screen match")));
      owner.read(drawn, 1);
      phone.screenshot("dispute-doves");
      phone.tap("Apply the correction");
      soon()
          .until(
              () ->
                  GameRecord.read(service.get(table.path() + "/record").text())
                      .replay()
                      .game()
                      .cells()
                      .equals(drawn.game().cells()));
    }
  }

  private static void score(Owner owner, DrawnGame drawn) {
    Phone phone = owner.phone();
    phone.open("#/score/neko");
    int before = phone.taps();
    owner.read(drawn, 2);
    phone.screenshot("score-photo");
    Game game = drawn.game();
    for (Standing player : game.standings()) {
      int cats =
          player.items().stream()
              .filter(it -> it.code().equals("cats"))
              .mapToInt(Standing.Item::count)
              .sum();
      if (cats > 0) {
        phone.tap(phone.find(".editor li[data-seat='" + player.seat() + "'] button").nth(cats - 1));
      }
    }
    phone.tap("Score it");
    int gestures = phone.taps() - before + CAMERA_APP_TAPS;
    System.out.printf("A four-player board from a photo: %d gestures%n", gestures);
    assertThat(gestures).isLessThanOrEqualTo(8);
    assertThat(phone.button("Keep in the history")).isVisible();
    phone.screenshot("score-result");
    phone.tap("Keep in the history");
    assertThat(phone.page()).hasURL(Pattern.compile("#/t/"));
    String id = phone.page().url().replaceAll(".*#/t/|[?].*", "");
    assertThat(service.get("/api/tables/" + id).json().get("players").findValuesAsText("score"))
        .isEqualTo(game.standings().stream().map(it -> String.valueOf(it.points())).toList());

    phone.open("#/").open("#/score/neko");
    owner.photograph("From a photo", drawn.scene().handHeld(2).mug(new Cell(6, 3)));
    assertThat(phone.find(".camera-doubt").first()).isVisible();
    phone.screenshot("score-doubts");
    phone.tap(phone.find(".camera-doubt").first().getByText("Empty"));
    owner.photograph("Retake", Scene.doves(drawn.style(), Map.of()));
    assertThat(phone.find(".camera-corner")).hasCount(4);
    phone.screenshot("score-not-found");
  }
}
