package nekohato.vision.board;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import nekohato.game.UnreadableException;
import nekohato.vision.board.cells.Naming;
import nekohato.vision.board.finding.Features;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.image.Pyramid;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.loose.Field;
import nekohato.vision.board.loose.GridGuess;
import nekohato.vision.picture.Picture;

/** Reads pictures of one box, on any number of threads. It keeps none of the lesson's photos. */
public final class BoardReader {
  private static final Naming BARE_TABLE = new Naming(List.of(CellReading.EMPTY), true);
  private static final Naming UNSEEN = new Naming(List.of(), false);

  private final TaughtBox box;

  private BoardReader(TaughtBox box) {
    this.box = box;
  }

  /**
   * Learns a lesson, asking for each of its photos by file name, one at a time.
   *
   * @throws UnreadableException if a named piece lies outside its photo
   */
  public static BoardReader of(Lesson lesson, Function<String, Picture> photos) {
    return new BoardReader(new TaughtBox(lesson, photos));
  }

  /** A guess at the corners of a bare board that has not been taught, for a person to confirm. */
  public static Optional<Quad> guessCorners(BufferedImage picture, int rows, int columns) {
    return GridGuess.corners(new Pyramid(picture), rows, columns);
  }

  /** Finds the board, from any side, and reads it. */
  public BoardReading read(BufferedImage picture) {
    return find(new Pyramid(picture), List.of());
  }

  /** Reads within corners that a person gave, roughly and starting from any of them. */
  public BoardReading readWithin(BufferedImage picture, Quad corners) {
    Quad clockwise = corners.isClockwise() ? corners : corners.reversed();
    if (!clockwise.isClockwise()) {
      return BoardReading.NOT_FOUND;
    }
    var pixels = new Pyramid(picture);
    return readBoard(pixels, box.boardFinder.within(pixels, clockwise));
  }

  /** Reads a fixed camera's frame: quickly if the board is still at its last corners. */
  public BoardReading readNear(BufferedImage picture, Quad lastCorners) {
    var pixels = new Pyramid(picture);
    Homography last = box.view(lastCorners);
    BoardReading still =
        box.boardFinder
            .confirm(pixels, last)
            .map(view -> readBoard(pixels, view))
            .orElse(BoardReading.NOT_FOUND);
    if (questions(still) <= 1) {
      return still;
    }
    BoardReading afresh = find(pixels, List.of(last));
    return questions(afresh) < questions(still) ? afresh : still;
  }

  /** Reads a picture that is exactly the grid. */
  public BoardReading readCropped(BufferedImage picture) {
    Quad whole = Quad.rectangle(0, 0, picture.getWidth(), picture.getHeight());
    return readBoard(new Pyramid(picture), box.view(whole));
  }

  /** Reads pieces on a bare table, with north at the top of the picture. */
  public BoardReading readLoose(BufferedImage picture) {
    var pixels = new Pyramid(picture);
    return Field.find(box.pieceFinder, pixels, Features.of(pixels))
        .map(
            field -> {
              Map<Cell, Naming> namings = new HashMap<>();
              Cell.all(field.rows(), field.columns())
                  .forEach(cell -> namings.put(cell, BARE_TABLE));
              namings.putAll(box.namer.nameLoose(field.occupied()));
              return reading(pixels, field.view(), field.rows(), field.columns(), namings);
            })
        .orElse(BoardReading.NOT_FOUND);
  }

  public List<LookAlike> lookAlikes() {
    return box.namer.lookAlikes().stream()
        .map(pair -> new LookAlike(pair.get(0), pair.get(1)))
        .toList();
  }

  /** A small square picture of a piece, turned as its name says. */
  public Optional<BufferedImage> pictureOf(String name) {
    return box.pictureOf(name);
  }

  /** Makes a person's answer about a cell of a reading into a photo for the lesson. */
  public ConfirmedExample example(
      BufferedImage picture, BoardReading reading, Cell cell, String name, String file) {
    CellReading read = reading.cells().get(cell);
    if (read == null) {
      throw new IllegalArgumentException("The reading has no cell " + cell);
    }
    return box.example(new Pyramid(picture), read.outline(), cell, name, file);
  }

  private BoardReading find(Pyramid picture, List<Homography> hints) {
    Features seen = Features.of(picture);
    BoardReading byPrint =
        box.boardFinder
            .find(picture, seen, hints)
            .map(view -> readBoard(picture, view))
            .orElse(BoardReading.NOT_FOUND);
    boolean covered = 3 * byPrint.answers().size() > 2 * box.rows * box.columns;
    if (questions(byPrint) <= (covered ? 0 : box.rows * box.columns / 8)) {
      return byPrint;
    }
    // Pieces may cover most of the print, but then they show the grid themselves.
    BoardReading byPieces =
        box.boardFinder
            .among(picture, box.pieceFinder.grids(picture, seen, box.rows, box.columns))
            .map(view -> readBoard(picture, view))
            .orElse(BoardReading.NOT_FOUND);
    BoardReading best = questions(byPieces) < questions(byPrint) ? byPieces : byPrint;
    // No stricter: while a box is being taught, up to two thirds of its cells are new.
    return questions(best) > box.rows * box.columns * 2 / 3 ? BoardReading.NOT_FOUND : best;
  }

  private static long questions(BoardReading reading) {
    return reading.found()
        ? reading.cells().values().stream().filter(cell -> !cell.sure()).count()
        : Long.MAX_VALUE;
  }

  private BoardReading readBoard(Pyramid picture, Homography view) {
    return reading(
        picture, view, box.rows, box.columns, box.namer.name(box.patches(picture, view)));
  }

  private BoardReading reading(
      Pyramid picture, Homography view, int rows, int columns, Map<Cell, Naming> namings) {
    Map<Cell, CellReading> cells = new TreeMap<>();
    for (Cell cell : Cell.all(rows, columns)) {
      Naming naming = namings.getOrDefault(cell, UNSEEN);
      cells.put(cell, new CellReading(naming.candidates(), naming.sure(), view.outline(cell)));
    }
    Set<PictureFault> faults = PictureCheck.faults(picture, cells.values(), box.sharpness);
    return new BoardReading(view.corners(rows, columns), cells, faults);
  }
}
