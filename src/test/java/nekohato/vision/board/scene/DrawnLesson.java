package nekohato.vision.board.scene;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonJson;
import nekohato.vision.board.lesson.LessonPhoto;
import nekohato.vision.picture.Picture;

/** A style's lesson, with its photos by file name. */
public record DrawnLesson(Lesson lesson, Map<String, BufferedImage> photos) {
  public static final List<String> CHIPS =
      List.of(
          ("road N,road NS,road NE,road NES,road NESW,cat black,cat black red,cat white,"
                  + "cat white red,cat calico,cat calico red,sweet,sweet,sweet,sweet,base 1P,"
                  + "base 2P,base 3P,base 4P,base 5P,base 6P,base 7P,base 8P")
              .split(","));
  public static final List<String> CARDS = List.of("BAYMTHbaymth".split(""));

  /** The empty board, and then {@link #CHIPS} row by row. */
  public static DrawnLesson neko(Style style) {
    return neko(style, rowByRow(CHIPS, 1, 1, 6));
  }

  public static DrawnLesson neko(Style style, Map<Cell, String> chips) {
    Scene empty = Scene.neko(style, Map.of());
    Scene full = Scene.neko(style, chips).tidy().noise(1);
    return new DrawnLesson(
        new Lesson(
            6,
            6,
            List.of(
                new LessonPhoto("empty.jpg", empty.corners(), Map.of()),
                new LessonPhoto("chips.jpg", full.corners(), chips))),
        Map.of("empty.jpg", empty.draw(), "chips.jpg", full.draw()));
  }

  public static DrawnLesson doves(Style style) {
    return doves(style, CARDS);
  }

  /** One photo of twelve cards, row by row in a block of 3 x 4. */
  public static DrawnLesson doves(Style style, List<String> cards) {
    Scene block = Scene.doves(style, rowByRow(cards, 2, 2, 4)).tidy();
    var photo =
        new LessonPhoto("cards.jpg", block.outline(new Cell(2, 2), 3, 4), rowByRow(cards, 1, 1, 4));
    return new DrawnLesson(new Lesson(3, 4, List.of(photo)), Map.of("cards.jpg", block.draw()));
  }

  public BoardReader reader() {
    return BoardReader.of(lesson, file -> new Picture(photos.get(file), 1));
  }

  /** Writes the photos and {@code lesson.json}, whose path it returns. */
  public Path write(Path folder) throws IOException {
    for (Map.Entry<String, BufferedImage> photo : photos.entrySet()) {
      Files.write(folder.resolve(photo.getKey()), jpeg(photo.getValue()));
    }
    return Files.writeString(folder.resolve("lesson.json"), LessonJson.write(lesson));
  }

  public static byte[] jpeg(BufferedImage picture) {
    var file = new ByteArrayOutputStream();
    try {
      ImageIO.write(picture, "jpeg", file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static Map<Cell, String> rowByRow(List<String> names, int row, int column, int columns) {
    Map<Cell, String> cells = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      cells.put(new Cell(row + i / columns, column + i % columns), names.get(i));
    }
    return cells;
  }
}
