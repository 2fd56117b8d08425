package nekohato.web.board;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nekohato.follow.BoardSighting;
import nekohato.follow.lesson.LessonFile;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonPhoto;
import nekohato.vision.picture.Pictures;
import nekohato.web.http.ApiException;
import org.jspecify.annotations.Nullable;

/** A lesson as the page holds it while it is taught: the schema of this name. */
record LessonDraft(int rows, int columns, @Nullable List<@Nullable Photo> photos) {
  private static final int MOST_PHOTOS = 3;

  /** The corners are shares of the picture's width and height. */
  @SuppressWarnings("ArrayRecordComponent") // Only read, once, and never compared.
  record Photo(
      byte @Nullable [] file,
      double @Nullable [][] corners,
      @Nullable Map<String, @Nullable String> cells) {}

  static LessonDraft read(byte[] json) {
    LessonDraft draft = BoardRequests.json(json, LessonDraft.class, "photos");
    if (draft.count() < 1 || draft.count() > MOST_PHOTOS) {
      throw ApiException.badField("photos");
    }
    if (Math.min(draft.rows, draft.columns) < 1
        || Math.max(draft.rows, draft.columns) > Lesson.MAX_SIDE) {
      throw ApiException.badField("rows");
    }
    return draft;
  }

  int count() {
    return photos == null ? 0 : photos.size();
  }

  BufferedImage picture(int index) {
    byte[] file = photo(index).file;
    if (file == null) {
      throw ApiException.badField("photos");
    }
    return Pictures.decode(file);
  }

  /** The lesson of the first so many photos. */
  LessonFile first(int count) {
    List<LessonPhoto> labels = new ArrayList<>();
    Map<String, byte[]> files = new HashMap<>();
    for (int index = 0; index < count; index++) {
      String name = "photo-" + (index + 1) + ".jpg";
      BufferedImage picture = picture(index);
      var corners = BoardSighting.pixels(BoardRequests.corners(photo(index).corners), picture);
      labels.add(new LessonPhoto(name, corners, cells(photo(index).cells)));
      files.put(name, Pictures.encode(picture));
    }
    return new LessonFile(new Lesson(rows, columns, labels), files, "");
  }

  private Photo photo(int index) {
    Photo photo = photos == null ? null : photos.get(index);
    if (photo == null) {
      throw ApiException.badField("photos");
    }
    return photo;
  }

  static Map<Cell, String> cells(@Nullable Map<?, ?> names) {
    Map<Cell, String> cells = new HashMap<>();
    for (Map.Entry<?, ?> entry : names == null ? Map.of().entrySet() : names.entrySet()) {
      if (!(entry.getValue() instanceof String name)) {
        throw ApiException.badField("cells");
      }
      cells.put(
          Cell.parse(String.valueOf(entry.getKey()))
              .orElseThrow(() -> ApiException.badField("cells")),
          name);
    }
    return cells;
  }
}
