package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.util.List;
import nekohato.testing.Client;
import nekohato.testing.Phone;
import nekohato.testing.Shared;

/** A whole game from the reference cases, with the report that it must end in. */
record NekoCase(String headers, List<String> rolls, List<String> actions, JsonNode expected) {
  static List<NekoCase> all() {
    return Shared.lines("neko-games.jsonl").stream()
        .map(Client::parse)
        .filter(line -> line.at("/expect/status").asText().equals("finished"))
        .filter(line -> line.at("/expect/refused").isNull())
        .map(NekoCase::of)
        .toList();
  }

  private static NekoCase of(JsonNode line) {
    String[] parts = line.get("record").asText().split("\n\n", 2);
    return new NekoCase(
        parts[0] + "\n\n",
        parts[1].lines().filter(move -> move.startsWith("roll")).toList(),
        parts[1].lines().filter(move -> !move.startsWith("roll")).toList(),
        line.get("expect"));
  }

  /** The record up to the first turn. */
  String setUp() {
    return headers + String.join("\n", rolls);
  }

  void assertResultOn(Phone phone) {
    for (JsonNode player : expected.get("players")) {
      Locator row = phone.find(".result [data-seat='%s'] > tr".formatted(text(player, "seat")));
      assertThat(row.first().locator("td"))
          .hasText(
              new String[] {
                item(player, "sweets", 20), item(player, "cats", 10), text(player, "score")
              });
    }
    assertThat(phone.find(".result .winner .seat-mark"))
        .hasText(
            expected.get("winners").valueStream().map(JsonNode::asText).toArray(String[]::new));
  }

  private static String item(JsonNode player, String field, int each) {
    return text(player, field) + "+" + player.get(field).asInt() * each;
  }

  private static String text(JsonNode node, String field) {
    return node.get(field).asText();
  }
}
