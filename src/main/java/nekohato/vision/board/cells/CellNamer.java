package nekohato.vision.board.cells;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import nekohato.vision.board.cells.Ranking.Entry;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.Lesson;
import org.jspecify.annotations.Nullable;

/** Names the cells of one picture together, since they share its light and its sharpness. */
public final class CellNamer {
  /** A cell that fits the bare board this well is compared with no piece. */
  private static final double PLAINLY_EMPTY = 0.1;

  /** The share of the whole cell's cost that a fit of a part of it still bears. */
  private static final double PART_HANDICAP = 0.08;

  private static final double RIM_DOUBT = 1.3;

  private final Examples pieces = new Examples();
  private final Map<Cell, Example> bare = new HashMap<>();

  /** Learns the cells of a photo. The first sets the light that all others are brought into. */
  public void learn(Map<Cell, Patch> patches, Map<Cell, String> names) {
    Map<Cell, Fit> empty = onBareBoard(patches);
    empty.keySet().removeAll(names.keySet());
    Map<Cell, Outline> outlines = new HashMap<>();
    patches.forEach(
        (cell, patch) -> {
          if (!names.getOrDefault(cell, Lesson.UNKNOWN).equals(Lesson.UNKNOWN)) {
            outlines.put(cell, new Outline(patch));
          }
        });
    int width = Outline.align(outlines.values());
    Window window = Window.ofWidth(width + 1);
    Light light = light(empty);
    patches.forEach(
        (cell, patch) -> {
          String name = names.getOrDefault(cell, "");
          if (name.equals(Lesson.UNKNOWN)) {
            return;
          }
          Patch lit = patch.times(light.at(cell, null));
          Outline outline = outlines.get(cell);
          if (outline == null) {
            bare.putIfAbsent(cell, new Example(name, lit.cut(Pose.CENTRED), Window.WHOLE));
          } else {
            pieces.add(new Example(name, lit.cut(outline.pose()), window));
          }
        });
  }

  public List<List<String>> lookAlikes() {
    return pieces.lookAlikes();
  }

  /** How far a thumbnail is from the nearest piece's, up to what is enough to know. */
  public float distance(Thumbnail seen, float enough) {
    return pieces.distance(seen, enough);
  }

  /** The least contrast that any piece's thumbnail has. */
  public float faintestPattern() {
    return (float)
        pieces.all().stream()
            .mapToDouble(example -> example.thumbnails.get(0).contrast())
            .min()
            .orElse(1);
  }

  public Placement place(Patch patch) {
    return pieces
        .scout(patch)
        .map(fit -> new Placement(fit.pose().onCell(), fit.cost(Gain.NONE)))
        .orElseGet(() -> new Placement(Pose.CENTRED.onCell(), 1));
  }

  /** Names the cells of the taught board. One for which nothing was taught is left out. */
  public Map<Cell, Naming> name(Map<Cell, Patch> patches) {
    return name(patches, onBareBoard(patches));
  }

  /** Names pieces that lie on no board. */
  public Map<Cell, Naming> nameLoose(Map<Cell, Patch> patches) {
    return name(patches, Map.of());
  }

