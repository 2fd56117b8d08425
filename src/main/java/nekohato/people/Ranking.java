package nekohato.people;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds finished games up by person. A seat that is nobody's is an opponent, but has no line. */
public final class Ranking {
  private static final Comparator<Line> ORDER =
      Comparator.comparingInt(Line::wins).thenComparingDouble(Line::placePoints).reversed();

  private Ranking() {}

  /** How one seat finished; a lower place is better. */
  public record Finish(@Nullable Person person, int place) {}

  /**
   * One person's games.
   *
   * @param draws games in which all were level
   * @param placePoints the mean share of opponents beaten, a tie counting half
   */
  public record Line(int rank, Person person, int games, int wins, int draws, double placePoints) {}

  /** How often somebody finished ahead of, level with and behind this person. */
  public record HeadToHead(Person person, int ahead, int level, int behind) {
    HeadToHead plus(HeadToHead more) {
      return new HeadToHead(person, ahead + more.ahead, level + more.level, behind + more.behind);
    }
  }

  private static final class Sums {
    int games;
    int wins;
    int draws;
    double points;

    Line line(Person person) {
      return new Line(0, person, games, wins, draws, Math.round(1e4 * points / games) / 1e4);
    }
  }

  /** Best first: by wins, and then by place points. */
  public static List<Line> of(Stream<List<Finish>> games) {
    Map<Person, Sums> sums = new HashMap<>();
    games
        .filter(game -> game.size() > 1)
        .forEach(game -> game.forEach(own -> add(sums, game, own)));
    List<Line> sorted =
        sums.entrySet().stream()
            .map(entry -> entry.getValue().line(entry.getKey()))
            .sorted(ORDER.thenComparing(line -> line.person.name()))
            .toList();
    List<Line> ranked = new ArrayList<>();
    for (Line line : sorted) {
      Line above = ranked.isEmpty() ? null : ranked.get(ranked.size() - 1);
      int rank = above != null && ORDER.compare(above, line) == 0 ? above.rank : ranked.size() + 1;
      ranked.add(new Line(rank, line.person, line.games, line.wins, line.draws, line.placePoints));
    }
    return ranked;
  }

  /** Those met most often come first. */
  public static List<HeadToHead> headToHead(Person person, Stream<List<Finish>> games) {
    Map<Person, HeadToHead> opponents = new LinkedHashMap<>();
    games.forEach(
        game ->
            game.stream()
                .filter(own -> person.equals(own.person))
                .findFirst()
                .ifPresent(own -> game.forEach(other -> compare(opponents, own, other))));
    return opponents.values().stream()
        .sorted(Comparator.comparingInt(it -> -(it.ahead + it.level + it.behind)))
        .toList();
  }

  private static void compare(Map<Person, HeadToHead> opponents, Finish own, Finish other) {
    Person opponent = other.person;
    if (opponent != null && !opponent.equals(own.person)) {
      int lead = other.place - own.place;
      opponents.merge(
          opponent,
          new HeadToHead(opponent, lead > 0 ? 1 : 0, lead == 0 ? 1 : 0, lead < 0 ? 1 : 0),
          HeadToHead::plus);
    }
  }

  private static void add(Map<Person, Sums> all, List<Finish> game, Finish own) {
    if (own.person == null) {
      return;
    }
    long beaten = game.stream().filter(other -> other.place > own.place).count();
    long tied = game.stream().filter(other -> other.place == own.place).count() - 1;
    int opponents = game.size() - 1;
    Sums sums = all.computeIfAbsent(own.person, person -> new Sums());
    sums.games++;
    sums.wins += beaten > 0 && beaten + tied == opponents ? 1 : 0;
    sums.draws += tied == opponents ? 1 : 0;
    sums.points += (beaten + tied / 2.0) / opponents;
  }
}
