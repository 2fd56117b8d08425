package nekohato.vision.board.finding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.image.Pyramid;

/** Finds a board: features propose views, and comparison with the bare board decides. */
public final class BoardFinder {
  private static final int PROPOSALS = 3;
  private static final int AMPLE_SUPPORT = 60;
  private static final int PHOTOS_WITH_FEATURES = 3;

  /** The mean evidence below which a view is not of this board. */
  private static final double MIN_EVIDENCE = 0.06;

  /** By how many standard errors another side must beat the expected one. */
  private static final double SIGNIFICANT = 1.5;

  private static final double CLEAR_DIFFERENCE = 0.3;

  private final int rows;
  private final int columns;

  /** In widths of the picture. */
  private final Quad taughtCorners;

  private final Reference coarse;
  private final Reference medium;
  private final Reference fine;
  private final List<Features> features = new ArrayList<>();

  private record Scored(Homography view, double evidence) {}

  /** From the picture of the bare board. */
  public BoardFinder(Pyramid picture, Homography view, int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    taughtCorners = view.corners(rows, columns).scaled(1.0 / picture.width());
    coarse = new Reference(picture, view, rows, columns, 96);
    medium = new Reference(picture, view, rows, columns, 192);
    fine = new Reference(picture, view, rows, columns, 340);
  }

  /** Learns the features of a photo of the board, with or without pieces. */
  public void learn(Features photo) {
    if (features.size() < PHOTOS_WITH_FEATURES) {
      features.add(photo);
    }
  }

  /** The view from the grid to the picture, if the picture's features lead to the board. */
  public Optional<Homography> find(Pyramid picture, Features seen, List<Homography> hints) {
    List<Consensus> proposals = new ArrayList<>();
    for (Features taught : features) {
      if (proposals.stream().noneMatch(proposal -> proposal.support() >= AMPLE_SUPPORT)) {
        proposals.addAll(Consensus.among(taught.matches(seen), Math.max(rows, columns)));
      }
    }
    proposals.sort(Comparator.comparingInt(Consensus::support).reversed());
    List<Homography> distinct = new ArrayList<>();
    for (Consensus proposal : proposals) {
      if (distinct.size() < PROPOSALS
          && isSane(picture, proposal.view())
          && distinct.stream().noneMatch(other -> sameOutline(other, proposal.view()))) {
        distinct.add(proposal.view());
      }
    }
    // The camera may stand where it stood for the lesson.
    distinct.add(Homography.ofGrid(rows, columns, taughtCorners.scaled(picture.width())));
    distinct.addAll(hints);
    return best(picture, distinct);
  }

  /** The best of many views that are right but for whole cells and the side. */
  public Optional<Homography> among(Pyramid picture, List<Homography> grids) {
    return best(
        picture,
        grids.stream()
            .filter(view -> isSane(picture, view))
            .flatMap(view -> IntStream.of(sides()).mapToObj(quarters -> turned(view, quarters)))
            .map(view -> new Scored(view, evidence(coarse, picture, view)))
            .sorted(Comparator.comparingDouble(Scored::evidence).reversed())
            .limit(PROPOSALS)
            .map(Scored::view)
            .toList());
  }

  /** The best of some views, each of which may be whole cells off and from the wrong side. */
  private Optional<Homography> best(Pyramid picture, List<Homography> proposals) {
    return proposals.stream()
        // On a covered board, coarse alignment may pull a good view astray.
        .flatMap(
            view -> {
              Homography rough = coarse.align(picture, view, 6);
              return apart(view, rough) < 0.15 ? Stream.of(view) : Stream.of(view, rough);
            })
        .map(view -> medium.align(picture, view, 3))
        .map(view -> new Scored(view, evidence(medium, picture, view)))
        .max(Comparator.comparingDouble(Scored::evidence))
        .map(best -> medium.align(picture, slide(picture, best.view), 6))
        .map(view -> rightSide(picture, view, upright(view)))
        .filter(view -> isBoard(picture, view));
  }

  /** The view, if the board is still within a small part of a cell of it. */
  public Optional<Homography> confirm(Pyramid picture, Homography last) {
    Homography view = medium.align(picture, last, 5);
    if (apart(view, last) > 0.1 || !isBoard(picture, view)) {
      return Optional.empty();
    }
    // Alignment may stall after a nudge, so other resolutions must agree that nothing moved.
    Homography pushed = medium.align(picture, coarse.align(picture, last, 6), 4);
    if (apart(pushed, view) > 0.1 || apart(fine.align(picture, view, 2), view) > 0.06) {
      return Optional.empty();
    }
    // A board that was pushed by a whole cell, or turned, fits its old lines as well as before.
    double[] usual = medium.evidence(picture, view);
    boolean moved =
        moves(view).stream()
            .anyMatch(other -> lead(medium.evidence(picture, other), usual) > SIGNIFICANT);
    return moved ? Optional.empty() : Optional.of(view);
  }

