package nekohato.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The standings of games for any number of players, fair between tables of unequal size. */
public final class PlaceStandings {
  private static final Comparator<Line> ORDER =
      Comparator.comparingDouble(Line::points)
          .thenComparingInt(Line::wins)
          .thenComparingDouble(Line::opponents)
          .thenComparingInt(Line::score);

  private PlaceStandings() {}

  /**
   * How one player finished at a table.
   *
   * @param place lower is better, and equal is a tie
   * @param score the game's own points; 0 when only places were reported
   */
  public record Finish(int number, int place, int score) {}

  /** One table that has a result. A player alone at it, as after forfeits, has won. */
  public record TableResult(int round, List<Finish> finishes) {}

  /**
   * One table's part in a player's line.
   *
   * @param points (beaten + half of tied) ÷ the number of opponents
   */
  public record Working(
      int round, List<Integer> opponents, int beaten, int tied, double points, int score) {
    boolean isWin() {
      return beaten + tied == opponents.size();
    }
  }

  /**
   * One player's line.
   *
   * @param wins first places, shared ones too
   * @param opponents the mean place points a game of everybody whom they have met
   */
  public record Line(
      int rank,
      int number,
      double points,
      int wins,
      double opponents,
      int score,
      List<Working> rounds) {
    Line ranked(int place) {
      return new Line(place, number, points, wins, opponents, score, rounds);
    }
  }

  /** Best first: by place points, wins, the opponents' strength, and the game's own score. */
  public static List<Line> of(Collection<Integer> players, List<TableResult> results) {
    var played = new TreeMap<Integer, List<Working>>();
    players.forEach(number -> played.put(number, new ArrayList<>()));
    for (TableResult table : results) {
      for (Finish finish : table.finishes()) {
        played
            .computeIfAbsent(finish.number(), number -> new ArrayList<>())
            .add(working(table, finish));
      }
    }
    return Ranks.of(
        played.keySet().stream().map(number -> line(number, played)), ORDER, Line::ranked);
  }

  private static Working working(TableResult table, Finish own) {
    List<Finish> others =
        table.finishes().stream().filter(other -> other.number() != own.number()).toList();
    int beaten = (int) others.stream().filter(other -> other.place() > own.place()).count();
    int tied = (int) others.stream().filter(other -> other.place() == own.place()).count();
    double points = others.isEmpty() ? 1 : (beaten + tied / 2.0) / others.size();
    return new Working(
        table.round(),
        others.stream().map(Finish::number).toList(),
        beaten,
        tied,
        points,
        own.score());
  }

  private static Line line(int number, Map<Integer, List<Working>> played) {
    List<Working> rounds = requireNonNull(played.get(number));
    double opponents =
        rounds.stream()
            .flatMap(round -> round.opponents().stream())
            .map(other -> requireNonNull(played.get(other)))
            .mapToDouble(theirs -> points(theirs) / theirs.size())
            .average()
            .orElse(0);
    int wins = (int) rounds.stream().filter(Working::isWin).count();
    int score = rounds.stream().mapToInt(Working::score).sum();
    return new Line(
        0, number, rounded(points(rounds)), wins, rounded(opponents), score, List.copyOf(rounds));
  }

  private static double points(List<Working> rounds) {
    return rounds.stream().mapToDouble(Working::points).sum();
  }

  /** Thirds that are added in another order must still tie. */
  private static double rounded(double value) {
    return Math.round(value * 1e6) / 1e6;
  }
}
