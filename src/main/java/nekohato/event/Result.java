package nekohato.event;

import static nekohato.event.EventException.Reason.BAD_RESULT;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nekohato.event.log.EventEntry.StoredResult;
import nekohato.game.Status;
import nekohato.record.GameRecord;
import nekohato.record.Replay;
import nekohato.table.Summary;
import org.jspecify.annotations.Nullable;

/**
 * How a table ended.
 *
 * @param places by seat, from 1; equal is a tie
 * @param scores by seat, or empty
 * @param forfeits starting numbers
 */
public record Result(
    List<Integer> places, List<Integer> scores, List<Integer> forfeits, String source) {
  static final String GAME = "game";
  static final String PLAYERS = "players";
  static final String REFEREE = "referee";
  private static final int MAX_SCORE = 1_000_000;

  /** A result as somebody gave it, checked, with its places counted as 1, 1, 3. */
  public static Result given(
      List<Integer> players, List<Integer> places, List<Integer> scores, List<Integer> forfeits) {
    int seats = players.size();
    List<Integer> absent = forfeits.stream().distinct().sorted().toList();
    boolean obvious = places.isEmpty() && seats - absent.size() <= 1;
    if (!players.containsAll(absent)
        || (!obvious && places.size() != seats)
        || places.stream().anyMatch(place -> place < 1 || place > seats)
        || (!scores.isEmpty() && scores.size() != seats)
        || scores.stream().anyMatch(score -> score < -MAX_SCORE || score > MAX_SCORE)) {
      throw new EventException(BAD_RESULT, seats);
    }
    List<Integer> order =
        IntStream.range(0, seats)
            .mapToObj(
                seat ->
                    absent.contains(players.get(seat)) ? seats + 1 : obvious ? 1 : places.get(seat))
            .toList();
    List<Integer> counted =
        order.stream().map(own -> 1 + (int) order.stream().filter(it -> it < own).count()).toList();
    return new Result(counted, scores, absent, PLAYERS);
  }

  /** From a game that was scored elsewhere, as by Score only. */
  public static Result scored(GameRecord record, String game, List<Integer> players) {
    Replay replay = record.replay();
    if (replay.refused() != null
        || !replay.game().name().equals(game)
        || replay.game().status() != Status.FINISHED) {
      throw new EventException(BAD_RESULT, players.size());
    }
    var seats = replay.game().standings();
    return given(
        players,
        seats.stream().map(seat -> seat.rank()).toList(),
        seats.stream().flatMap(seat -> Stream.ofNullable(seat.points())).toList(),
        List.of());
  }

  /** Null while the game goes on. */
  static @Nullable Result of(Summary game) {
    List<Integer> places =
        game.players().stream().flatMap(seat -> Stream.ofNullable(seat.rank())).toList();
    List<Integer> scores =
        game.players().stream().flatMap(seat -> Stream.ofNullable(seat.score())).toList();
    return places.isEmpty() ? null : new Result(places, scores, List.of(), GAME);
  }

  static Result of(StoredResult stored) {
    return new Result(stored.places(), stored.scores(), stored.forfeits(), stored.source());
  }

  StoredResult stored(String from) {
    return new StoredResult(places, scores, forfeits, from);
  }

  boolean agreesWith(Result other) {
    return places.equals(other.places) && forfeits.equals(other.forfeits);
  }
}
