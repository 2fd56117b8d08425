package nekohato.neko;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import nekohato.game.Standing;

/** Who won, and what set them apart from the rest. */
public record Outcome(List<Seat> winners, DecidedBy decidedBy) {
  static final List<DecidedBy> TIE_BREAKS = List.of(DecidedBy.RED_CATS, DecidedBy.YELLOW_CANS);

  /** In the order in which they are tried. */
  public enum DecidedBy {
    SCORE,
    RED_CATS,
    YELLOW_CANS,
    SHARED;

    public String code() {
      return HouseRules.word(this);
    }
  }

  /** Players who left cannot win. */
  static Outcome of(List<Score> scores) {
    List<Score> level = scores.stream().filter(score -> !score.player().left()).toList();
    for (DecidedBy test : DecidedBy.values()) {
      level = best(level, score -> measure(score, test));
      if (level.size() == 1) {
        return new Outcome(seats(level), test);
      }
    }
    return new Outcome(seats(level), DecidedBy.SHARED);
  }

  static List<Standing> standings(List<Score> scores) {
    List<int[]> measures = scores.stream().map(Outcome::measures).toList();
    List<Standing> standings = new ArrayList<>();
    for (Score score : scores) {
      int[] own = measures.get(standings.size());
      standings.add(
          new Standing(
              score.player().seat().toString(),
              1 + (int) measures.stream().filter(other -> Arrays.compare(other, own) > 0).count(),
              score.player().left(),
              score.total(),
              Score.items(score.sweets(), score.player().cats()),
              TIE_BREAKS.stream()
                  .map(test -> new Standing.TieBreak(test.code(), measure(score, test)))
                  .toList()));
    }
    return standings;
  }

  /** The players level at the top, if their yellow corners could decide between them. */
  public static List<Seat> hangingOnYellow(List<Score> scores) {
    List<Score> level = scores.stream().filter(score -> !score.player().left()).toList();
    level = best(best(level, Score::total), score -> score.player().redCats());
    return level.size() < 2
        ? List.of()
        : seats(level.stream().filter(score -> score.player().cats() > 0).toList());
  }

  /** Compared in order, these rank the players. */
  private static int[] measures(Score score) {
    return IntStream.concat(
            IntStream.of(score.player().left() ? 0 : 1),
            Arrays.stream(DecidedBy.values()).mapToInt(test -> measure(score, test)))
        .toArray();
  }

  private static int measure(Score score, DecidedBy test) {
    return switch (test) {
      case SCORE -> score.total();
      case RED_CATS -> score.player().redCats();
      case YELLOW_CANS -> score.player().yellowCans();
      case SHARED -> 0;
    };
  }

  private static List<Score> best(List<Score> scores, ToIntFunction<Score> measure) {
    int most = scores.stream().mapToInt(measure).max().orElse(0);
    return scores.stream().filter(score -> measure.applyAsInt(score) == most).toList();
  }

  private static List<Seat> seats(List<Score> scores) {
    return scores.stream().map(score -> score.player().seat()).toList();
  }
}
