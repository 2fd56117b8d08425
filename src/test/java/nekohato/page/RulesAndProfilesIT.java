package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class RulesAndProfilesIT extends AtVenue {
  @Test
  void theRulesMarkOurRulingsAndLeadBackToTheTable() {
    try (Phone phone = Phone.at(server.url(), "ja")) {
      for (String game : List.of("neko", "doves")) {
        phone.open("#/rules/" + game + "?table=abc");
        assertThat(phone.find("figure ." + game + "-board").first()).isVisible();
        assertThat(phone.find("section .ruling b").first()).hasText("裁定");
        assertThat(phone.find(".bar a")).hasAttribute("href", "#/t/abc");
      }
    }
  }

  @Test
  void aProfileIsMadeCorrectedPlayedWithAndDeleted() {
    String name = "<b>Ours</b> #2";
    try (Phone phone = Phone.at(server.url()).open("#/profiles")) {
      phone.tap("New profile");
      field(phone, "Name of the profile").fill(name);
      phone.tap("Rows: more");
      field(phone, "The rows that faces 1 to 6 name").fill("2 3 4 5 6 8");
      field(phone, "Dead end").fill("0");
      field(phone, "Straight").fill("１２");
      phone.tap("Add a kind");
      field(phone, "Red frame").fill("1");
      phone.assertAccessible();
      phone.tap("Save");
      phone
          .page()
          .getByRole(AriaRole.TEXTBOX, new Page.GetByRoleOptions().setName("PIN"))
          .fill(LocalServer.PIN);
      phone.tap("Continue");
      assertThat(phone.find("[role=alert]")).containsText("numbers from 1 to 7");
      field(phone, "The rows that faces 1 to 6 name").fill("2 3 4 5 6 7");
      phone.tap("Save");
      assertThat(phone.find(".profile b")).hasText(name);
      phone.assertAccessible();
      phone.screenshot("profiles");

      phone.tap("Edit " + name);
      assertThat(field(phone, "Straight")).hasValue("12");
      field(phone, "God").fill("2");
      phone.tap("Save");
      assertThat(phone.find(".profile")).hasCount(1);
      Assertions.assertThat(server.get("/api/profiles").json().at("/profiles/0/text").asText())
          .isEqualTo(
              """
              box-name: "<b>Ours</b> #2"
              box-size: 7x6
              box-dice-rows: 2 3 4 5 6 7
              box-roads: N 0, NS 12, NE, NES, NESW
              box-cats: black, black red 1
              box-cans: black, black yellow
              box-gods: 2
              """);

      phone.open("#/new/neko");
      phone.tap(phone.find(".start-rules summary"));
      field(phone, "Box profile").selectOption(name);
      phone.tap(phone.find("button[type=submit]"));
      assertThat(phone.cell("7-6")).isVisible();

      phone.open("#/profiles");
      phone.tap("Delete " + name);
      phone.tap("Delete");
      assertThat(phone.find(".profile")).hasCount(0);
    }
  }

  private static Locator field(Phone phone, String label) {
    return phone.page().getByLabel(label, new Page.GetByLabelOptions().setExact(true));
  }
}
