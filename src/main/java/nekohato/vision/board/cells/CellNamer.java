package nekohato.vision.board.cells;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.Lesson;

/** Learns what pieces and the bare board look like, and names cells by that. */
public final class CellNamer {
  /** With this many doubts and pieces, a picture is sharpened and judged again. */
  private static final int MANY_DOUBTS = 3;

  private static final int ENOUGH_PIECES = 8;

  private final Examples pieces = new Examples();
  private final Map<Cell, Example> bare = new HashMap<>();

  /** Learns the cells of a photo. The first sets the light that all others are brought into. */
  public void learn(Map<Cell, Patch> patches, Map<Cell, String> names) {
    Map<Cell, Fit> empty = onBareBoard(patches);
    empty.keySet().removeAll(names.keySet());
    Light light = Light.ofBareBoard(empty);
    Map<Cell, Outline> outlines = new TreeMap<>();
    patches.forEach(
        (cell, patch) -> {
          if (!names.getOrDefault(cell, Lesson.UNKNOWN).equals(Lesson.UNKNOWN)) {
            outlines.put(cell, new Outline(patch));
          }
        });
    Window window = Window.ofPiece(Outline.align(outlines.values()));
    patches.forEach(
        (cell, patch) -> {
          String name = names.getOrDefault(cell, "");
          Outline outline = outlines.get(cell);
          if (outline != null) {
            pieces.add(
                new Example(name, patch.cut(outline.pose()).times(light.at(cell, null)), window));
          } else if (name.isEmpty() && !bare.containsKey(cell)) {
            bare.put(
                cell,
                new Example(
                    name, patch.cut(Pose.CENTRED).times(light.at(cell, null)), Window.WHOLE));
          }
        });
  }

  /** Names the cells of the taught board. */
  public Map<Cell, Naming> name(Map<Cell, Patch> patches) {
    var first = new Judgement(pieces, patches, onBareBoard(patches));
    Map<Cell, Fit> known = first.plausible(fit -> !fit.isEmpty());
    if (first.doubts() < MANY_DOUBTS || known.size() < ENOUGH_PIECES) {
      return first.namings();
    }
    var sharpening = new Sharpening(patches, known);
    if (!sharpening.isStrong()) {
      return first.namings();
    }
    Map<Cell, Patch> sharp = new TreeMap<>(patches);
    sharp.replaceAll((cell, patch) -> sharpening.apply(patch));
    var second = new Judgement(pieces, sharp, onBareBoard(sharp));
    return (second.doubts() < first.doubts() ? second : first).namings();
  }

  /** Names pieces that lie on no board. */
  public Map<Cell, Naming> nameLoose(Map<Cell, Patch> patches) {
    return new Judgement(pieces, patches, Map.of()).namings();
  }

  public Placement place(Patch patch) {
    return pieces
        .scout(patch)
        .map(fit -> new Placement(fit.pose().onCell(), fit.cost(Gain.NONE)))
        .orElseGet(() -> new Placement(Pose.CENTRED.onCell(), 1));
  }

  /** How far a thumbnail is from the nearest piece's, up to what is enough to know. */
  public float distance(Thumbnail seen, float enough) {
    return pieces.distance(seen, enough);
  }

  /** The least contrast that any piece's thumbnail has. */
  public double faintestPattern() {
    return pieces.all().stream()
        .mapToDouble(one -> one.thumbnails.get(0).contrast())
        .min()
        .orElse(1);
  }

  public List<List<String>> lookAlikes() {
    return pieces.lookAlikes();
  }

  /** The bare board's fit on each cell but those whose print is hidden, as by a smooth arm. */
  private Map<Cell, Fit> onBareBoard(Map<Cell, Patch> patches) {
    Map<Cell, Fit> fits = new TreeMap<>();
    patches.forEach(
        (cell, patch) -> {
          Example board = bare.get(cell);
          if (board != null) {
            Fit moved = board.fit(patch, Pose.CENTRED);
            Fit still = board.at(patch, Pose.CENTRED, Window.WHOLE);
            // On a plain cell, a fit wanders for no gain.
            Fit whole =
                moved.comparison().correlation() - moved.handicap()
                        > still.comparison().correlation() + 0.1
                    ? moved
                    : still;
            if (whole.comparison().correlation() > 0.9
                || board.at(patch, Pose.CENTRED, Window.CENTRE).comparison().showsPrint()
                || board.at(patch, moved.pose(), Window.CENTRE).comparison().showsPrint()) {
              fits.put(cell, whole);
            }
          }
        });
    return fits;
  }
}
