package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import nekohato.testing.Phone;
import nekohato.testing.Pty;
import nekohato.testing.Service;
import nekohato.testing.Shared;
import nekohato.testing.Tapper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The main job from the start page to the result: a phone, the packaged service, a serial die. */
class WholeGamesIT {
  private static Pty die;
  private static Service service;

  @BeforeAll
  static void start(@TempDir Path folder) {
    die = Pty.plugged(folder.resolve("die"));
    service = Service.start(folder.resolve("data"), "--serial", die.path());
  }

  @AfterAll
  static void stop() {
    service.close();
    die.close();
  }

  @Test
  void nekoFromSerialDiceToTheScoreThroughAnIllegalTryAndAPowerCut() {
    NekoCase game = NekoCase.all().get(0);
    List<String> actions = game.actions();
    int middle = actions.size() / 2;
    try (Phone phone = Phone.at(service.url())) {
      var tapper = new Tapper(phone);
      phone.open("").tap("Play: Dot Neko & Sweets");
      new SetUpForm(phone).fillIn(game.headers());
      phone.tap("Start the game");

      throwSerialDice(phone, game.rolls());
      assertThat(phone.find(".prompts")).containsText("Deal 5 chips to each player");
      phone.screenshot("neko-dealt");

      phone.tap(phone.cell("3-4"));
      assertThat(phone.find("[data-reason=not-connected]")).containsText("meets your road");
      phone.tap("Something else…");
      phone.tap(phone.find("[data-move='1P road 3-4 NS']"));
      assertThat(phone.button("Let it stand")).isVisible();
      assertThat(phone.find(".fault[data-cell='3-4']")).isVisible();
      phone.screenshot("neko-refused");
      tapper.play(actions.subList(0, middle));

      service.kill();
      assertThat(phone.find("[data-testid=connection]")).isVisible();
      service.restart();
      tapper.play(actions.subList(middle, actions.size()));

      game.assertResultOn(phone);
      phone.screenshot("neko-result");
    }
  }

  @Test
  void dovesToItsEnclosure() {
    List<String> game =
        Shared.rows("doves-games.tsv").stream()
            .filter(row -> row.get(1).contains(" -") && row.get(3).equals("green"))
            .filter(row -> row.get(1).split(" ", -1).length % 2 == 1)
            .min(Comparator.comparing(row -> row.get(1).length()))
            .orElseThrow();
    try (Phone phone = Phone.at(service.url())) {
      phone.open("").tap("Play: Tokyo Doves");
      phone.page().getByLabel("Name of Red").fill("Aki");
      phone.page().getByLabel("Name of Green").fill("민준");
      phone.tap(phone.find(".start-rules summary"));
      phone.tap(phone.find("label:has(> :text-is('Allowed'))"));
      phone.tap("Start the game");

      phone.find(".table").waitFor();
      assertThat(phone.page().evaluate("isSecureContext || 'wakeLock' in navigator"))
          .isEqualTo(false);
      phone.page().waitForFunction("() => document.querySelector('video')?.videoWidth > 0");
      assertThat(phone.find("video")).hasJSProperty("paused", false);

      new Tapper(phone).play(game.get(1).split(" ", -1));

      assertThat(phone.find(".table-banner h2")).hasText("Aki wins!");
      assertThat(phone.find(".prompts")).containsText("enclosed on all four sides");
      String id = phone.page().url().replaceAll(".*/", "");
      JsonNode state = service.get("/api/tables/" + id).json();
      assertThat(state.get("position").asText()).isEqualTo(game.get(2));
      phone.screenshot("doves-enclosed");
    }
  }

  /** The last roll comes from one die thrown twice, and the others from two dice on a line. */
  private static void throwSerialDice(Phone phone, List<String> rolls) {
    die.awaitReadBy(service);
    phone.find(".table[data-status=setup]").waitFor();
    for (int i = 0; i < rolls.size(); i++) {
      String[] faces = rolls.get(i).substring("roll ".length()).split(" ", -1);
      String revision = phone.find(".table").getAttribute("data-revision");
      if (i == rolls.size() - 1) {
        die.println(faces[0]);
        assertThat(phone.find("[data-testid=first-face]")).isVisible();
        phone.screenshot("neko-first-face");
        die.println(faces[1]);
      } else {
        die.println(String.join(" ", faces));
      }
      assertThat(phone.find(".table")).not().hasAttribute("data-revision", revision);
    }
  }
}
