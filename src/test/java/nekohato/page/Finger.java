package nekohato.page;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import nekohato.testing.Phone;

/**
 * Copies roads as a person would: it runs on through sweets and bases, never goes over the same
 * piece twice, lifts wherever the road that it follows ends, and is up to a tenth of a cell off at
 * every turn.
 */
final class Finger {
  private static final double SHAKE = 0.1;
  private static final String DRAW =
      """
      async (grid, paths) => {
        for (const path of paths) {
          for (const [index, [x, y]] of [...path, path.at(-1)].entries()) {
            const { left, top, width, height } = grid.getBoundingClientRect();
            const type = index === 0 ? "down" : index < path.length ? "move" : "up";
            const at = { clientX: left + x * width, clientY: top + y * height };
            grid.dispatchEvent(
              new PointerEvent(`pointer${type}`, { ...at, bubbles: true, isPrimary: true }));
          }
          await new Promise(requestAnimationFrame);
        }
      }""";

  /** In half cells from the top left corner: a cell's middle, or the middle of a side. */
  record Node(int x, int y) {}

  private final Phone phone;
  private final Random shake = new Random(1);

  Finger(Phone phone) {
    this.phone = phone;
  }

  /** The strokes that draw the roads among these cells of a board. */
  static List<List<Node>> strokesFor(JsonNode cells) {
    var undrawn = new LinkedHashMap<Node, List<Node>>();
    var crossroads = new ArrayList<Node>();
    for (JsonNode cell : cells) {
      String[] place = cell.get("cell").asText().split("-", -1);
      var middle = new Node(2 * Integer.parseInt(place[1]) - 1, 2 * Integer.parseInt(place[0]) - 1);
      cell.path("road").asText().chars().forEach(end -> link(undrawn, middle, sideOf(middle, end)));
      if (!cell.has("road")) {
        crossroads.add(middle);
      }
    }
    for (Node middle : crossroads) {
      "NESW"
          .chars()
          .mapToObj(end -> sideOf(middle, end))
          .filter(undrawn::containsKey)
          .forEach(side -> link(undrawn, middle, side));
    }
    var strokes = new ArrayList<List<Node>>();
    while (!undrawn.isEmpty()) {
      Node looseEnd =
          Collections.max(undrawn.keySet(), Comparator.comparing(at -> undrawn.get(at).size() % 2));
      strokes.add(follow(looseEnd, undrawn));
      undrawn.values().removeIf(List::isEmpty);
    }
    return strokes;
  }

  private static void link(Map<Node, List<Node>> links, Node one, Node other) {
    links.computeIfAbsent(one, key -> new ArrayList<>()).add(other);
    links.computeIfAbsent(other, key -> new ArrayList<>()).add(one);
  }

  private static Node sideOf(Node middle, int end) {
    return switch (end) {
      case 'N' -> new Node(middle.x, middle.y - 1);
      case 'E' -> new Node(middle.x + 1, middle.y);
      case 'S' -> new Node(middle.x, middle.y + 1);
      default -> new Node(middle.x - 1, middle.y);
    };
  }

  private static List<Node> follow(Node start, Map<Node, List<Node>> undrawn) {
    var stroke = new ArrayList<>(List.of(start));
    for (Node at = start; !undrawn.get(at).isEmpty(); ) {
      Node next = undrawn.get(at).remove(0);
      undrawn.get(next).remove(at);
      stroke.add(next);
      at = next;
    }
    return stroke;
  }

  /**
   * On a board of six cells by six. The events are made in the page: under load, Chromium takes a
   * slow touch for a long press.
   */
  void draw(List<List<Node>> strokes) {
    var paths =
        strokes.stream()
            .map(stroke -> stroke.stream().map(at -> List.of(shaken(at.x), shaken(at.y))).toList())
            .toList();
    phone.find(".editor-canvas .grid").evaluate(DRAW, paths);
  }

  private double shaken(int halfCells) {
    return (halfCells / 2.0 + shake.nextDouble(-SHAKE, SHAKE)) / 6;
  }
}
