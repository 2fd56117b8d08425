package nekohato.web.board;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import nekohato.follow.lesson.LessonId;
import nekohato.game.Message;
import nekohato.vision.board.grid.Quad;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;
import org.jspecify.annotations.Nullable;

/** What the routes of this package read from their requests. */
final class BoardRequests {
  /** In pictures: a corner may lie outside the picture, but not far. */
  private static final double FARTHEST = 2;

  private BoardRequests() {}

  static LessonId lesson(Context context) {
    String game = context.queryParam("game");
    if (game == null) {
      throw ApiException.badField("game");
    }
    return new LessonId(game, Objects.requireNonNullElse(context.queryParam("box"), ""));
  }

  /** Four points, as shares of a picture, that go round a board clockwise. */
  static List<List<Double>> corners(double @Nullable [][] points) {
    if (points == null
        || points.length != 4
        || !Arrays.stream(points).allMatch(BoardRequests::isPoint)) {
      throw ApiException.badField("corners");
    }
    if (!Quad.of(Arrays.stream(points).flatMapToDouble(Arrays::stream).toArray()).isClockwise()) {
      throw new ApiException(400, "unreadable", Message.of("camera.crossed-corners"));
    }
    return Arrays.stream(points).map(it -> List.of(it[0], it[1])).toList();
  }

  /** JSON that does not come as a short body: in the query, or with photos in it. */
  static <T> T json(byte[] json, Class<T> type, String field) {
    try {
      T value = Json.MAPPER.readValue(json, type);
      if (value != null) {
        return value;
      }
    } catch (IOException e) {
      throw ApiException.badField(field);
    }
    throw ApiException.badField(field);
  }

  static ApiException noLesson() {
    return new ApiException(404, "no-lesson", Message.of("camera.no-lesson"));
  }

  private static boolean isPoint(double @Nullable [] point) {
    return point != null
        && point.length == 2
        && Math.max(Math.abs(point[0]), Math.abs(point[1])) <= FARTHEST;
  }
}
