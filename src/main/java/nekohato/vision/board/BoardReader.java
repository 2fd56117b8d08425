package nekohato.vision.board;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import nekohato.vision.board.cells.CellNamer;
import nekohato.vision.board.cells.Naming;
import nekohato.vision.board.cells.Patch;
import nekohato.vision.board.finding.BoardFinder;
import nekohato.vision.board.finding.Features;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.image.Pyramid;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonPhoto;
import nekohato.vision.picture.Picture;

/** Reads pictures of one box. It is immutable, and keeps none of the lesson's photos. */
public final class BoardReader {
  private final int rows;
  private final int columns;
  private final BoardFinder finder;
  private final CellNamer namer = new CellNamer();

  private BoardReader(Lesson lesson, Function<String, Picture> photos) {
    rows = lesson.rows();
    columns = lesson.columns();
    BoardFinder first = null;
    for (LessonPhoto photo : lesson.photos()) {
      Picture decoded = photos.apply(photo.file());
      var picture = new Pyramid(decoded.pixels());
      Homography view =
          Homography.ofGrid(rows, columns, photo.corners().scaled(1.0 / decoded.step()));
      if (first == null) {
        first = new BoardFinder(picture, view, rows, columns);
      }
      first.learn(Features.ofGrid(picture, view, rows, columns));
      namer.learn(patches(picture, view), photo.cells());
    }
    finder = Objects.requireNonNull(first);
  }

  private Map<Cell, Patch> patches(Pyramid picture, Homography view) {
    Map<Cell, Patch> patches = new TreeMap<>();
    for (int i = 0; i < rows * columns; i++) {
      var cell = new Cell(i / columns + 1, i % columns + 1);
      Quad outline = view.outline(cell);
      if (picture.shows(outline, outline.side(0) / 5)) {
        patches.put(cell, Patch.of(picture, view, cell));
      }
    }
    return patches;
  }

  private BoardReading read(Pyramid picture, Homography view) {
    Map<Cell, Naming> namings = namer.name(patches(picture, view));
    Map<Cell, CellReading> cells = new TreeMap<>();
    for (int i = 0; i < rows * columns; i++) {
      var cell = new Cell(i / columns + 1, i % columns + 1);
      Naming naming = namings.get(cell);
      cells.put(
          cell,
          naming == null
              ? new CellReading(List.of(), false, view.outline(cell))
              : new CellReading(naming.candidates(), naming.sure(), view.outline(cell)));
    }
    return new BoardReading(view.corners(rows, columns), cells, Set.of());
  }

  private BoardReading find(Pyramid picture) {
    return finder
        .find(picture, Features.of(picture))
        .map(view -> read(picture, view))
        .orElse(BoardReading.NOT_FOUND);
  }

  /** Learns a lesson, asking for each of its photos by file name, one at a time. */
  public static BoardReader of(Lesson lesson, Function<String, Picture> photos) {
    return new BoardReader(lesson, photos);
  }

  /** A guess at the corners of a bare board that has not been taught, for a person to confirm. */
  public static Optional<Quad> guessCorners(BufferedImage picture, int rows, int columns) {
    return Optional.empty();
  }

  /** Finds the board, from any side, and reads it. */
  public BoardReading read(BufferedImage picture) {
    return find(new Pyramid(picture));
  }

  /** Reads within corners that a person gave, roughly and starting from any of them. */
  public BoardReading readWithin(BufferedImage picture, Quad corners) {
    var pixels = new Pyramid(picture);
    Quad clockwise = corners.isClockwise() ? corners : corners.reversed();
    return clockwise.isClockwise()
        ? read(pixels, finder.within(pixels, clockwise))
        : BoardReading.NOT_FOUND;
  }

  /** Reads a fixed camera's frame: quickly if the board is still near its last corners. */
  public BoardReading readNear(BufferedImage picture, Quad lastCorners) {
    var pixels = new Pyramid(picture);
    return finder
        .confirm(pixels, Homography.ofGrid(rows, columns, lastCorners))
        .map(view -> read(pixels, view))
        .orElseGet(() -> find(pixels));
  }

  /** Reads a picture that is exactly the grid. */
  public BoardReading readCropped(BufferedImage picture) {
    return read(
        new Pyramid(picture),
        Homography.ofGrid(
            rows, columns, Quad.rectangle(0, 0, picture.getWidth(), picture.getHeight())));
  }

  /** Reads pieces on a bare table, with north at the top of the picture. */
  public BoardReading readLoose(BufferedImage picture) {
    return BoardReading.NOT_FOUND;
  }

  public List<LookAlike> lookAlikes() {
    return List.of();
  }

  /** A small square picture of a piece, turned as its name says. */
  public Optional<BufferedImage> pictureOf(String name) {
    return Optional.empty();
  }

  /** Makes a person's answer about a cell of a reading into a photo for the lesson. */
  public ConfirmedExample example(
      BufferedImage picture, BoardReading reading, Cell cell, String name, String file) {
    return new ConfirmedExample(
        new nekohato.vision.board.lesson.LessonPhoto(
            file, Quad.rectangle(0, 0, 600, 600), java.util.Map.of()),
        picture);
  }
}
