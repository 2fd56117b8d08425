package nekohato.web.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import nekohato.follow.BoardSighting;
import nekohato.follow.LooseTurn;
import nekohato.follow.lesson.LessonId;
import nekohato.follow.lesson.Lessons;
import nekohato.game.Game;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.PieceNames;
import nekohato.web.camera.Uploads;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Reads a photo of a board. Nothing of it is kept, but for the cells that the host confirms. */
public final class BoardPhotoRoutes implements Routes {
  private final Api api;
  private final Lessons lessons;
  private final Uploads uploads;

  record BoardPhoto(BoardSighting sighting, List<String> taught) {}

  public BoardPhotoRoutes(Api api, Lessons lessons) {
    this.api = api;
    this.lessons = lessons;
    this.uploads = new Uploads(api.work());
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/board/photo", this::read);
    routes.post("/api/lessons/examples", this::learn);
  }

  private void read(Context context) {
    Function<BufferedImage, BoardReading> reader = readerFor(context);
    LessonId id = lessonFor(context);
    context.json(
        uploads.photo(
            context, it -> new BoardPhoto(BoardSighting.of(it, reader.apply(it)), taught(id))));
  }

  private List<String> taught(LessonId id) {
    return lessons.file(id).orElseThrow(BoardRequests::noLesson).lesson().names().stream()
        .flatMap(name -> IntStream.range(0, 4).mapToObj(turns -> PieceNames.turned(name, turns)))
        .distinct()
        .toList();
  }

  private LessonId lessonFor(Context context) {
    return lessons.find(BoardRequests.lesson(context)).orElseThrow(BoardRequests::noLesson);
  }

  private void learn(Context context) {
    api.requireHost(context);
    LessonId id = BoardRequests.lesson(context);
    Function<BufferedImage, BoardReading> reader = readerFor(context);
    Map<Cell, String> answers = LessonDraft.cells(query(context, "cells", Map.class));
    int added = uploads.photo(context, it -> lessons.learn(id, it, reader.apply(it), answers));
    context.json(Map.of("added", added));
  }

  /** Checks the request before its photo is taken in. */
  private Function<BufferedImage, BoardReading> readerFor(Context context) {
    LessonId id = lessonFor(context);
    String table = context.queryParam("table");
    Game game = table == null ? null : api.tables().get(table).now().game();
    List<List<Double>> corners =
        context.queryParam("corners") == null
            ? null
            : BoardRequests.corners(query(context, "corners", double[][].class));
    return picture -> {
      BoardReader reader = lessons.reader(id).orElseThrow(BoardRequests::noLesson);
      if (id.loose()) {
        BoardReading reading = reader.readLoose(picture);
        return game == null ? reading : LooseTurn.turned(reading, LooseTurn.best(reading, game));
      }
      return corners == null
          ? reader.read(picture)
          : reader.readWithin(picture, BoardSighting.pixels(corners, picture));
    };
  }

  private static <T> T query(Context context, String name, Class<T> type) {
    return BoardRequests.json(String.valueOf(context.queryParam(name)).getBytes(UTF_8), type, name);
  }
}
