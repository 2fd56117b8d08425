package nekohato.event;

import static nekohato.event.EventException.Reason.UNKNOWN_PLAYER;
import static nekohato.event.EventException.Reason.UNKNOWN_TABLE;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nekohato.event.log.StoredListing;

/**
 * An event at one revision.
 *
 * @param players in order of starting number, from 1
 * @param ended whether the organiser ended it early
 */
public record EventState(
    String id,
    long revision,
    long createdAt,
    EventTokens tokens,
    EventSettings settings,
    List<Player> players,
    List<List<Integer>> apart,
    List<Round> rounds,
    boolean ended) {
  static final String PLAYING = "playing";
  static final String FINISHED = "finished";

  public Player player(int number) {
    if (number < 1 || number > players.size()) {
      throw new EventException(UNKNOWN_PLAYER);
    }
    return players.get(number - 1);
  }

  public Optional<Round> latest() {
    return rounds.isEmpty() ? Optional.empty() : Optional.of(rounds.get(rounds.size() - 1));
  }

  public Stream<Match> matches() {
    return rounds.stream().flatMap(round -> round.matches().stream());
  }

  public Match match(String table) {
    return matches()
        .filter(match -> match.id().equals(table))
        .findFirst()
        .orElseThrow(() -> new EventException(UNKNOWN_TABLE));
  }

  /** The rounds that are planned. */
  public int length() {
    return Schedule.length(this);
  }

  public String status() {
    if (ended) {
      return FINISHED;
    }
    if (rounds.isEmpty()) {
      return "entering";
    }
    if (!unfinished().isEmpty()) {
      return PLAYING;
    }
    return rounds.size() < length() ? "between" : FINISHED;
  }

  List<Match> unfinished() {
    return matches().filter(match -> match.result() == null).toList();
  }

  List<Integer> present() {
    return players.stream().filter(Player::present).map(Player::number).toList();
  }

  /** Everybody but those who left before they were ever paired. */
  List<Integer> ranked() {
    return Stream.concat(present().stream(), rounds.stream().flatMap(Round::players))
        .distinct()
        .sorted()
        .toList();
  }

  EventState withMatches(UnaryOperator<Match> change) {
    List<Round> changed = rounds.stream().map(round -> round.withMatches(change)).toList();
    return new EventState(
        id, revision, createdAt, tokens, settings, players, apart, changed, ended);
  }

  StoredListing listing() {
    return new StoredListing(
        id, settings.title(), settings.game(), status(), rounds.size(), ranked().size(), createdAt);
  }
}
