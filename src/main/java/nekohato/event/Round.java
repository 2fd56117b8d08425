package nekohato.event;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nekohato.event.log.EventEntry.StoredMatch;

/**
 * One round.
 *
 * @param startedAt milliseconds since 1970
 * @param matches in order of number
 * @param byes those who get the bye, or rest in a round robin
 */
public record Round(int number, long startedAt, List<Match> matches, List<Integer> byes) {
  public Optional<Match> matchOf(int player) {
    return matches.stream().filter(match -> match.players().contains(player)).findFirst();
  }

  /** Everybody with a table or a bye. */
  Stream<Integer> players() {
    return Stream.concat(
        matches.stream().flatMap(match -> match.players().stream()), byes.stream());
  }

  Round reseated(List<StoredMatch> tables, List<Integer> resting) {
    var byNumber = new TreeMap<Integer, Match>();
    matches.forEach(match -> byNumber.put(match.number(), match));
    tables.forEach(table -> byNumber.put(table.number(), Match.of(table, number)));
    return new Round(number, startedAt, List.copyOf(byNumber.values()), resting);
  }

  Round withMatches(UnaryOperator<Match> change) {
    return new Round(number, startedAt, matches.stream().map(change).toList(), byes);
  }
}
