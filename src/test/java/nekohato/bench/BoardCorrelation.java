package nekohato.bench;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.CellReading;
import nekohato.vision.board.PhotoSet;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.image.Pyramid;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonPhoto;

/**
 * The plain method: normalised correlation at 32 pixels a cell, over nine shifts and four turns,
 * with one example of each piece and the cell's own bare picture. It must be given the corners.
 */
final class BoardCorrelation {
  private static final int CELL = 32;
  private static final int INNER = 24;
  private static final int SHIFT = 3;

  private record Template(String name, List<float[]> turns) {}

  private final Lesson lesson;
  private final List<Template> pieces = new ArrayList<>();
  private final Map<Cell, Template> bare = new TreeMap<>();

  BoardCorrelation(PhotoSet set) {
    lesson = set.lesson();
    Set<String> known = new HashSet<>(Set.of(Lesson.UNKNOWN));
    for (LessonPhoto photo : lesson.photos()) {
      var picture = new Pyramid(set.picture(photo.file()).pixels());
      Homography view = Homography.ofGrid(lesson.rows(), lesson.columns(), photo.corners());
      for (Cell cell : Cell.all(lesson.rows(), lesson.columns())) {
        String name = photo.cells().get(cell);
        if (name == null) {
          bare.putIfAbsent(
              cell, new Template("", List.of(crop(picture, view.outline(cell), 0, 0))));
        } else if (known.add(name)) {
          List<float[]> turns = new ArrayList<>();
          for (int quarters = 0; quarters < 4; quarters++) {
            turns.add(crop(picture, view.outline(cell).turned(quarters), 0, 0));
          }
          pieces.add(new Template(name, turns));
        }
      }
    }
  }

  BoardReading read(BufferedImage photo, Quad corners) {
    var picture = new Pyramid(photo);
    Homography view = Homography.ofGrid(lesson.rows(), lesson.columns(), corners);
    Map<Cell, CellReading> cells = new TreeMap<>();
    for (Cell cell : Cell.all(lesson.rows(), lesson.columns())) {
      List<Template> templates = new ArrayList<>(pieces);
      if (bare.containsKey(cell)) {
        templates.add(bare.get(cell));
      }
      String name = "";
      double best = -1;
      for (int shift = 0; shift < 9; shift++) {
        float[] seen = crop(picture, view.outline(cell), shift % 3 - 1, shift / 3 - 1);
        for (Template template : templates) {
          for (float[] turn : template.turns) {
            float score = 0;
            for (int i = 0; i < seen.length; i++) {
              score += seen[i] * turn[i];
            }
            if (score > best) {
              best = score;
              name = template.name;
            }
          }
        }
      }
      cells.put(cell, new CellReading(List.of(name), true, view.outline(cell)));
    }
    return new BoardReading(corners, cells, Set.of());
  }

  private static float[] crop(Pyramid picture, Quad outline, int across, int down) {
    double inset = (CELL - INNER) / 2.0;
    Homography view =
        Homography.ofGrid(CELL, CELL, outline)
            .after(Homography.scaling(1, inset + SHIFT * across, inset + SHIFT * down));
    float[] values = picture.colour(view, INNER, INNER);
    float mean = 0;
    for (float value : values) {
      mean += value / values.length;
    }
    float energy = 1e-6f;
    for (int i = 0; i < values.length; i++) {
      values[i] -= mean;
      energy += values[i] * values[i];
    }
    float scale = (float) (1 / Math.sqrt(energy));
    for (int i = 0; i < values.length; i++) {
      values[i] *= scale;
    }
    return values;
  }
}
