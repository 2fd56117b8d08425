package nekohato.vision.board.lesson;

import static nekohato.vision.board.lesson.Lesson.refusal;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nekohato.game.Excerpt;
import nekohato.game.UnreadableException;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;

/** A lesson as JSON. Fields that it does not know are ignored. */
public final class LessonJson {
  private static final int MAX_MEGABYTES = 1;
  public static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private LessonJson() {}

  /**
   * The lesson in a file of UTF-8 or UTF-16.
   *
   * @throws UnreadableException if it is none
   */
  public static Lesson read(byte[] file) {
    JsonNode root = tree(file);
    int rows = side(root.path("rows"));
    int columns = side(root.path("columns"));
    List<LessonPhoto> photos = new ArrayList<>();
    if (root.path("photos").isArray()) {
      for (JsonNode photo : root.path("photos")) {
        String name = photo.path("file").textValue();
        if (name == null || name.isBlank()) {
          throw refusal("lesson.file", photos.size() + 1);
        }
        String quoted = Excerpt.of(name);
        photos.add(
            new LessonPhoto(
                name,
                corners(photo.path("corners"), quoted),
                cells(photo.path("cells"), quoted, rows, columns)));
      }
    }
    return new Lesson(rows, columns, photos);
  }

  public static String write(Lesson lesson) {
    ObjectNode root =
        JSON.createObjectNode().put("rows", lesson.rows()).put("columns", lesson.columns());
    ArrayNode photos = root.putArray("photos");
    for (LessonPhoto photo : lesson.photos()) {
      ObjectNode written = photos.addObject().put("file", photo.file());
      ArrayNode corners = written.putArray("corners");
      photo.corners().points().forEach(point -> corners.addArray().add(point.x()).add(point.y()));
      ObjectNode cells = written.putObject("cells");
      photo.cells().forEach((cell, name) -> cells.put(cell.toString(), name));
    }
    return root.toString();
  }

  private static JsonNode tree(byte[] file) {
    if (file.length > MAX_BYTES) {
      throw refusal("lesson.too-many-bytes", MAX_MEGABYTES);
    }
    try {
      JsonNode root = JSON.readTree(file);
      if (!root.isObject()) {
        throw refusal("lesson.not-json", 1);
      }
      return root;
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw refusal("lesson.not-json", at == null ? 1 : Math.max(1, at.getLineNr()));
    } catch (IOException e) {
      throw refusal("lesson.not-json", 1);
    }
  }

  private static int side(JsonNode count) {
    if (!count.canConvertToExactIntegral() || !count.canConvertToInt()) {
      throw refusal("lesson.size", Lesson.MAX_SIDE);
    }
    return count.intValue();
  }

  private static Quad corners(JsonNode corners, String file) {
    List<Point> points = new ArrayList<>();
    for (JsonNode corner : corners) {
      if (corner.size() != 2 || !corner.path(0).isNumber() || !corner.path(1).isNumber()) {
        throw refusal("lesson.corners", file);
      }
      points.add(new Point(corner.path(0).doubleValue(), corner.path(1).doubleValue()));
    }
    if (!corners.isArray() || points.size() != 4) {
      throw refusal("lesson.corners", file);
    }
    return new Quad(points);
  }

  private static Map<Cell, String> cells(JsonNode cells, String file, int rows, int columns) {
    if (!cells.isObject() && !cells.isMissingNode()) {
      throw refusal("lesson.cells", file);
    }
    Map<Cell, String> names = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : cells.properties()) {
      Cell cell =
          Cell.parse(entry.getKey())
              .orElseThrow(
                  () -> refusal("lesson.cell", file, Excerpt.of(entry.getKey()), rows, columns));
      if (!entry.getValue().isTextual()) {
        throw refusal("lesson.name", file, cell.toString());
      }
      names.put(cell, entry.getValue().textValue());
    }
    return names;
  }
}
