package nekohato.table.devices;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nekohato.table.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PairingTest extends DispatcherFixture {
  private Table table;

  @BeforeEach
  void twoDiceAtATable() {
    plug("red", "blue");
    table = table();
    signals();
  }

  @Test
  void oneDieThrownTwiceMakesARollThatNamesIt() {
    thrown("red", 5);
    assertThat(diceOf(table).first()).isEqualTo(new TableDice.Face(5, "red"));

    thrown("red", 3);
    assertThat(table.record().write()).containsPattern("roll 5 3 +#.*red");
    assertThat(diceOf(table).first()).isNull();
  }

  @Test
  void facesFromTwoSourcesDoNotPairByAccident() {
    thrown("red", 5);
    thrown("blue", 2);
    assertThat(diceOf(table).note()).isEqualTo(new TableDice.Note("other-die", "blue"));

    thrown("red", 3);
    assertThat(table.moves()).containsExactly("roll 5 3");
  }

  @Test
  void aChosenPairKeepsItsOrderWhicheverLandsFirstAndAfterARestart() {
    dispatcher.at(table).pair("blue", "red");
    restart();
    plug("red", "blue");

    thrown("red", 5);
    thrown("red", 4);
    thrown("blue", 2);
    thrown("blue", 4);
    thrown("red", 3);

    assertThat(tables.get(table.id()).moves()).containsExactly("roll 2 5", "roll 4 3");
  }

  @Test
  void aPairCanBeUndoneFromEitherDie() {
    dispatcher.at(table).pair("blue", "red");
    dispatcher.at(table).unpair("red");

    thrown("red", 5);
    thrown("red", 4);

    assertThat(table.moves()).containsExactly("roll 5 4");
  }

  @Test
  void twoFacesAtOnceCanBeSwapped() {
    thrown("red", 5, 3);
    dispatcher.at(table).swap("red", true);
    thrown("red", 5, 3);

    assertThat(table.moves()).containsExactly("roll 5 3", "roll 3 5");
  }

  @Test
  void aLoneFaceGoesWithATakeBackATapAnUndoOrALostLine() {
    List<Runnable> events =
        List.of(
            () -> dispatcher.at(table).takeBackFace(),
            () -> table.move(referee(table), "roll 4 3"),
            () -> table.undo(referee(table)),
            () -> dice.lost("red"),
            () -> dice.takeBack("blue"));
    for (Runnable event : events) {
      thrown("red", 5);
      assertThat(diceOf(table).first()).isNotNull();
      event.run();
      assertThat(diceOf(table).first()).isNull();
    }
    assertThat(table.moves()).isEmpty();
  }

  @Test
  void theWarningOfALostLineOutlastsTheLineThatShowedIt() {
    dice.lost("red");
    thrown("red", 5);

    assertThat(diceOf(table).note().code()).isEqualTo("lost");
  }

  @Test
  void anUndoKeyTakesTheLastRollBackWhenNoFaceWaits() {
    thrown("red", 4, 3);
    dice.takeBack("red");
    settle();

    assertThat(table.moves()).isEmpty();
  }

  @Test
  void fiveDiceOrImpossibleFacesPlaceNothing() {
    thrown("red", 3, 1, 6, 6, 2);
    assertThat(diceOf(table).note().code()).isEqualTo("too-many");
    thrown("red", 3, 7);
    assertThat(diceOf(table).note().code()).isEqualTo("unsure");

    assertThat(table.moves()).isEmpty();
  }

  @Test
  void theLightsFollowTheThrows() {
    dispatcher.at(table).pair("red", "blue");
    assertThat(signals()).containsExactly("blue IDLE");

    thrown("red", 6);
    assertThat(signals()).containsExactly("red ACCEPTED", "red IDLE", "blue THROW_NOW");

    thrown("blue", 6);
    assertThat(signals()).containsExactly("blue REFUSED", "red THROW_NOW", "blue IDLE");
  }

  @Test
  void diceDecideWhoStartsInDoves() {
    tables.delete(table.id());
    Table doves = table("game: doves\nturn: dice");

    thrown("red", 4, 4);
    thrown("red", 2, 5);

    assertThat(doves.now().game().turn()).contains("green");
  }
}
