package nekohato.follow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nekohato.game.Game;
import nekohato.record.GameRecord;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.CellReading;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Quad;
import org.junit.jupiter.api.Test;

/** The follower on readings that are written out. Bases are at 3-2 and 3-5. */
class FollowerTest {
  private static final String NEKO = "game: neko\nplayers: A, B\n";
  private static final Quad ANYWHERE = Quad.rectangle(0, 0, 1, 1);

  private Follower follower = new Follower(false);
  private Game game = GameRecord.read(NEKO + "roll 3 2\nroll 3 5").replay().game();
  private Game previous;

  @Test
  void aMoveIsEnteredAndAHandChangesNothing() {
    assertThat(see("3-2=?", "4-2=?")).isEqualTo("-");
    assertThat(see("3-3=road EW")).isEqualTo("1P road 3-3 EW");
    assertThat(see("3-3=?")).isEqualTo("-");
    assertThat(see("4-4=?", "3-3=", "3-2=")).isEqualTo("-");
  }

  @Test
  void anIllegalMoveIsNamedUntilItIsPutRight() {
    assertThat(see("5-3=road NS")).isEqualTo("illegal 1P road 5-3 NS []");
    assertThat(see("5-3=road NS|road N")).isEqualTo("illegal 1P road 5-3 NS []");
    assertThat(see("2-2=road EW|road NS")).isEqualTo("doubt [1P road 2-2 NS]");
    assertThat(see("2-2=road NS")).isEqualTo("1P road 2-2 NS");
  }

  @Test
  void aMoveThatOnlyTheNextPlayerCouldMakeIsNotBentIntoATrade() {
    assertThat(see("2-5=road NS"))
        .isEqualTo("illegal 1P road 2-5 NS [1P trade 2P; 2P road 2-5 NS]");
  }

  @Test
  void aDoubtIsAskedOnlyWhereItCouldBeAMove() {
    assertThat(see("3-2=base 1P|base 2P", "5-5=|road N", "2-2=road NS"))
        .isEqualTo("1P road 2-2 NS");
    assertThat(see("2-5=road NS|")).isEqualTo("doubt [2P road 2-5 NS, ]");
    assertThat(see("2-5=road EW|road NS")).startsWith("doubt").contains("2P road 2-5 NS");
  }

  @Test
  void aMoveTakenBackOnTheTableIsTakenBack() {
    see("2-2=road NS");
    assertThat(see("2-2=")).isEqualTo("back");
    assertThat(see("4-2=road NS")).isEqualTo("1P road 4-2 NS");
  }

  @Test
  void aTakeBackWaitsForAHandButNotForAMug() {
    see("2-2=road NS");
    assertThat(see("2-2=", "6-4=?")).isEqualTo("which [back]");
    assertThat(see("2-2=", "6-4=?")).isEqualTo("back");
  }

  @Test
  void whatSeemsAMoveAtTheEdgeOfAHandIsNeverEntered() {
    assertThat(see("2-2=road NS", "1-3=?")).isEqualTo("-");
    assertThat(see("2-2=road NS", "1-3=?")).isEqualTo("doubt [1P road 2-2 NS]");
    assertThat(see("2-2=road NS")).isEqualTo("1P road 2-2 NS");
  }

  @Test
  void aCatThatIsLiftedAgainMayHaveBeenCaughtOrTakenBack() {
    see("3-3=road EW");
    see("3-4=road EW");
    see("3-4=cat black");
    assertThat(see("3-4=road EW")).isEqualTo("which [2P can 3-4 black, back]");
  }

  @Test
  void aMoveThatWasTappedFirstIsWaitedFor() {
    see();
    previous = game;
    game = Explanations.after(game, "1P road 2-2 NS");
    assertThat(see("2-2=")).doesNotContain("back");
    assertThat(see()).isEqualTo("-");
  }

  @Test
  void aCellThatStaysHiddenMayHoldTheMoveBeforeTheOneThatIsSeen() {
    see("3-3=road EW");
    see("3-4=road NESW");
    assertThat(see("2-2=?")).isEqualTo("-");
    assertThat(see("2-2=?", "4-4=road NS")).isEqualTo("hidden-move [1P road 4-4 NS]");
    assertThat(see("2-2=road NS", "4-4=road NS")).startsWith("1P").contains("; 2P");
  }

  @Test
  void basesAreCheckedAgainstTheDice() {
    game = GameRecord.read(NEKO + "roll 3 2").replay().game();
    assertThat(see("3-2=", "2-3=base 1P")).isEqualTo("set-up []");
    assertThat(see("5-4=base 2P")).isEqualTo("roll 5 4");
  }

  @Test
  void dovesAreComparedUpToAShiftAndTakenBackLikeChips() {
    follower = new Follower(true);
    game = GameRecord.read("game: doves").replay().game();
    assertThat(see("1-1=", "1-2=b", "2-1=A", "2-2=B")).isEqualTo("+AW1");
    assertThat(see("1-2=", "2-2=", "1-1=b", "2-1=B")).isEqualTo("back");
    assertThat(see("1-1=b", "2-1=B", "1-2=", "2-2=Y")).isEqualTo("+YE1");
  }

  @Test
  void aDoveThatGoesAsAnotherComesMayOnlyHaveBeenOverlooked() {
    follower = new Follower(true);
    game = GameRecord.read("game: doves\nreturns: on\n+AE1 +aN1E1").replay().game();
    assertThat(see("1-2=", "3-1=Y")).isEqualTo("doubt [+YS1; -a]");

    assertThat(see("3-1=Y")).isEqualTo("+YS1");
    assertThat(see("1-2=")).isEqualTo("-a");
  }

  @Test
  void aPictureOfDovesIsTurnedToSuitTheGame() {
    game = GameRecord.read("game: doves\n+AE1").replay().game();
    BoardReading fromTheSide = LooseTurn.turned(reading(game.cells()), 1);

    assertThat(LooseTurn.best(fromTheSide, game)).isEqualTo(3);
  }

  /** The table as the game has it, but for these cells. What is decided is entered. */
  private String see(String... changes) {
    var cells = new HashMap<>(game.cells());
    Arrays.stream(changes).map(it -> it.split("=", -1)).forEach(it -> cells.put(it[0], it[1]));
    Decision decision = follower.see(game, previous, reading(cells));
    List<String> choices = decision.choices().stream().map(FollowerTest::text).toList();
    if (decision instanceof Decision.Enter enter) {
      Game start = enter.update().takeBack() ? previous : game;
      previous = enter.update().moves().isEmpty() ? null : start;
      game = enter.update().appliedTo(start);
      follower.agree(game);
      return text(enter.update());
    }
    if (decision instanceof Decision.Illegal illegal) {
      return "illegal " + illegal.move() + " " + choices;
    }
    return decision instanceof Decision.Question question
        ? question.text().key().replace("camera.ask.", "") + " " + choices
        : "-";
  }

  private static String text(Update update) {
    return ((update.takeBack() ? "back " : "") + String.join("; ", update.moves())).strip();
  }

  static BoardReading reading(Map<String, String> names) {
    Map<Cell, CellReading> cells = new HashMap<>();
    names.forEach(
        (cell, name) -> {
          List<String> candidates = name.equals("?") ? List.of() : List.of(name.split("\\|", -1));
          cells.put(
              Cell.parse(cell).orElseThrow(),
              new CellReading(candidates, candidates.size() == 1, ANYWHERE));
        });
    return new BoardReading(ANYWHERE, cells, Set.of());
  }
}
