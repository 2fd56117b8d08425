package nekohato.doves;

import static nekohato.doves.Drawn.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import nekohato.game.Inference;
import nekohato.game.Observation;
import nekohato.game.Told;
import org.junit.jupiter.api.Test;

class DovesInferenceTest {
  private static final DovesGame OPEN = game("b.;BY");

  /** Rows of letters, dots and question marks, as a camera would see them somewhere on a table. */
  private static Inference infer(DovesGame game, String rows, String next) {
    Map<String, String> cells = new HashMap<>();
    String[] lines = rows.split(";", -1);
    for (int row = 0; row < lines.length; row++) {
      for (int column = 0; column < lines[row].length(); column++) {
        if (lines[row].charAt(column) != '.') {
          cells.put((row + 3) + "-" + (column + 7), lines[row].substring(column, column + 1));
        }
      }
    }
    return game.infer(new Observation(cells, next));
  }

  private static String told(DovesGame game, String rows, String next) {
    return Told.of(infer(game, rows, next));
  }

  @Test
  void movesAreFoundWhereverTheDovesLie() {
    assertThat(told(OPEN, "b.;BY", null)).isEqualTo("unchanged");
    assertThat(told(OPEN, "bY;B.", null)).isEqualTo("YN1E1");
    assertThat(told(OPEN, "h.;b.;BY;A.", "red")).isEqualTo("+AS1; +hN2");
    assertThat(told(OPEN, "bB;.Y", "green")).isEqualTo("BN1E1");
  }

  @Test
  void whoIsNextMayShowAMoveThatLeftNoTrace() {
    var found = (Inference.Found) infer(OPEN, "h.;b.;BY;A.", "green");

    assertThat(found.best().moves()).hasSize(3);
    assertThat(found.best().unseen()).isEqualTo(1);
    assertThat(found.best().game().cells()).isEqualTo(game("h.;b.;BY;A.").cells());
  }

  @Test
  void anIllegalMoveIsNotBentIntoALongerStory() {
    assertThat(told(OPEN, "b.;B.;Y.", "green")).contains("impossible wrong-step").endsWith("YS1");
    assertThat(told(OPEN, "b.;B.;Y.", null)).startsWith("BN1E1; bN1, or impossible wrong-step");
    assertThat(told(OPEN, "bA;BY", null)).startsWith("impossible beside-boss").endsWith("+AN1E1");
    assertThat(told(OPEN, "ba;BY", null)).startsWith("impossible not-your-turn");
    assertThat(told(OPEN, "b;B", null)).startsWith("impossible returns-off").endsWith("-Y");
    assertThat(told(OPEN, "b..;B.Y", null)).startsWith("impossible isolated").endsWith("YE2");
    assertThat(((Inference.Impossible) infer(OPEN, "bA;BY", null)).correction())
        .isEqualTo("correct bA;BY green");
  }

  @Test
  void aTableThatCannotOccurIsNamed() {
    assertThat(told(OPEN, "bY;BY", null)).startsWith("impossible duplicate-dove");
    assertThat(told(OPEN, "bA;.Y", null)).startsWith("impossible no-boss");
    assertThat(told(OPEN, "", null)).startsWith("impossible no-boss");
    assertThat(told(OPEN, "ab;.B;.A", "red")).startsWith("impossible returns-off");
    assertThat(told(game("b;B", "turn: dice"), "b.;BY", null)).startsWith("impossible wrong-phase");
  }

  @Test
  void anUnseenCellKeepsItsDoveUnlessItCouldHideAMove() {
    assertThat(told(OPEN, "b?;B?", null)).isEqualTo("unchanged");
    assertThat(told(OPEN, "b.;?Y;A.", null)).isEqualTo("+AS1");
    assertThat(told(game("b.;BY", "returns: on"), "b?;B.", null)).isEqualTo("hidden [3-8]");
    assertThat(told(OPEN, "??;??", null)).startsWith("hidden");
    assertThat(Told.of(OPEN, null, "3-1 A|Y")).isEqualTo("+AS1");
    assertThat(Told.of(OPEN, null, "3-1 A|M")).isEqualTo("hidden [3-1]");
  }

  @Test
  void aGapThatIsTooLongIsNotGuessedAt() {
    assertThat(told(game("b;B"), "BA.h;YM.t;TH.m;.aby", "green")).isEqualTo("too-long []");
  }

  @Test
  void withBothBossesEnclosedItAsksWhoMovedLast() {
    // Red's Aniki fills the gap between the bosses, and green's makes the wall, in either order.
    DovesGame start = game("YB.b;.MAm;.ay.", "turn: green");

    assertThat(told(start, "YBAb;.M.m;..y.;.a..", Observation.NOBODY))
        .isEqualTo("Who made the last move? red / green");
  }
}
