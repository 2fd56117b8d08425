package nekohato.event;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import nekohato.tournament.PlaceStandings;
import nekohato.tournament.PlaceStandings.Finish;
import nekohato.tournament.PlaceStandings.TableResult;
import nekohato.tournament.RoundResult;
import nekohato.tournament.Standing;
import nekohato.tournament.Standings;

/**
 * An event's standings, in one shape for every format.
 *
 * @param tieBreaks their codes, in the order in which they are tried
 * @param lines best first
 */
public record Scoreboard(List<String> tieBreaks, List<Line> lines) {
  /** One player's standing. */
  public record Line(
      int rank, int player, double points, List<Double> tieBreaks, List<Working> working) {}

  /**
   * One round's part in a line.
   *
   * @param value what it adds to Buchholz; at a larger table, the opponents' mean points a game
   */
  public record Working(
      int round,
      String kind,
      List<Integer> opponents,
      double points,
      double value,
      boolean cut,
      int beaten,
      int tied,
      int score) {}

  public static Scoreboard of(EventState event) {
    return event.settings().inPairs() ? ofPairs(event) : ofTables(event);
  }

  private static Scoreboard ofPairs(EventState event) {
    List<String> all = List.of("buchholzCut1", "buchholz", "sonnebornBerger", "wins");
    int skipped = event.settings().inRoundRobin() ? 2 : 0;
    List<Line> lines = new ArrayList<>();
    for (Standing line : Standings.of(Crosstables.of(event, event.ranked(), 0, Player::name))) {
      List<Double> values =
          List.of(
              line.buchholzCut1(), line.buchholz(), line.sonnebornBerger(), (double) line.wins());
      List<Working> rounds = new ArrayList<>();
      for (Standing.Working round : line.rounds()) {
        RoundResult result = round.result();
        rounds.add(
            new Working(
                rounds.size() + 1,
                result.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                result.opponent() == 0 ? List.of() : List.of(result.opponent()),
                result.kind().points(),
                round.value(),
                round.cut() && skipped == 0,
                0,
                0,
                0));
      }
      lines.add(
          new Line(
              line.rank(),
              line.number(),
              line.points(),
              values.subList(skipped, all.size()),
              rounds));
    }
    return new Scoreboard(all.subList(skipped, all.size()), lines);
  }

  private static Scoreboard ofTables(EventState event) {
    List<TableResult> results = new ArrayList<>();
    Map<Integer, List<Working>> forfeits = new HashMap<>();
    for (Match match : event.matches().toList()) {
      Result result = match.result();
      if (result != null) {
        results.add(new TableResult(match.round(), finishes(match.players(), result)));
        var lost = new Working(match.round(), "forfeit-loss", List.of(), 0, 0, false, 0, 0, 0);
        result
            .forfeits()
            .forEach(it -> forfeits.computeIfAbsent(it, key -> new ArrayList<>()).add(lost));
      }
    }
    List<PlaceStandings.Line> places = PlaceStandings.of(event.ranked(), results);
    Map<Integer, Double> strength = new HashMap<>();
    places.forEach(it -> strength.put(it.number(), it.points() / Math.max(1, it.rounds().size())));
    List<Line> lines = new ArrayList<>();
    for (PlaceStandings.Line line : places) {
      List<Working> rounds = new ArrayList<>(forfeits.getOrDefault(line.number(), List.of()));
      line.rounds().forEach(round -> rounds.add(working(round, strength)));
      rounds.sort(Comparator.comparingInt(Working::round));
      List<Double> values = List.of((double) line.wins(), line.opponents(), (double) line.score());
      lines.add(new Line(line.rank(), line.number(), line.points(), values, rounds));
    }
    return new Scoreboard(List.of("wins", "opponents", "score"), lines);
  }

  private static List<Finish> finishes(List<Integer> players, Result result) {
    return IntStream.range(0, players.size())
        .filter(seat -> !result.forfeits().contains(players.get(seat)))
        .mapToObj(
            seat ->
                new Finish(
                    players.get(seat),
                    result.places().get(seat),
                    result.scores().isEmpty() ? 0 : result.scores().get(seat)))
        .toList();
  }

  private static Working working(PlaceStandings.Working round, Map<Integer, Double> strength) {
    double opponents =
        round.opponents().stream()
            .mapToDouble(it -> strength.getOrDefault(it, 0.0))
            .average()
            .orElse(0);
    return new Working(
        round.round(),
        "table",
        round.opponents(),
        round.points(),
        opponents,
        false,
        round.beaten(),
        round.tied(),
        round.score());
  }
}