  /** The view for corners that a person gave: made exact if possible, and from the right side. */
  public Homography within(Pyramid picture, Quad corners) {
    Homography given = Homography.ofGrid(rows, columns, corners);
    Scored best = new Scored(given, MIN_EVIDENCE);
    for (int quarters = 0; quarters < 4; quarters++) {
      Homography start = Homography.ofGrid(rows, columns, corners.turned(quarters));
      Homography view = medium.align(picture, coarse.align(picture, start, 8), 6);
      double evidence = evidence(medium, picture, view);
      if (evidence > best.evidence && sameOutline(view, start)) {
        best = new Scored(view, evidence);
      }
    }
    return rightSide(picture, best.view, closest(best.view, corners));
  }

  /** Moves a view by whole cells for as long as that fits better, from any side. */
  private Homography slide(Pyramid picture, Homography start) {
    var best = new Scored(start, evidence(coarse, picture, start));
    for (int round = 0; round < Math.max(rows, columns); round++) {
      Scored from = best;
      for (Homography view : moves(from.view)) {
        double evidence = evidence(coarse, picture, view);
        best = evidence > best.evidence + 1e-6 ? new Scored(view, evidence) : best;
      }
      if (best.evidence <= from.evidence) {
        break;
      }
    }
    return best.view;
  }

  /** The view pushed by a cell in each direction, and seen from each other side. */
  private List<Homography> moves(Homography view) {
    List<Homography> moves = new ArrayList<>();
    for (int down = -1; down <= 1; down++) {
      for (int across = -1; across <= 1; across++) {
        if (across != 0 || down != 0) {
          moves.add(view.after(Homography.scaling(1, across, down)));
        }
      }
    }
    IntStream.of(sides()).skip(1).forEach(quarters -> moves.add(turned(view, quarters)));
    return moves;
  }

  /** Keeps the expected side unless another fits clearly better: a board may be symmetric. */
  private Homography rightSide(Pyramid picture, Homography view, int expected) {
    Homography best = fine.align(picture, medium.align(picture, turned(view, expected), 3), 3);
    double[] usual = fine.evidence(picture, best);
    double expectedTotal = Arrays.stream(usual).sum();
    double most = 1.02 * expectedTotal;
    for (int quarters : sides()) {
      if (quarters != expected) {
        Homography other = fine.align(picture, medium.align(picture, turned(view, quarters), 3), 1);
        double[] evidence = fine.evidence(picture, other);
        double total = Arrays.stream(evidence).sum();
        if (total > most
            && lead(evidence, usual) > (total > 1.05 * expectedTotal ? 0 : SIGNIFICANT)) {
          most = total;
          best = other;
        }
      }
    }
    return best;
  }

  /** By how many standard errors the first fits better, over the blocks that clearly differ. */
  private static double lead(double[] first, double[] second) {
    double sum = 0;
    double squares = 1e-9;
    for (int i = 0; i < first.length; i++) {
      double difference = first[i] - second[i];
      if (Math.abs(difference) > CLEAR_DIFFERENCE) {
        sum += difference;
        squares += difference * difference;
      }
    }
    return sum / Math.sqrt(squares);
  }

  private int upright(Homography view) {
    return closest(view, taughtCorners);
  }

  /** The turn after which the first row runs most nearly as it does between these corners. */
  private int closest(Homography view, Quad corners) {
    Quad found = view.corners(rows, columns);
    return IntStream.of(sides())
        .boxed()
        .max(Comparator.comparingDouble(k -> Math.cos(heading(found.turned(k)) - heading(corners))))
        .orElseThrow();
  }

  private static double heading(Quad corners) {
    Point from = corners.corner(0);
    Point to = corners.corner(1);
    return Math.atan2(to.y() - from.y(), to.x() - from.x());
  }

  private int[] sides() {
    return rows == columns ? new int[] {0, 1, 2, 3} : new int[] {0, 2};
  }

  private Homography turned(Homography view, int quarters) {
    return Homography.ofGrid(rows, columns, view.corners(rows, columns).turned(quarters));
  }

  private boolean sameOutline(Homography a, Homography b) {
    return apart(a, b) < 0.5;
  }

  /** In cells. */
  private double apart(Homography a, Homography b) {
    Quad first = a.corners(rows, columns);
    Quad second = b.corners(rows, columns);
    double cell = Math.sqrt(first.area() / (rows * columns));
    return first.distance(second) / cell;
  }

  private boolean isBoard(Pyramid picture, Homography view) {
    return isSane(picture, view) && evidence(medium, picture, view) > MIN_EVIDENCE;
  }

  private boolean isSane(Pyramid picture, Homography view) {
    Quad corners = view.corners(rows, columns);
    double[] cells =
        IntStream.range(0, 4)
            .mapToDouble(i -> corners.side(i) / (i % 2 == 0 ? columns : rows))
            .sorted()
            .toArray();
    return corners.isClockwise()
        && cells[0] > 6
        && cells[3] < 4 * cells[0]
        && picture.shows(view.apply(columns / 2.0, rows / 2.0), 0);
  }

  private static double evidence(Reference reference, Pyramid picture, Homography view) {
    return Arrays.stream(reference.evidence(picture, view)).average().orElse(0);
  }
}
