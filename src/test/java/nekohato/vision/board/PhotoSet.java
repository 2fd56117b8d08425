package nekohato.vision.board;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nekohato.testing.Shared;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonJson;
import nekohato.vision.picture.Picture;
import nekohato.vision.picture.Pictures;

/** Labelled photos of one real game. Every third photo is held out from development. */
public record PhotoSet(String name) {
  public static final List<String> NAMES =
      List.of(
          "qwirkle-fixed-1",
          "qwirkle-fixed-2",
          "qwirkle-fixed-3",
          "qwirkle-other-table",
          "scrabble-hand-held",
          "scrabble-rig",
          "kingdomino",
          "qwirkle-loose");

  public record Photo(String file, Map<Cell, String> labels) {}

  public Lesson lesson() {
    return LessonJson.read(bytes("lesson.json"));
  }

  public BoardReader reader() {
    return BoardReader.of(lesson(), this::picture);
  }

  public List<Photo> photos(boolean heldOut) {
    List<List<String>> rows = Shared.rows("board-photos/" + name + "/labels.tsv");
    return IntStream.range(0, rows.size())
        .filter(i -> (i % 3 == 2) == heldOut)
        .mapToObj(i -> new Photo(rows.get(i).get(0), labels(rows.get(i).get(1))))
        .toList();
  }

  public Picture picture(String file) {
    return Pictures.read(bytes(file));
  }

  /** Reads in the way that the set is meant for. */
  public BoardReading read(BoardReader reader, BufferedImage picture) {
    return switch (name) {
      case "kingdomino" -> reader.readCropped(picture);
      case "qwirkle-loose" -> reader.readLoose(picture);
      default -> reader.read(picture);
    };
  }

  private static Map<Cell, String> labels(String cells) {
    Map<Cell, String> labels = new TreeMap<>();
    for (String cell : cells.split(";", -1)) {
      String[] parts = cell.split("=", 2);
      labels.put(Cell.parse(parts[0]).orElseThrow(), parts[1]);
    }
    return labels;
  }

  private byte[] bytes(String file) {
    try {
      return Files.readAllBytes(Shared.path("board-photos/" + name + "/" + file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
