package nekohato.vision.board;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.vision.board.cells.CellNamer;
import nekohato.vision.board.cells.Patch;
import nekohato.vision.board.finding.BoardFinder;
import nekohato.vision.board.finding.Features;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.image.Images;
import nekohato.vision.board.image.Pyramid;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonPhoto;
import nekohato.vision.board.lesson.PieceNames;
import nekohato.vision.board.loose.PieceFinder;
import nekohato.vision.picture.Picture;

/** All that is learnt from a lesson. Nothing in it changes once it is made. */
final class TaughtBox {
  /** A cell's width in the pictures that are kept of pieces. */
  private static final int PIXELS = 72;

  final int rows;
  final int columns;
  final CellNamer namer = new CellNamer();
  final PieceFinder pieceFinder = new PieceFinder(namer);
  final BoardFinder boardFinder;
  final double sharpness;
  private final Map<String, BufferedImage> pictures = new TreeMap<>();

  TaughtBox(Lesson lesson, Function<String, Picture> photos) {
    rows = lesson.rows();
    columns = lesson.columns();
    LessonPhoto first = lesson.photos().get(0);
    Picture decoded = photos.apply(first.file());
    var picture = new Pyramid(decoded.pixels());
    Homography view = view(first, decoded);
    boardFinder = new BoardFinder(picture, view, rows, columns);
    sharpness =
        PictureCheck.sharpness(
            picture, Cell.all(rows, columns).stream().map(view::outline).toList());
    learn(first, picture, view);
    for (LessonPhoto photo : lesson.photos().subList(1, lesson.photos().size())) {
      decoded = photos.apply(photo.file());
      picture = new Pyramid(decoded.pixels());
      learn(photo, picture, view(photo, decoded));
    }
  }

  Homography view(Quad corners) {
    return Homography.ofGrid(rows, columns, corners);
  }

  private Homography view(LessonPhoto photo, Picture decoded) {
    return view(photo.corners().scaled(1.0 / decoded.step()));
  }

  /** Of the cells that are in the picture. */
  Map<Cell, Patch> patches(Pyramid picture, Homography view) {
    Map<Cell, Patch> patches = new TreeMap<>();
    for (Cell cell : Cell.all(rows, columns)) {
      Quad outline = view.outline(cell);
      if (picture.shows(outline, outline.side(0) / 5)) {
        patches.put(cell, Patch.of(picture, view, cell));
      }
    }
    return patches;
  }

  Optional<BufferedImage> pictureOf(String name) {
    for (Map.Entry<String, BufferedImage> piece : pictures.entrySet()) {
      for (int quarters = 0; quarters < 4; quarters++) {
        if (PieceNames.turned(piece.getKey(), quarters).equals(PieceNames.turned(name, 0))) {
          Quad turned = Quad.rectangle(0, 0, PIXELS, PIXELS).turned(-quarters);
          return Optional.of(cut(new Pyramid(piece.getValue()), turned, 1));
        }
      }
    }
    return Optional.empty();
  }

  /** The cell and a border, as a photo of a grid whose other cells are not to be learnt from. */
  ConfirmedExample example(Pyramid picture, Quad outline, Cell cell, String name, String file) {
    // A field of loose pieces may be larger than the lesson's grid.
    var place = new Cell(Math.min(cell.row(), rows), Math.min(cell.column(), columns));
    Map<Cell, String> cells = new HashMap<>();
    Cell.all(rows, columns).forEach(other -> cells.put(other, Lesson.UNKNOWN));
    cells.put(place, name);
    cells.remove(place, CellReading.EMPTY);
    Quad corners =
        Quad.rectangle(1.5 - place.column(), 1.5 - place.row(), columns, rows).scaled(PIXELS);
    return new ConfirmedExample(new LessonPhoto(file, corners, cells), cut(picture, outline, 2));
  }

  private void learn(LessonPhoto photo, Pyramid picture, Homography view) {
    Map<Cell, Patch> patches = patches(picture, view);
    List<Cell> pieces =
        photo.cells().keySet().stream()
            .filter(cell -> !Lesson.UNKNOWN.equals(photo.cells().get(cell)))
            .toList();
    for (Cell cell : pieces) {
      if (!patches.containsKey(cell)) {
        throw new UnreadableException(
            Message.of("lesson.outside", Excerpt.of(photo.file()), cell.toString()));
      }
      pictures.computeIfAbsent(
          photo.cells().getOrDefault(cell, ""), name -> cut(picture, view.outline(cell), 1));
    }
    namer.learn(patches, photo.cells());
    if (2 * patches.size() > rows * columns) {
      Features features = Features.ofGrid(picture, view, rows, columns);
      boardFinder.learn(features);
      if (!pieces.isEmpty()) {
        pieceFinder.learn(
            features.where(
                at -> pieces.contains(new Cell((int) Math.ceil(at.y()), (int) Math.ceil(at.x())))),
            Math.sqrt(view.outline(pieces.get(0)).area()) / picture.width());
      }
    }
  }

  /** A square of that many cells, around the outline of one. */
  private static BufferedImage cut(Pyramid picture, Quad outline, int cells) {
    double start = (1 - cells) / 2.0;
    Homography view =
        Homography.ofGrid(1, 1, outline).after(Homography.scaling(1.0 / PIXELS, start, start));
    return Images.of(picture.colour(view, cells * PIXELS, cells * PIXELS), cells * PIXELS);
  }
}
