package nekohato.vision.board.lesson;

import java.util.List;
import java.util.stream.Stream;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;

/**
 * What teaches the reader one box. The first photo shows the board as bare as it gets. An unsound
 * lesson cannot be made: the constructor throws {@link UnreadableException}.
 */
public record Lesson(int rows, int columns, List<LessonPhoto> photos) {
  /** Marks a cell that holds something not to learn from. */
  public static final String UNKNOWN = "?";

  // The limits bound the reader's memory.
  public static final int MAX_SIDE = 20;
  public static final int MAX_PHOTOS = 100;
  public static final int MAX_NAMES = 200;

  /** In pixels. No piece can be told from another on a smaller cell. */
  private static final int MIN_CELL = 8;

  public Lesson {
    photos = List.copyOf(photos);
    if (rows < 1 || rows > MAX_SIDE || columns < 1 || columns > MAX_SIDE) {
      throw refusal("lesson.size", MAX_SIDE);
    }
    if (photos.isEmpty() || photos.size() > MAX_PHOTOS) {
      throw refusal("lesson.photos", MAX_PHOTOS);
    }
    for (LessonPhoto photo : photos) {
      check(photo, rows, columns);
    }
    if (names(photos).size() > MAX_NAMES) {
      throw refusal("lesson.too-many-names", MAX_NAMES);
    }
  }

  /** The same lesson with one more photo. */
  public Lesson with(LessonPhoto photo) {
    return new Lesson(rows, columns, Stream.concat(photos.stream(), Stream.of(photo)).toList());
  }

  /** The names of the pieces that it shows, in order of first appearance. */
  public List<String> names() {
    return names(photos);
  }

  private static List<String> names(List<LessonPhoto> photos) {
    return photos.stream()
        .flatMap(photo -> photo.cells().values().stream())
        .filter(name -> !name.equals(UNKNOWN))
        .distinct()
        .toList();
  }

  private static void check(LessonPhoto photo, int rows, int columns) {
    String file = Excerpt.of(photo.file());
    if (!photo.corners().isClockwise()) {
      throw refusal("lesson.not-clockwise", file);
    }
    if (photo.corners().area() < rows * columns * MIN_CELL * MIN_CELL) {
      throw refusal("lesson.too-small", file, MIN_CELL);
    }
    photo
        .cells()
        .forEach(
            (cell, name) -> {
              if (Math.min(cell.row(), cell.column()) < 1
                  || cell.row() > rows
                  || cell.column() > columns) {
                throw refusal("lesson.cell", file, cell.toString(), rows, columns);
              }
              if (name.isBlank()) {
                throw refusal("lesson.name", file, cell.toString());
              }
            });
  }

  static UnreadableException refusal(String key, Object... arguments) {
    return new UnreadableException(Message.of(key, arguments));
  }
}
