package nekohato.neko;

import java.util.List;
import java.util.function.ToIntFunction;

/** Who won, and what set them apart from the rest. */
public record Outcome(List<Seat> winners, DecidedBy decidedBy) {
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