  private Map<Cell, Naming> name(Map<Cell, Patch> patches, Map<Cell, Fit> empty) {
    Light rough = light(empty);
    Map<Cell, Ranking> rankings = new TreeMap<>();
    patches.forEach(
        (cell, patch) -> {
          Ranking ranking = rank(cell, patch, empty.get(cell), rough);
          if (!ranking.isBlank()) {
            rankings.put(cell, ranking);
          }
        });
    Map<Cell, Fit> known = new TreeMap<>();
    rankings.forEach(
        (cell, ranking) -> {
          if (ranking.best().cost() < Limits.NEVER_GOOD) {
            known.put(cell, ranking.best().fit());
          }
        });
    var light = new Light(known);
    rankings.forEach((cell, ranking) -> ranking.relight(fit -> light.at(cell, fit)));
    var limits = new Limits(best(rankings.values()));
    Predicate<Cell> covered =
        cell -> {
          Ranking ranking = rankings.get(cell);
          return ranking != null
              && !(ranking.best().fit().isEmpty() && limits.excess(ranking.best()) <= 1);
        };
    Map<Cell, Integer> crowded = new HashMap<>();
    rankings.keySet().forEach(cell -> crowded.put(cell, sides(cell, covered)));
    Map<Cell, Naming> namings = new TreeMap<>();
    patches.forEach(
        (cell, patch) -> {
          Ranking ranking = rankings.get(cell);
          if (ranking != null) {
            Fit board = empty.get(cell);
            if (board != null && covered.test(cell)) {
              ranking.add(
                  uncovered(patch, board, crowded.getOrDefault(cell, 0), light.at(cell, board)),
                  fit -> light.at(cell, fit));
            }
            if (!decide(patch, ranking, limits).sure()) {
              // The piece may lie far off the cell's middle.
              ranking.add(pieces.fits(patch, ranking.best().gain(), 2), fit -> light.at(cell, fit));
            }
            namings.put(cell, decide(patch, ranking, limits));
          }
        });
    return namings;
  }

  private Ranking rank(Cell cell, Patch patch, @Nullable Fit empty, Light light) {
    var ranking = new Ranking();
    if (empty != null) {
      ranking.add(List.of(empty), fit -> light.at(cell, fit));
      if (ranking.best().cost() < PLAINLY_EMPTY
          && !pieces.resemble(patch.times(ranking.best().gain()))) {
        return ranking;
      }
    }
    Gain gain = light.at(cell, null);
    ranking.add(pieces.fits(patch, gain, 1), fit -> gain);
    return ranking;
  }

  /** The bare board, without what neighbours may hang over, and without its lines. */
  private static List<Fit> uncovered(Patch patch, Fit board, int sides, Gain gain) {
    double handicap = PART_HANDICAP * Math.min(1, board.cost(gain));
    return List.of(
        board.example().at(patch, Pose.CENTRED, Window.without(sides)).handicapped(handicap),
        board
            .example()
            .at(patch, Pose.CENTRED, Window.without(Window.ALL_SIDES))
            .handicapped(2 * handicap));
  }

  private Naming decide(Patch patch, Ranking ranking, Limits limits) {
    Entry best = ranking.best();
    double excess = limits.excess(best);
    if (excess > 1 && !best.fit().isEmpty()) {
      // A piece's rim varies more than its middle.
      Fit middle = best.fit().example().at(patch, best.fit().pose(), Window.MIDDLE);
      excess =
          Math.min(
              excess,
              RIM_DOUBT * limits.excess(new Entry(middle, best.gain(), middle.cost(best.gain()))));
    }
    List<String> candidates = excess > 2 ? List.of() : ranking.candidates(limits);
    return new Naming(candidates, excess <= 1 && candidates.size() == 1);
  }

  private static int sides(Cell cell, Predicate<Cell> covered) {
    return (covered.test(new Cell(cell.row() - 1, cell.column())) ? 1 : 0)
        + (covered.test(new Cell(cell.row(), cell.column() + 1)) ? 2 : 0)
        + (covered.test(new Cell(cell.row() + 1, cell.column())) ? 4 : 0)
        + (covered.test(new Cell(cell.row(), cell.column() - 1)) ? 8 : 0);
  }

  private static List<Entry> best(Collection<Ranking> rankings) {
    return rankings.stream().map(Ranking::best).toList();
  }

  private Map<Cell, Fit> onBareBoard(Map<Cell, Patch> patches) {
    Map<Cell, Fit> fits = new TreeMap<>();
    patches.forEach(
        (cell, patch) -> {
          Example example = bare.get(cell);
          if (example != null) {
            fits.put(cell, example.fit(patch, Pose.CENTRED));
          }
        });
    return fits;
  }

  private static Light light(Map<Cell, Fit> onBareBoard) {
    Map<Cell, Fit> alike = new TreeMap<>(onBareBoard);
    alike.values().removeIf(fit -> fit.comparison().correlation() < 0.7);
    // A few cells correlate by chance, on another board too.
    return new Light(alike.size() * 12 < onBareBoard.size() ? Map.of() : alike);
  }
}
