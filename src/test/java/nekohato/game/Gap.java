package nekohato.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nekohato.record.GameRecord;
import nekohato.record.Line;
import nekohato.testing.Client;
import nekohato.testing.Shared;

/** Some moves cut out of a game: the game before them, and the truth after them. */
public record Gap(Game before, List<String> moves, Game after) {
  /** How an inference compares with the truth. */
  public enum Outcome {
    RIGHT,
    /** A question, of whose answers one is right. */
    ASKED,
    /** It says that it cannot tell, at once or as the only true answer to its question. */
    UNDECIDED,
    /** A wrong score or board, no right answer, or "impossible" for what really happened. */
    WRONG
  }

  public static Stream<GameRecord> nekoGames() {
    return Shared.lines("neko-games.jsonl").stream()
        .map(line -> GameRecord.read(Client.parse(line).get("record").asText()));
  }

  public static Stream<GameRecord> dovesGames() {
    return Shared.rows("doves-games.tsv").stream()
        .map(row -> GameRecord.read("game: doves\nreturns: " + row.get(0) + "\n" + row.get(1)));
  }

  /** Every run of so many moves in play. */
  public static List<Gap> in(GameRecord record, int length) {
    List<Game> games = new ArrayList<>(List.of(record.start()));
    List<String> moves =
        record.replay().accepted().stream().map(Line::move).filter(Objects::nonNull).toList();
    moves.forEach(
        move -> games.add(((Verdict.Accepted) games.get(games.size() - 1).play(move)).game()));
    List<Gap> gaps = new ArrayList<>();
    for (int at = 0; at + length <= moves.size(); at++) {
      if (games.get(at).status() == Status.PLAYING) {
        gaps.add(new Gap(games.get(at), moves.subList(at, at + length), games.get(at + length)));
      }
    }
    return gaps;
  }

  /** The table from above, so that a cat hides its road, and who is next. */
  public Observation observation() {
    return new Observation(after.cells(), after.turn().orElse(Observation.NOBODY));
  }

  public Outcome judge(Inference inference) {
    if (inference instanceof Inference.Undecided) {
      return Outcome.UNDECIDED;
    }
    if (inference instanceof Inference.Question question) {
      boolean mayDecline =
          question.answers().stream().anyMatch(it -> it.then() instanceof Inference.Undecided);
      Outcome unanswered = mayDecline ? Outcome.UNDECIDED : Outcome.WRONG;
      return results(inference).anyMatch(this::isRight) ? Outcome.ASKED : unanswered;
    }
    List<Game> results = results(inference).toList();
    return !results.isEmpty() && results.stream().allMatch(this::isRight)
        ? Outcome.RIGHT
        : Outcome.WRONG;
  }

  /** The moves are played afresh from their text, as a table would play them. */
  private Stream<Game> results(Inference inference) {
    if (inference instanceof Inference.Question question) {
      return question.answers().stream().flatMap(answer -> results(answer.then()));
    }
    if (inference instanceof Inference.Found found) {
      return found.ranked().stream().map(way -> played(way.moves()));
    }
    return inference instanceof Inference.Unchanged ? Stream.of(before) : Stream.of();
  }

  private Game played(List<String> inferred) {
    Game game = before;
    for (String move : inferred) {
      game = ((Verdict.Accepted) game.play(move)).game();
    }
    return game;
  }

  private boolean isRight(Game game) {
    return game.cells().equals(after.cells())
        && game.turn().equals(after.turn())
        && game.standings().stream()
            .map(Gap::score)
            .toList()
            .equals(after.standings().stream().map(Gap::score).toList());
  }

  /** Yellow corners are asked about at the end, if a tie needs them. */
  private static Object score(Standing standing) {
    return standing.points() == null
        ? standing.rank()
        : Map.entry(standing.items(), standing.tieBreaks().get(0));
  }

  @Override
  public String toString() {
    return moves + " after " + before.cells() + " under " + before.headers();
  }
}
