package nekohato.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.Map;
import nekohato.testing.Client.Created;
import nekohato.testing.Phone;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The second tap always falls after the first has changed the screen, which is the worst case. */
class DoubleTapIT extends AtVenue {
  private static Phone phone;

  @BeforeAll
  static void takePhone() {
    phone = Phone.at(server.url()).resize(390, 720).open("#/");
  }

  @AfterAll
  static void closePhone() {
    phone.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 400})
  void aDoubleTapIsOneTap(int millis) {
    Created neko = server.create("game: neko\nplayers: Aki, Ben, Cy\nroll 1 3");
    phone.join(neko.id(), neko.refereeToken());
    phone.tap(phone.find(".faces [aria-label='4']"));
    doubleTap(phone.find(".faces [aria-label='3']"), millis, nextRevision(neko));
    doubleTap(phone.button("Roll for me"), millis, nextRevision(neko));

    neko = server.create(Venue.NEKO);
    phone.join(neko.id(), neko.refereeToken());
    doubleTap(phone.cell("1-2"), millis, "[data-move='1P road 1-2 EW']");
    doubleTap(phone.find("[data-move='1P road 1-2 EW']"), millis, nextRevision(neko));
    doubleTap(phone.find(".news .trade"), millis, "[data-move='2P trade 1P']");
    doubleTap(phone.button("Invite"), millis, "dialog .share");
    doubleTap(phone.find("dialog").getByLabel("Close"), millis, "body:not(:has(dialog))");

    Created doves = server.create(Venue.DOVES + "+AE1");
    server.change(doves, "options", Map.of("options", Map.of("opponent", "gentle"))).expect(200);
    phone.join(doves.id(), doves.refereeToken()).find(".analysis-opponent[data-move]").waitFor();
    doubleTap(phone.button("I have made it"), millis, nextRevision(doves));

    doubleTap(phone.open("#/").find("[href='#/new/neko']"), millis, ".start-players");
    doubleTap(phone.button("Start the game"), millis, ".dice-pad");
    doubleTap(phone.open("#/learn/neko").button("Next"), millis, ".learn[data-step='1']");
    doubleTap(phone.open("#/history").button("Delete the game").first(), millis, "dialog");
    phone.tap("Cancel");
  }

  @Test
  void aQuickTapElsewhereOrOnAControlThatRepeatsIsTaken() {
    Created neko = server.create("game: neko\nplayers: Aki, Ben\nroll 1 3");
    phone.join(neko.id(), neko.refereeToken());
    phone.doubleTap(
        phone.find(".faces [aria-label='4']"), 100, () -> await(".dice-pad .button .die"));
    await("[data-status=playing][data-ready=true] [data-cell='4-4'][data-holds='2P']");

    phone.tap(phone.cell("1-2"));
    phone.nextTapAfter(100);
    phone.tap(phone.find("[data-move='1P road 1-2 EW']"));
    await(".table[data-ready=true] [data-cell='1-2'].filled");

    phone.open("#/history/" + neko.id());
    phone.doubleTap(phone.button("Previous"), 100, () -> await("[data-step='2']"));
    await("[data-step='1']");
  }

  @Test
  void aControlThatHasJustChangedByItselfTakesNoTap() {
    Locator swap = phone.open("#/new/doves").find(".start-players .button");
    swap.waitFor();
    // The page's clock stands still, long after the last input, so the change is "just now".
    phone
        .page()
        .evaluate(
            """
            async () => {
              const frame = () => new Promise(requestAnimationFrame);
              await frame().then(frame);
              const now = (tapClock.now = Math.max(tapClock.now, performance.now()) + 60000);
              performance.now = () => now;
              document.querySelector(".start-players .button").append(" and more");
              await frame().then(frame);
            }
            """);
    int before = clicks();

    phone.nextTapAfter(100);
    phone.tap(swap);
    assertThat(clicks()).isEqualTo(before);
    phone.nextTapAfter(300);
    phone.tap(swap);
    assertThat(clicks()).isEqualTo(before + 1);
    phone.page().reload();
  }

  /** Exactly one of the two taps reaches the page. */
  private static void doubleTap(Locator target, int millis, String firstEffect) {
    int before = clicks();
    phone.doubleTap(target, millis, () -> await(firstEffect));
    assertThat(clicks()).as("clicks of a double tap on %s", target).isEqualTo(before + 1);
  }

  /** The clicks that have got past the guard, once every tap so far has arrived. */
  private static int clicks() {
    phone.page().waitForFunction("tapClock.presses === tapClock.clicks");
    return (int) phone.page().evaluate("tapClock.taken");
  }

  private static String nextRevision(Created table) {
    long now = server.state(table).get("revision").asLong();
    return ".table[data-ready=true][data-revision='" + (now + 1) + "']";
  }

  private static void await(String selector) {
    phone.find(selector).first().waitFor();
  }
}
