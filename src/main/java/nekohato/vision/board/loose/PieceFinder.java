package nekohato.vision.board.loose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nekohato.vision.board.cells.CellNamer;
import nekohato.vision.board.cells.Patch;
import nekohato.vision.board.cells.Placement;
import nekohato.vision.board.cells.Thumbnail;
import nekohato.vision.board.finding.Features;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.PointPair;
import nekohato.vision.board.image.Pyramid;

/** Finds taught pieces anywhere in a picture: features give their size, and a scan their places. */
public final class PieceFinder {
  private static final int SIDE = Thumbnail.SIDE;
  private static final int PHOTOS_WITH_FEATURES = 4;
  private static final int SEEDS = 30;
  private static final int MAX_TRIES = 250;

  /** A picture is at most this many pieces across, and a piece at least this many pixels. */
  private static final int MAX_ACROSS = 45;

  private static final int MIN_WIDTH = 12;
  private static final float NEAR = 0.45f;
  private static final double GOOD = 0.3;

  private final CellNamer namer;
  private final List<Features> features = new ArrayList<>();

  /** Of a piece in the lesson, in widths of the picture. */
  private double taughtWidth;

  public PieceFinder(CellNamer namer) {
    this.namer = namer;
  }

  /** Learns the features on one photo's pieces, which are that share of its width wide. */
  public void learn(Features onPieces, double width) {
    if (features.size() < PHOTOS_WITH_FEATURES) {
      features.add(onPieces);
      taughtWidth = width;
    }
  }

  /** The pieces, best first. */
  List<Sighting> find(Pyramid picture, Features seen) {
    List<Sighting> seeds = seeds(picture, seen);
    double usual = taughtWidth * picture.width();
    double width = Lattice.median(seeds.stream().map(Sighting::width).toList(), usual);
    List<Sighting> found = scan(picture, width);
    if (Math.abs(Math.log(width / usual)) > 0.15 && worth(found) < 3) {
      List<Sighting> other = scan(picture, usual);
      return worth(other) > worth(found) ? other : found;
    }
    return found;
  }

  /** The views of a board that fit the rows and columns of the pieces on it, from one side. */
  public List<Homography> grids(Pyramid picture, Features seen, int rows, int columns) {
    List<Homography> grids = new ArrayList<>();
    seeds(picture, seen).stream()
        .map(seed -> spread(picture, seed, Math.max(rows, columns)))
        .max(Comparator.comparingInt(lattice -> lattice.pieces().size()))
        .filter(lattice -> 4 * lattice.pieces().size() > rows * columns)
        .ifPresent(
            lattice -> {
              for (Cell first :
                  Cell.all(
                      Math.max(1, rows - lattice.rows() + 1),
                      Math.max(1, columns - lattice.columns() + 1))) {
                grids.add(
                    lattice
                        .view()
                        .after(Homography.scaling(1, 1 - first.column(), 1 - first.row())));
              }
            });
    return grids;
  }

  /** Looks for a piece beside each one that is found, starting from one. */
  private Lattice spread(Pyramid picture, Sighting seed, int side) {
    Map<Cell, Sighting> found = new LinkedHashMap<>(Map.of(new Cell(1, 1), seed));
    List<Cell> queue = new ArrayList<>(found.keySet());
    Set<Cell> tried = new HashSet<>(queue);
    Homography view = seed.view();
    for (int next = 0; next < queue.size() && tried.size() < MAX_TRIES; next++) {
      for (Cell step : Cell.all(3, 3)) {
        var cell =
            new Cell(
                queue.get(next).row() + step.row() - 2,
                queue.get(next).column() + step.column() - 2);
        if (Math.max(Math.abs(cell.row() - 1), Math.abs(cell.column() - 1)) < side
            && tried.add(cell)) {
          Sighting piece = settle(picture, Homography.ofGrid(1, 1, view.outline(cell)), 1);
          if (piece.cost() < GOOD) {
            found.put(cell, piece);
            queue.add(cell);
            view = PointPair.fit(Lattice.pairs(found), seed.view(), 1);
          }
        }
      }
    }
    return new Lattice(view, found).fromCorner();
  }

