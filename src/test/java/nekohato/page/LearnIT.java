package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import nekohato.testing.Phone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnIT extends AtVenue {
  private static final int WORDS_BEFORE_THE_FIRST_MOVE = 100;
  private static final Pattern WORD = Pattern.compile("\\S*\\p{L}\\S*");
  private static final Pattern PDF_PAGE = Pattern.compile("/Type\\s*/Page\\b");

  @ParameterizedTest
  @CsvSource({
    "neko,  ねこかん,  5-5, 1-2 1-4 1-2 2-2 4-6",
    "doves, ハジケハト, N1E1, E1 W1 S2E1 S2E1 N1 N2E1 N3E2"
  })
  void theFirstMoveComesSoonAndTheRealRulesJudgeEveryLesson(
      String game, String japanese, String illegal, String solutions) {
    try (Phone phone = Phone.at(server.url()).resize(390, 720).open("#/")) {
      phone.tap(phone.find("[href='#/learn/" + game + "']"));
      assertThat(phone.find(".learn-box")).containsText(japanese);
      assertThat(phone.find(".learn")).containsText("Bring a die");
      long words = 0;
      for (int step = 0; step < 2; step++) {
        words += wordsOn(phone, step);
        phone.tap("Next");
      }
      phone.find(".tappable").waitFor();
      assertThat(words + wordsOn(phone, 2)).isBetween(30L, (long) WORDS_BEFORE_THE_FIRST_MOVE);

      phone.tap(phone.cell(illegal));
      assertThat(phone.find("[data-outcome=refused] .notice")).hasText(Pattern.compile(".{20}"));
      assertThat(phone.find("[data-outcome=refused]")).isInViewport();
      int step = 2;
      for (String cell : solutions.split(" ", -1)) {
        phone.tap(phone.find(".learn[data-step='" + step + "'] [data-cell='" + cell + "']"));
        phone.find("[data-outcome=solved]").waitFor();
        phone.screenshot("learn-" + game + "-" + step++);
        phone.tap("Next");
      }
      phone.tap("Play a game");
      assertThat(phone.button("Start the game")).isVisible();
    }
  }

  @Test
  void aPlayerAidPrintsOnOnePageInEveryLanguage() {
    try (Phone phone = Phone.at(server.url()).open("#/").dark(true)) {
      for (String game : List.of("neko", "doves")) {
        phone.open("#/aid/" + game).find(".learn-aid ." + game + "-board").waitFor();
        for (String language : List.of("en", "ja", "ko")) {
          phone.speak(language);
          // US Letter is the shorter of the two usual sheets.
          var sheet = new Page.PdfOptions().setFormat("Letter");
          sheet.setPath(Path.of("target", "screenshots", "aid-" + game + "-" + language + ".pdf"));
          String pdf = new String(phone.page().pdf(sheet), ISO_8859_1);
          assertThat(PDF_PAGE.matcher(pdf).results()).as("%s in %s", game, language).hasSize(1);
        }
      }
    }
  }

  private static long wordsOn(Phone phone, int step) {
    phone.find(".learn[data-step='" + step + "']").waitFor();
    phone.screenshot("learn-words-" + step);
    return WORD.matcher(phone.find("#app").innerText()).results().count();
  }
}
