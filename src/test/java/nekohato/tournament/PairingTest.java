package nekohato.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nekohato.tournament.Pairing.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairingTest {
  @ParameterizedTest
  @CsvSource({
    "14, 4, 20, 2",
    "15, 5, 20, 2",
    "8, 7, 60, 3",
    "7, 7, 20, 3",
    "6, 5, 30, 3",
    "12, 11, 4, 3",
    "101, 7, 1, 2"
  })
  void aSwissEventIsAlwaysCompleted(int players, int rounds, int events, int imbalance) {
    for (int seed = 0; seed < events; seed++) {
      var event = new SimulatedEvent(players, rounds, false, seed);

      assertThat(event.playAll(SimulatedEvent::pairEverybody)).as("seed %d", seed).isTrue();
      assertThat(event.worstImbalance()).as("seed %d", seed).isLessThanOrEqualTo(imbalance);
    }
  }

  @Test
  void theTopHalfMeetsTheBottomHalfAndTheLastGetsTheBye() {
    assertThat(SimulatedEvent.pairEverybody(new SimulatedEvent(7, 3, false, 0).crosstable()))
        .contains(new Pairing(List.of(new Pair(1, 4), new Pair(5, 2), new Pair(3, 6)), List.of(7)));
  }

  @Test
  void theByeGoesToTheLowestScoreThatHasHadNone() {
    var event = new SimulatedEvent(15, 5, false, 3);
    for (int round = 0; round < 5; round++) {
      Crosstable table = event.crosstable();
      Pairing pairing = SimulatedEvent.pairEverybody(table).orElseThrow();

      Card lowest =
          table.cards().stream()
              .filter(card -> !Contender.of(card).hadBye())
              .min(Comparator.comparingDouble(Card::points))
              .orElseThrow();
      assertThat(table.cards().get(pairing.unpaired().get(0) - 1).points())
          .isEqualTo(lowest.points());
      event.play(pairing);
    }
  }

  @Test
  void firstMovesStayBalancedInALargeFieldWhereTheFirstPlayerAlwaysWins() {
    var event = new SimulatedEvent(120, 5, false, 0).wonByTheFirst();

    assertThat(event.playAll(SimulatedEvent::pairEverybody)).isTrue();
    assertThat(event.worstImbalance()).isEqualTo(2);
  }

  @Test
  void siblingsMeetOnlyWhenNothingElseIsLeft() {
    var event = new SimulatedEvent(4, 3, false, 0);
    var attendance = new Attendance(Set.of(1, 2, 3, 4), Set.of(1, 2, 3, 4), List.of(Set.of(1, 3)));
    for (int round = 0; round < 3; round++) {
      event.play(Pairing.next(event.crosstable(), attendance).orElseThrow());
    }

    assertThat(event.crosstable().cards().get(0).round(2).opponent()).isEqualTo(3);
    assertThat(Pairing.next(event.crosstable(), attendance)).isEmpty();
  }

  @Test
  void aLateEntryIsPairedAndADropOutIsNot() {
    var event = new SimulatedEvent(6, 4, false, 0);
    event.play(SimulatedEvent.pairEverybody(event.crosstable()).orElseThrow());
    event.enter();

    assertThat(
            event.playAll(table -> Pairing.next(table, Attendance.of(List.of(1, 3, 4, 5, 6, 7)))))
        .isTrue();
    assertThat(event.crosstable().cards())
        .extracting(card -> Contender.of(card).met().size())
        .containsExactly(4, 1, 4, 4, 4, 4, 3);
  }

  @Test
  void aRoundRobinFollowsTheBergerTables() {
    var event = new SimulatedEvent(6, 5, true, 0);
    event.play(SimulatedEvent.pairEverybody(event.crosstable()).orElseThrow());

    assertThat(SimulatedEvent.pairEverybody(event.crosstable()).orElseThrow().tables())
        .containsExactly(new Pair(6, 4), new Pair(5, 3), new Pair(1, 2));
  }

  @ParameterizedTest
  @CsvSource({"2, 0, 1", "5, 0, 5", "8, 0, 7", "5, 1, 7", "6, 1, 9"})
  void inARoundRobinAllMeetAllEvenAfterALateEntry(int players, int late, int mostRounds) {
    var event = new SimulatedEvent(players, 0, true, 0);
    event.play(SimulatedEvent.pairEverybody(event.crosstable()).orElseThrow());
    IntStream.range(0, late).forEach(player -> event.enter());
    for (int round = 1; round < mostRounds; round++) {
      SimulatedEvent.pairEverybody(event.crosstable()).ifPresent(event::play);
    }

    assertThat(SimulatedEvent.pairEverybody(event.crosstable())).isEmpty();
    assertThat(event.crosstable().cards())
        .allMatch(card -> Contender.of(card).met().size() == players + late - 1);
  }
}
