package nekohato.table.devices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import nekohato.table.Table;
import org.junit.jupiter.api.Test;

class DeviceLeasesTest extends DispatcherFixture {
  @Test
  void aFaceThatNoTableWaitsForIsShownAndNotKept() {
    plug("die");
    thrown("die", 5);
    assertThat(dispatcher.sources().get(0).last())
        .isEqualTo(new SourceView.Throw(List.of(5), null));

    Table table = table();
    thrown("die", 4);
    thrown("die", 3);
    assertThat(table.moves()).containsExactly("roll 4 3");
  }

  @Test
  void diceStayWithTheFirstTableAndAnotherHasToClaimThem() {
    plug("die");
    Table first = table();
    Table second = table();
    assertThat(dispatcher.sources().get(0).table().id()).isEqualTo(first.id());

    thrown("die", 4, 3);
    thrown("die", 2, 2);
    thrown("die", 5, 3);
    second.move(referee(second), "roll 6 6");
    thrown("die", 5, 4);
    assertThat(first.moves()).containsExactly("roll 4 3", "roll 2 2");
    assertThat(diceOf(first)).isNull();

    dispatcher.at(second).claim("die");
    thrown("die", 3, 3);
    assertThat(second.moves()).containsExactly("roll 6 6", "roll 3 3");
  }

  @Test
  void aClaimWaitsForTheHandOverWhichCarriesNoFace() {
    plug("die");
    Table first = table();
    Table second = table();
    thrown("die", 5);

    assertThat(dispatcher.at(second).claim("die").claimed()).containsExactly("die");
    assertThat(diceOf(first).held()).containsExactly("die");

    dispatcher.at(first).release("die");
    thrown("die", 4);
    thrown("die", 3);
    assertThat(second.moves()).containsExactly("roll 4 3");
    assertThat(diceOf(first)).isNull();
  }

  @Test
  void aClaimIsMetWhenTheSetUpEndsUnlessItWasWithdrawn() {
    plug("die");
    table();
    Table second = table();
    Table third = table();
    dispatcher.at(second).claim("die");
    dispatcher.at(third).claim("die");
    dispatcher.at(second).release("die");

    thrown("die", 4, 3);
    thrown("die", 2, 2);

    assertThat(diceOf(third).held()).containsExactly("die");
  }

  @Test
  void fiveIdleMinutesFreeTheDice() {
    plug("die");
    Table first = table();
    pass(Duration.ofMinutes(4));
    thrown("die", 5);
    pass(DeviceLeases.IDLE.minusSeconds(1));
    assertThat(diceOf(first).held()).containsExactly("die");

    pass(Duration.ofSeconds(1));
    thrown("die", 3);
    assertThat(first.moves()).isEmpty();
    assertThat(diceOf(first)).isNull();
    assertThat(diceOf(table()).held()).containsExactly("die");
  }

  @Test
  void aDiePluggedInLateGoesToTheTableThatHasTheDiceOrElseTheNewest() {
    table();
    Table newest = table();
    plug("one");
    table();
    plug("other");

    assertThat(diceOf(newest).held()).containsExactly("one", "other");
  }

  @Test
  void anUndoBackIntoTheSetUpTakesFreeDiceAgain() {
    plug("die");
    Table table = table();
    thrown("die", 4, 3);
    thrown("die", 2, 2);

    table.undo(referee(table));
    thrown("die", 5, 2);

    assertThat(table.moves()).containsExactly("roll 4 3", "roll 5 2");
  }

  @Test
  void afterARestartTheSameTableHasTheDice() {
    plug("die");
    Table first = table();
    table();
    restart();
    plug("die");

    thrown("die", 4, 3);
    table();
    thrown("die", 2, 2);

    assertThat(tables.get(first.id()).moves()).containsExactly("roll 4 3", "roll 2 2");
  }

  @Test
  void aSetUpAbandonedBeforeARestartYieldsToANewOne() {
    plug("die");
    table();
    restart();
    plug("die");

    assertThat(diceOf(table()).held()).containsExactly("die");
  }

  @Test
  void aStartLoadsNoTableAndAnOpenedOneGetsItsDiceBack() {
    plug("die");
    String id = table().id();
    restart();
    plug("die");

    assertThat(dispatcher.sources().get(0).table().players()).containsExactly("Aki", "Ben");
    assertThat(loaded).isEmpty();
    assertThat(diceOf(tables.get(id)).held()).containsExactly("die");
    assertThat(loaded).containsExactly(id);
  }

  @Test
  void theHostTakesADieFromAnAbandonedTable() {
    plug("die");
    Table abandoned = table();
    Table waiting = table();
    thrown("die", 6);

    dispatcher.at(waiting).take("die");
    thrown("die", 4);
    thrown("die", 3);

    assertThat(waiting.moves()).containsExactly("roll 4 3");
    assertThat(diceOf(abandoned)).isNull();
  }

  @Test
  void noTableGetsTheThrowsOfALessonWhichEndsByItself() {
    plug("die");
    Table table = table();
    dispatcher.setTeaching("die", true);
    thrown("die", 5, 5);
    assertThat(dispatcher.sources().get(0).last().faces()).containsExactly(5, 5);
    dispatcher.setTeaching("die", false);
    thrown("die", 5, 2);
    pass(Duration.ofSeconds(2));
    thrown("die", 4, 3);

    dispatcher.setTeaching("die", true);
    pass(Duration.ofMinutes(2));
    thrown("die", 2, 2);

    assertThat(table.moves()).containsExactly("roll 4 3", "roll 2 2");
  }

  @Test
  void aTableThatIsPlayingCannotClaim() {
    plug("die");
    Table playing = table("game: doves");

    assertThatThrownBy(() -> dispatcher.at(playing).claim("die")).hasMessage("not-in-setup");
    assertThat(dispatcher.sources().get(0).table()).isNull();
  }
}
