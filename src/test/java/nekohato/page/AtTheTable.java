package nekohato.page;

import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import java.util.List;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import nekohato.testing.Tapper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One phone that goes from table to table, a new one for each test. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AtTheTable {
  LocalServer server;
  Phone phone;
  Tapper tapper;
  Created table;

  @BeforeAll
  void start(@TempDir Path data) {
    server = Venue.open(data);
    phone = Phone.at(server.url());
    tapper = new Tapper(phone);
  }

  @AfterAll
  void stop() {
    try {
      phone.close();
    } finally {
      server.close();
    }
  }

  /** With the link for all seats. */
  void sitDownAt(String record) {
    table = server.create(record);
    phone.join(table.id(), table.playerToken());
  }

  void refereeAt(String record) {
    table = server.create(record);
    phone.join(table.id(), table.refereeToken());
  }

  /** Taps a button that changes the table, and waits until the service has taken the change. */
  void change(Locator button) {
    String revision = phone.find(".table[data-ready=true]").getAttribute("data-revision");
    phone.tap(button);
    phone.find(".table[data-ready=true]:not([data-revision='" + revision + "'])").waitFor();
  }

  Locator inDialog(String selector) {
    return phone.find("dialog " + selector);
  }

  String lastMove() {
    return server.state(table).get("lastMove").asText();
  }

  List<String> cellsMarked(String mark) {
    return values(phone.find(".cell." + mark), "data-cell");
  }

  static List<String> values(Locator found, String attribute) {
    found.first().waitFor();
    return found.all().stream().map(one -> one.getAttribute(attribute)).toList();
  }
}