  /** The few best pieces that features lead to. */
  private List<Sighting> seeds(Pyramid picture, Features seen) {
    return features.stream()
        .flatMap(taught -> taught.matches(seen).stream())
        .sorted(Comparator.comparingDouble(Features.Match::distance))
        .limit(SEEDS)
        .map(match -> settle(picture, cellOf(match), 3))
        .filter(seed -> seed.cost() < GOOD && isPlausible(picture, seed.width()))
        .sorted(Comparator.comparingDouble(Sighting::cost))
        .limit(3)
        .toList();
  }

  private static double worth(List<Sighting> sightings) {
    return sightings.stream().mapToDouble(one -> Math.pow(1 - one.cost() / GOOD, 2)).sum();
  }

  private static boolean isPlausible(Pyramid picture, double width) {
    return width >= MIN_WIDTH && width * MAX_ACROSS >= Math.max(picture.width(), picture.height());
  }

  private static Homography cellOf(Features.Match match) {
    Point at = match.pair().onGrid();
    return match.view().after(Homography.scaling(1, Math.floor(at.x()), Math.floor(at.y())));
  }

  private List<Sighting> scan(Pyramid picture, double width) {
    List<Sighting> found = new ArrayList<>();
    if (!isPlausible(picture, width)) {
      return found;
    }
    List<Point> tried = new ArrayList<>();
    for (Sighting guess : guesses(picture, width)) {
      Point centre = guess.centre();
      if (tried.size() < MAX_TRIES
          && found.stream().noneMatch(known -> known.overlaps(centre))
          && tried.stream().noneMatch(other -> other.distance(centre) < width / 3)) {
        tried.add(centre);
        Sighting piece = settle(picture, guess.view(), 2);
        if (piece.cost() < GOOD
            && found.stream().noneMatch(known -> known.overlaps(piece.centre()))) {
          found.add(piece);
        }
      }
    }
    // A gap between dark pieces may look a little like a pale one.
    double usual = Lattice.median(found.stream().map(Sighting::cost).toList(), 0);
    found.removeIf(piece -> piece.cost() > Math.max(GOOD / 2, 3 * usual));
    found.sort(Comparator.comparingDouble(Sighting::cost));
    return found;
  }

  private List<Sighting> guesses(Pyramid picture, double width) {
    double step = width / SIDE;
    int columns = (int) (picture.width() / step);
    int rows = (int) (picture.height() / step);
    float[] small = picture.smoothColour(Homography.scaling(step, 0, 0), columns, rows);
    List<Sighting> guesses = new ArrayList<>();
    float[] square = new float[3 * SIDE * SIDE];
    double faintest = namer.faintestPattern();
    for (int y = 0; y + SIDE <= rows; y++) {
      for (int x = 0; x + SIDE <= columns; x++) {
        for (int row = 0; row < SIDE; row++) {
          System.arraycopy(small, 3 * ((y + row) * columns + x), square, 3 * SIDE * row, 3 * SIDE);
        }
        var thumbnail = new Thumbnail(square);
        float distance =
            thumbnail.contrast() < faintest / 2 ? NEAR : namer.distance(thumbnail, NEAR);
        if (distance < NEAR) {
          guesses.add(new Sighting(Homography.scaling(width, x * step, y * step), distance));
        }
      }
    }
    guesses.sort(Comparator.comparingDouble(Sighting::cost));
    return guesses;
  }

  /** Moves a view onto the piece that it nearly shows. */
  Sighting settle(Pyramid picture, Homography start, int rounds) {
    var sighting = new Sighting(start, 0);
    for (int round = 0; round < rounds && sighting.cost() < 2 * GOOD; round++) {
      Placement placement = namer.place(Patch.of(picture, sighting.view()));
      sighting = new Sighting(sighting.view().after(placement.onCell()), placement.cost());
    }
    return sighting;
  }
}
