package nekohato.follow;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import nekohato.game.Game;
import nekohato.game.Status;
import nekohato.record.GameRecord;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import nekohato.vision.board.scene.Style;

/** A random game as it is played on a drawn table. */
public final class DrawnGame {
  private static final List<String> CATS = List.of("black", "white", "calico");

  private final Style style;
  private final Random random;
  private final boolean loose;
  private final String start;
  private Game game;
  private Map<Cell, String> table = Map.of();

  /** A Neko record needs only its headers: the bases are rolled here. */
  public DrawnGame(String headers, long seed) {
    style = new Style(seed);
    random = new Random(seed);
    game = GameRecord.read(headers).replay().game();
    loose = game.name().equals("doves");
    var record = new StringBuilder(headers);
    while (game.status() == Status.SETUP) {
      String roll = "roll " + random.nextInt(1, 7) + " " + random.nextInt(1, 7);
      game = Explanations.after(game, roll);
      record.append('\n').append(roll);
    }
    start = record.toString();
    setTo(game);
  }

  /** The record before the first move. */
  public String start() {
    return start;
  }

  public Game game() {
    return game;
  }

  public Style style() {
    return style;
  }

  public boolean isLoose() {
    return loose;
  }

  public DrawnLesson lesson() {
    return loose ? DrawnLesson.doves(style) : DrawnLesson.neko(style);
  }

  public Scene scene() {
    return loose ? Scene.doves(style, table) : Scene.neko(style, table);
  }

  /** The table with one more piece, which is no part of the game. */
  public Scene sceneWith(Cell cell, String piece) {
    var cells = new HashMap<>(table);
    cells.put(cell, piece);
    return loose ? Scene.doves(style, cells) : Scene.neko(style, cells);
  }

  public Map<Cell, String> table() {
    return table;
  }

  /** A random move that shows on the table, mostly a road; empty if there is none. */
  public Optional<String> visibleMove() {
    Map<String, List<String>> byType =
        game.legalMoves().stream()
            .filter(move -> !move.contains("yellow"))
            .flatMap(move -> move.contains(" cat ") ? cats(move).stream() : List.of(move).stream())
            .filter(move -> !Explanations.after(game, move).cells().equals(game.cells()))
            .collect(
                groupingBy(
                    move -> loose ? "" : move.split(" ", -1)[1],
                    TreeMap::new,
                    Collectors.toList()));
    if (byType.isEmpty()) {
      return Optional.empty();
    }
    String type =
        byType.containsKey("road") && random.nextInt(10) < 6
            ? "road"
            : pick(new ArrayList<>(byType.keySet()));
    return Optional.of(pick(byType.get(type)));
  }

  public void play(String move) {
    setTo(Explanations.after(game, move));
  }

  /** Doves that did not move stay where they lie, so the field drifts, until it nears the edge. */
  public void setTo(Game next) {
    game = next;
    Map<Cell, String> best = placed(loose ? 2 : 0, loose ? 2 : 0);
    for (int shift = 0; loose && shift < 49; shift++) {
      Map<Cell, String> cells = placed(shift / 7 - 1, shift % 7 - 1);
      boolean inView = cells.keySet().stream().allMatch(it -> Math.max(it.row(), it.column()) <= 7);
      best = inView && unmoved(cells) > unmoved(best) ? cells : best;
    }
    table = best;
  }

  private long unmoved(Map<Cell, String> cells) {
    return cells.entrySet().stream().filter(table.entrySet()::contains).count();
  }

  private Map<Cell, String> placed(int down, int across) {
    Map<Cell, String> cells = new HashMap<>();
    game.cells()
        .forEach(
            (name, piece) -> {
              Cell cell = Cell.parse(name).orElseThrow();
              cells.put(new Cell(cell.row() + down, cell.column() + across), piece);
            });
    return cells;
  }

  /** The move with each cat that the drawn box holds. */
  private static List<String> cats(String move) {
    String place = move.replaceFirst("(.* cat \\S+).*", "$1 ");
    return CATS.stream()
        .flatMap(kind -> List.of(place + kind, place + kind + " red").stream())
        .toList();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
