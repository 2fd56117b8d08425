package nekohato.vision.board.scene;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.lesson.PieceNames;

/**
 * A drawn picture of a game. A piece lies the same crooked way for as long as it stays on its cell.
 * Unless told otherwise, the camera is the style's fixed one. Each option changes this scene.
 */
public final class Scene {
  /** Half the width of the table that is drawn, in cells, around the middle of the grid. */
  private static final double REACH = 5.5;

  private final Style style;
  private final Map<Cell, String> cells;
  private final boolean loose;
  private final Camera camera;
  private final List<Consumer<Graphics2D>> obstacles = new ArrayList<>();
  private double pitch = 1;
  private double crookedness;
  private boolean tidy;

  private Scene(Style style, Map<Cell, String> cells, boolean loose) {
    this.style = style;
    this.cells = new TreeMap<>(cells);
    this.loose = loose;
    camera = new Camera(style.random("camera"), loose);
    crookedness = loose ? 15 : 7;
  }

  /** A 6 x 6 board. Each of the four {@code sweet}s has its own art, and a cat lies on a road. */
  public static Scene neko(Style style, Map<Cell, String> cells) {
    return new Scene(style, cells, false);
  }

  /** Cards by their letters on a bare table. Rows and columns from 0 to 7 are in view. */
  public static Scene doves(Style style, Map<Cell, String> cells) {
    Scene scene = new Scene(style, cells, true);
    scene.pitch = style.random("gaps").nextDouble(1.15, 1.3);
    return scene;
  }

  /** The default is 1280 x 960. */
  public Scene size(int width, int height) {
    camera.size(width, height);
    return this;
  }

  /** From a phone: another angle, distance and light, and for a board any side. */
  public Scene handHeld(long seed) {
    camera.handHeld(style.random("held", seed));
    return this;
  }

  /** The board or camera has been pushed by up to half a cell and a few degrees. */
  public Scene nudged(long seed) {
    camera.nudge(style.random("nudge", seed));
    return this;
  }

  /** A warm lamp at one side. */
  public Scene lamp() {
    camera.lamp();
    return this;
  }

  /** Out of focus, by a radius in pixels. */
  public Scene blurred(int radius) {
    camera.blur(radius);
    return this;
  }

  /** The sensor's noise, by which two frames of one scene differ. */
  public Scene noise(long seed) {
    camera.noise(seed);
    return this;
  }

  /** A soft shadow over a part of the table. */
  public Scene shadow(long seed) {
    camera.shadow(style.random("shadow", seed));
    return this;
  }

  /** A reflection on a cell: 0.3 is a sheen, and 1 or more burns its middle out. */
  public Scene glare(Cell cell, double strength) {
    camera.glare(centre(cell), strength);
    return this;
  }

  /** A hand over this cell, with its arm over those between it and the nearest edge. */
  public Scene hand(Cell cell) {
    obstacles.add(g -> Obstacles.hand(g, centre(cell), style.random("hand", cell.toString())));
    return this;
  }

  /** A mug on this cell, which covers parts of its neighbours too. */
  public Scene mug(Cell cell) {
    obstacles.add(g -> Obstacles.mug(g, centre(cell), style.random("mug")));
    return this;
  }

  /** Pieces laid with care, as for a lesson. */
  Scene tidy() {
    tidy = true;
    crookedness = 3;
    pitch = loose ? 1.08 : 1;
    return this;
  }

  /** Where the board's corners are in the picture. */
  public Quad corners() {
    return outline(new Cell(1, 1), Style.SIDE, Style.SIDE);
  }

  /** Where a block of cells is in the picture. */
  public Quad outline(Cell first, int rows, int columns) {
    Point centre = centre(first);
    return camera
        .view()
        .apply(
            Quad.rectangle(
                centre.x() - pitch / 2, centre.y() - pitch / 2, columns * pitch, rows * pitch));
  }

  public BufferedImage draw() {
    double scale = camera.pixelsPerCell();
    int side = (int) (2 * REACH * scale);
    var table = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = table.createGraphics();
    g.scale(scale, scale);
    g.translate(REACH, REACH);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    style.table(g, REACH + 1);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    if (!loose) {
      var board = (Graphics2D) g.create();
      board.translate(-Style.SIDE / 2.0, -Style.SIDE / 2.0);
      style.board(board);
    }
    int sweets = 0;
    for (Map.Entry<Cell, String> entry : cells.entrySet()) {
      String name = entry.getValue();
      if (name.startsWith("cat ") && !tidy) {
        piece(g, entry.getKey(), "road NS");
      }
      piece(g, entry.getKey(), name.equals("sweet") ? "sweet " + sweets++ % 4 : name);
    }
    obstacles.forEach(obstacle -> obstacle.accept((Graphics2D) g.create()));
    return camera.photograph(table, Homography.scaling(scale, REACH * scale, REACH * scale));
  }

  private void piece(Graphics2D table, Cell cell, String name) {
    var random = style.random(cell.toString(), name, tidy);
    String art = PieceNames.unturned(name);
    int quarters = loose ? (Character.isUpperCase(name.charAt(0)) ? 0 : 2) : random.nextInt(4);
    while (!PieceNames.turned(art, quarters).equals(PieceNames.turned(name, 0))) {
      quarters++;
    }
    double slip = tidy ? 0.03 : 0.07;
    double size = loose ? 1 : style.chipSize();
    var g = (Graphics2D) table.create();
    g.translate(
        centre(cell).x() + random.nextDouble(-slip, slip),
        centre(cell).y() + random.nextDouble(-slip, slip));
    g.rotate(Math.toRadians(90 * quarters + random.nextDouble(-crookedness, crookedness)));
    g.scale(size, size);
    g.setColor(new Color(0, 0, 0, 50));
    g.fill(new Rectangle2D.Double(-0.51, -0.51, 1.03, 1.03));
    style.piece(g, art);
  }

  private Point centre(Cell cell) {
    return new Point((cell.column() - 3.5) * pitch, (cell.row() - 3.5) * pitch);
  }
}
