package nekohato.page;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.Map;
import nekohato.testing.Phone;

/** The set-up screen, in English. */
record SetUpForm(Phone phone) {
  private static final Map<String, String> NUMBERS =
      Map.of(
          "discarded", "How many",
          "chips", "Chips in the game",
          "sweet-count", "Sweets");
  private static final Map<String, String> CHOICES =
      Map.of(
          "touching", "A base beside a sweet or a base",
          "edition", "Edition",
          "sweets", "Where the sweets go",
          "last-chip", "A last chip must be played",
          "ending", "The game ends");
  private static final Map<String, String> CHIPS =
      Map.of("road", "Starry sky", "cat", "Cat", "can", "Can", "god", "God", "wizard", "Wizard");

  /** Sets a Neko game up as these headers of a record would, but by default with no count. */
  void fillIn(String headers) {
    if (headers.lines().anyMatch(line -> !line.matches("|(game|players): .*"))) {
      phone.tap(phone.find(".start-rules summary"));
    }
    for (String line : headers.strip().lines().toList()) {
      String[] header = line.split(": ", 2);
      if (header[0].equals("players")) {
        name(header[1].split(", ", -1));
      } else if (header[0].equals("without")) {
        for (String type : header[1].split(" ", -1)) {
          phone.tap(CHIPS.get(type));
        }
      } else if (line.equals("discarded: unknown")) {
        choose("Chips discarded unseen", "unknown");
      } else if (NUMBERS.containsKey(header[0])) {
        if (header[0].equals("discarded")) {
          choose("Chips discarded unseen", "number");
        }
        Locator field = named(AriaRole.SPINBUTTON, NUMBERS.get(header[0]));
        field.fill(header[1]);
        field.blur();
      } else if (!header[0].equals("game")) {
        choose(CHOICES.get(header[0]), header[1]);
      }
    }
  }

  private void choose(String question, String value) {
    phone.tap(named(AriaRole.GROUP, question).locator("[value='" + value + "']"));
  }

  private void name(String[] players) {
    for (int seat = 1; seat <= players.length; seat++) {
      if (seat > 2) {
        phone.tap("Add a player");
      }
      phone.page().getByLabel("Name of " + seat + "P").fill(players[seat - 1]);
    }
  }

  private Locator named(AriaRole role, String name) {
    return phone.page().getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }
}
