package nekohato.vision.board;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.picture.Picture;

/** Reads pictures of one box. It is immutable, and keeps none of the lesson's photos. */
public final class BoardReader {
  private BoardReader() {}

  /** Learns a lesson, asking for each of its photos by file name, one at a time. */
  public static BoardReader of(Lesson lesson, Function<String, Picture> photos) {
    return new BoardReader();
  }

  /** A guess at the corners of a bare board that has not been taught, for a person to confirm. */
  public static Optional<Quad> guessCorners(BufferedImage picture, int rows, int columns) {
    return Optional.empty();
  }

  /** Finds the board, from any side, and reads it. */
  public BoardReading read(BufferedImage picture) {
    return BoardReading.NOT_FOUND;
  }

  /** Reads within corners that a person gave, roughly and starting from any of them. */
  public BoardReading readWithin(BufferedImage picture, Quad corners) {
    return BoardReading.NOT_FOUND;
  }

  /** Reads a fixed camera's frame: quickly if the board is still near its last corners. */
  public BoardReading readNear(BufferedImage picture, Quad lastCorners) {
    return BoardReading.NOT_FOUND;
  }

  /** Reads a picture that is exactly the grid. */
  public BoardReading readCropped(BufferedImage picture) {
    return BoardReading.NOT_FOUND;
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
