package nekohato.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nekohato.record.GameRecord;
import org.junit.jupiter.api.Test;

/** A small sample of what {@code InferenceBenchmark} runs on all the reference games. */
class InferenceCasesTest {
  private static final int GAMES = 25;

  @Test
  void nekoNeverGivesAWrongScoreWithoutAQuestion() {
    assertThat(outcomes(Gap.nekoGames())).containsOnly(Gap.Outcome.RIGHT, Gap.Outcome.ASKED);
  }

  @Test
  void dovesNeverGivesAWrongResultWithoutAQuestion() {
    assertThat(outcomes(Gap.dovesGames()))
        .isNotEmpty()
        .isSubsetOf(Gap.Outcome.RIGHT, Gap.Outcome.ASKED);
  }

  /** For each length, one gap from anywhere in each game and the one at its end. */
  private static List<Gap.Outcome> outcomes(Stream<GameRecord> games) {
    var random = new Random(5);
    return games
        .limit(GAMES)
        .flatMap(game -> Stream.of(1, 2, 3, 4).map(length -> Gap.in(game, length)))
        .filter(gaps -> !gaps.isEmpty())
        .flatMap(it -> Stream.of(it.get(random.nextInt(it.size())), it.get(it.size() - 1)))
        .map(gap -> gap.judge(gap.before().infer(gap.observation())))
        .toList();
  }
}
