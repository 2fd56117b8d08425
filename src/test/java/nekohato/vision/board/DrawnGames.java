package nekohato.vision.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.PieceNames;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;

/** Random positions and light for drawn scenes. */
public final class DrawnGames {
  private DrawnGames() {}

  /** That many chips, anywhere on the board. */
  public static Map<Cell, String> neko(Random random, int chips) {
    Map<Cell, String> cells = new TreeMap<>();
    while (cells.size() < chips) {
      int kinds = random.nextBoolean() ? 5 : DrawnLesson.CHIPS.size();
      cells.put(
          new Cell(1 + random.nextInt(6), 1 + random.nextInt(6)),
          PieceNames.turned(DrawnLesson.CHIPS.get(random.nextInt(kinds)), random.nextInt(4)));
    }
    return cells;
  }

  /** That many touching cards, within rows and columns 2 to 5. */
  public static Map<Cell, String> doves(Random random, int count) {
    List<String> cards = new ArrayList<>(DrawnLesson.CARDS);
    Collections.shuffle(cards, random);
    Map<Cell, String> cells = new TreeMap<>();
    while (cells.size() < count) {
      var cell = new Cell(2 + random.nextInt(4), 2 + random.nextInt(4));
      if (cells.isEmpty() || cells.keySet().stream().anyMatch(other -> touch(cell, other))) {
        cells.putIfAbsent(cell, cards.get(cells.size()));
      }
    }
    return cells;
  }

  /** The same cards, counted from the top-most row and the left-most column. */
  public static Map<Cell, String> fromCorner(Map<Cell, String> cells) {
    int above = cells.keySet().stream().mapToInt(Cell::row).min().orElseThrow() - 1;
    int before = cells.keySet().stream().mapToInt(Cell::column).min().orElseThrow() - 1;
    Map<Cell, String> moved = new TreeMap<>();
    cells.forEach(
        (cell, name) -> moved.put(new Cell(cell.row() - above, cell.column() - before), name));
    return moved;
  }

  /** A lamp, a shadow, a sheen and a nudge, each in one scene of three. */
  public static Scene disturbed(Scene scene, Random random) {
    if (random.nextInt(3) == 0) {
      scene.lamp();
    }
    if (random.nextInt(3) == 0) {
      scene.shadow(random.nextLong());
    }
    if (random.nextInt(3) == 0) {
      scene.glare(
          new Cell(1 + random.nextInt(6), 1 + random.nextInt(6)), random.nextDouble(0.1, 0.4));
    }
    if (random.nextInt(3) == 0) {
      scene.nudged(random.nextLong());
    }
    return scene.noise(random.nextLong());
  }

  private static boolean touch(Cell a, Cell b) {
    return Math.abs(a.row() - b.row()) <= 1 && Math.abs(a.column() - b.column()) <= 1;
  }
}
