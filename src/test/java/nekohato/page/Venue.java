package nekohato.page;

import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import java.util.List;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import nekohato.web.analysis.AnalysisRoutes;
import nekohato.web.archive.ArchiveRoutes;
import nekohato.web.archive.ImportRoutes;
import nekohato.web.archive.ProfileRoutes;
import nekohato.web.infer.InferRoutes;
import nekohato.web.view.GameRoutes;

/** A server with what the screens around a table ask of it, and a game to find there. */
final class Venue {
  /** Aki, to play, is one road from the sweet on 1-1. */
  static final String NEKO =
      """
      game: neko
      players: Aki, Ben, さくら

      roll 1 3
      roll 4 4
      roll 6 3
      """;

  static final String DOVES = "game: doves\nplayers: Aki, 민준\n";

  private Venue() {}

  static LocalServer open(Path data) {
    return new LocalServer(
        data,
        api ->
            List.of(
                new ArchiveRoutes(api),
                new ProfileRoutes(api),
                new AnalysisRoutes(api),
                new ImportRoutes(api),
                new GameRoutes(),
                new InferRoutes(api)));
  }

  static String recordOf(NekoCase game) {
    return game.setUp() + "\n" + String.join("\n", game.actions()) + "\n";
  }

  /** The table that a phone has open. */
  static String pathOn(Phone phone) {
    phone.find(".table[data-ready=true]").waitFor();
    return "/api/tables/" + phone.page().url().replaceAll(".*/", "");
  }

  static void enterPin(Phone phone, String pin) {
    Locator field = phone.find("dialog input[inputmode=numeric]");
    field.fill(pin);
    field.press("Enter");
  }
}
