package nekohato.web.board;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.util.HashMap;
import java.util.Map;
import nekohato.follow.DrawnGame;
import nekohato.testing.Phone;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;

/** What the owner of a drawn box does with a phone. */
record Owner(Phone phone) {
  void signIn(String pin) {
    phone.find("dialog input").fill(pin);
    phone.tap(phone.find("dialog [type=submit]"));
  }

  void photograph(String button, Scene scene) {
    choose(
        () -> phone.tap(button),
        new FilePayload("photo.jpg", "image/jpeg", DrawnLesson.jpeg(scene.draw())));
  }

  /** Photographs the table by hand, and answers any doubts as it truly is. */
  void read(DrawnGame drawn, long hold) {
    phone.page().evaluate("document.getElementById('announcer').replaceChildren()");
    photograph("From a photo", drawn.scene().handHeld(hold));
    Locator done = phone.find("#announcer").getByText("The photo was read");
    assertThat(done.or(phone.find("[data-doubt]")).first()).isAttached();
    for (Locator doubt : phone.find("[data-doubt]").all()) {
      String piece = drawn.game().cells().get(doubt.getAttribute("data-doubt"));
      phone.tap(
          piece == null ? doubt.getByText("Empty") : doubt.locator("[data-piece='" + piece + "']"));
    }
    assertThat(done).isAttached();
  }

  void choose(Runnable opens, FilePayload file) {
    phone.page().waitForFileChooser(opens).setFiles(file);
  }

  /** The pieces that the screen asks for, by the names of {@link DrawnLesson#CHIPS}. */
  Map<Cell, String> chipsAsShown() {
    assertThat(phone.find(".teach-layout [role=img]")).hasCount(DrawnLesson.CHIPS.size());
    Map<Cell, String> cells = new HashMap<>();
    for (Locator chip : phone.find(".teach-layout [role=img]").all()) {
      cells.put(
          Cell.parse(chip.getAttribute("aria-label").split(":", -1)[0]).orElseThrow(),
          chip.getAttribute("data-piece"));
    }
    return cells;
  }

  /** Drags each circle to its corner, which is given in pixels of the picture. */
  void dragCorners(Quad corners, int width) {
    Locator picture = phone.find(".camera-picture img");
    assertThat(picture).hasJSProperty("naturalWidth", width);
    picture.scrollIntoViewIfNeeded();
    var mouse = phone.page().mouse();
    for (int index = 0; index < 4; index++) {
      phone.find(".camera-corner").nth(index).hover();
      BoundingBox box = picture.boundingBox();
      Point to = corners.scaled(box.width / width).corner(index);
      mouse.down();
      mouse.move(box.x + to.x(), box.y + to.y());
      mouse.up();
    }
  }
}
