package nekohato.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import nekohato.testing.Phone;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Copies the final boards of four-player reference games, and counts the gestures. */
class ScoreOnlyIT extends AtVenue {
  private static final int MOST_GESTURES = 45;
  private static final List<String> CORNERS = List.of("1-1", "1-6", "6-1", "6-6");

  /** A game, and its last state as the service shows it. */
  record Board(NekoCase game, JsonNode state) {
    JsonNode cells() {
      return state.at("/board/cells");
    }

    List<String> cellsWith(String field) {
      return cells()
          .valueStream()
          .filter(cell -> cell.has(field))
          .map(cell -> cell.get("cell").asText())
          .toList();
    }

    int effort() {
      return Finger.strokesFor(cells()).size()
          + cellsWith("cat").size()
          + (int) cellsWith("sweet").stream().filter(cell -> !CORNERS.contains(cell)).count();
    }

    @Override
    public String toString() {
      return cellsWith("road").size() + " roads, decided by " + state.get("decidedBy").asText();
    }
  }

  /**
   * The hardest board that points decide and the hardest tie; -Dnekohato.allBoards=true for all.
   */
  static Stream<Board> boards() {
    var ways = new HashSet<Boolean>();
    return NekoCase.all().stream()
        .filter(game -> game.expected().get("players").size() == 4)
        .map(game -> new Board(game, server.post("/api/check", Venue.recordOf(game)).json()))
        .sorted(Comparator.comparing(Board::effort).reversed())
        .filter(
            board ->
                ways.add(board.state().get("decidedBy").asText().equals("score"))
                    || Boolean.getBoolean("nekohato.allBoards"));
  }

  @ParameterizedTest
  @MethodSource("boards")
  void aBoardIsCopiedExactlyInFewGestures(Board board) {
    try (Phone phone = Phone.at(server.url())) {
      phone.open("#/score/neko");
      List<List<Finger.Node>> strokes = Finger.strokesFor(board.cells());
      board.state().get("players").forEach(it -> phone.tap(phone.cell(it.get("base").asText())));
      placeSweets(phone, board);
      new Finger(phone).draw(strokes);
      tapWith(phone, "cat", board.cellsWith("cat"));
      board.state().get("players").forEach(player -> count(phone, ".editor", player, "cats"));
      if (board.state().at("/rules/touching").asText().equals("apart")) {
        phone.tap(phone.find(".editor-rules summary"));
        phone.tap(phone.find("[value=apart]"));
      }
      phone.tap("Score it");
      breakTies(phone, board);

      board.game().assertResultOn(phone);
      int gestures = phone.taps() + strokes.size();
      System.out.printf("%s: %d gestures%n", board, gestures);
      assertThat(gestures).isLessThanOrEqualTo(MOST_GESTURES);
      assertThat(phone.find(".paths [data-seat]"))
          .hasCount(
              board
                  .state()
                  .get("players")
                  .valueStream()
                  .mapToInt(it -> it.get("sweets").asInt())
                  .sum());

      phone.tap("Keep in the history");
      JsonNode kept = server.get(Venue.pathOn(phone)).json();
      assertThat(withoutKinds(kept)).isEqualTo(withoutKinds(board.state()));
      assertThat(kept.get("decidedBy")).isEqualTo(board.state().get("decidedBy"));
    }
  }

  private static void placeSweets(Phone phone, Board board) {
    var sweets = new ArrayList<>(board.cellsWith("sweet"));
    if (sweets.containsAll(CORNERS)) {
      sweets.removeAll(CORNERS);
      tapWith(phone, "sweet", sweets);
    } else {
      phone.tap(phone.find(".editor-tools [value=sweet]"));
      phone.tap("Take the sweets off the corners");
      sweets.forEach(cell -> phone.tap(phone.cell(cell)));
    }
  }

  private static void tapWith(Phone phone, String tool, List<String> cells) {
    if (!cells.isEmpty()) {
      phone.tap(phone.find(".editor-tools [value=" + tool + "]"));
      cells.forEach(cell -> phone.tap(phone.cell(cell)));
    }
  }

  /** Taps the place for the count, or the last one on show until that place appears. */
  private static void count(Phone phone, String within, JsonNode player, String field) {
    Locator slots =
        phone.find("%s li[data-seat='%s'] button".formatted(within, player.get("seat").asText()));
    int wanted = player.get(field).asInt();
    for (int shown = 0; shown < wanted; ) {
      slots.nth(shown).waitFor();
      shown = Math.min(wanted, slots.count());
      phone.tap(slots.nth(shown - 1));
    }
  }

  /** A question that is not expected here keeps the result away, and so fails the test. */
  private static void breakTies(Phone phone, Board board) {
    List<JsonNode> level = best(board.state().get("players").valueStream().toList(), "score");
    for (String mark : List.of("redCats", "yellowCans")) {
      if (level.size() > 1 && level.stream().anyMatch(player -> player.get("cats").asInt() > 0)) {
        phone.find("[data-mark=" + mark.replace("Ca", "-ca") + "]").waitFor();
        level.forEach(player -> count(phone, "dialog", player, mark));
        phone.tap("Continue");
      }
      level = best(level, mark);
    }
  }

  private static List<JsonNode> best(List<JsonNode> players, String field) {
    int most = players.stream().mapToInt(it -> it.get(field).asInt()).max().orElseThrow();
    return players.stream().filter(it -> it.get(field).asInt() == most).toList();
  }

  private static String withoutKinds(JsonNode state) {
    return state.get("board").toString().replaceAll("\"cat\":\\{[^}]*}", "cat");
  }
}
