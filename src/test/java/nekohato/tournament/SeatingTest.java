package nekohato.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nekohato.tournament.PlaceStandings.Finish;
import nekohato.tournament.PlaceStandings.Line;
import nekohato.tournament.PlaceStandings.TableResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatingTest {
  @ParameterizedTest
  @CsvSource({
    "16, 4, 5, 0",
    "15, 5, 7, 0",
    "20, 5, 5, 0",
    "25, 5, 6, 0",
    "19, 4, 3, 9",
    "64, 8, 9, 0",
    "81, 9, 10, 0",
    "200, 25, 8, 0",
    "200, 27, 9, 0",
    "200, 49, 9, 0",
    "199, 40, 5, 0",
    "5, 1, 2, 10"
  })
  void aPlanHasTheFewestRepeats(int players, int tables, int rounds, int repeats) {
    List<List<List<Integer>>> plan = Seating.plan(players, tables, rounds);

    assertThat(plan)
        .hasSize(rounds)
        .allSatisfy(round -> assertSeats(round, numbers(1, players), tables));
    assertThat(Meetings.of(plan).repeats()).isEqualTo(repeats);
    assertThat(Meetings.of(plan).most()).isLessThanOrEqualTo(2);
  }

  @Test
  void roundByRoundIsAsGoodAsThePlan() {
    var past = new ArrayList<List<List<Integer>>>();
    for (int round = 0; round < 7; round++) {
      past.add(Seating.next(past, Attendance.of(numbers(3, 17)), 5, 7));
    }

    assertThat(Meetings.of(past).repeats()).isZero();
  }

  @Test
  void arrivalsAndDeparturesAreSeatedAmongStrangersAndSiblingsApart() {
    var past = new ArrayList<>(Seating.plan(24, 6, 4).subList(0, 2));
    Set<Integer> present = Set.copyOf(numbers(3, 27));
    for (int round = 2; round < 4; round++) {
      past.add(
          Seating.next(past, new Attendance(present, present, List.of(Set.of(25, 26, 27))), 6, 4));
      assertSeats(past.get(round), numbers(3, 27), 6);
    }

    assertThat(Meetings.of(past).repeats()).isZero();
    assertThat(Meetings.of(past).counts())
        .doesNotContainKeys(Set.of(25, 26), Set.of(25, 27), Set.of(26, 27));
  }

  @Test
  void everybodyHasEachSeatInTurn() {
    List<List<List<Integer>>> plan = Seating.plan(5, 1, 5);

    for (int player : numbers(1, 5)) {
      assertThat(plan)
          .extracting(round -> round.get(0).indexOf(player))
          .containsExactlyInAnyOrder(0, 1, 2, 3, 4);
    }
  }

  @Test
  void theLastRoundPutsTheLeadersTogether() {
    assertThat(Seating.byStanding(List.of(), List.of(9, 2, 7, 4, 5, 6, 3, 8, 1), 2))
        .containsExactly(List.of(9, 2, 7, 4), List.of(5, 6, 3, 8, 1));
  }

  @Test
  void placePointsAreFairBetweenTablesOfFourAndFive() {
    var four =
        new TableResult(
            1,
            List.of(
                new Finish(1, 1, 50),
                new Finish(2, 2, 30),
                new Finish(3, 2, 20),
                new Finish(4, 4, 0)));
    var five =
        new TableResult(
            1, IntStream.range(0, 5).mapToObj(i -> new Finish(5 + i, 1 + i, 60 - 10 * i)).toList());

    List<Line> lines = PlaceStandings.of(numbers(1, 10), List.of(four, five));

    assertThat(lines).extracting(Line::number).containsExactly(5, 1, 6, 7, 2, 3, 8, 4, 9, 10);
    assertThat(lines)
        .extracting(Line::points)
        .containsExactly(1.0, 1.0, 0.75, 0.5, 0.5, 0.5, 0.25, 0.0, 0.0, 0.0);
  }

  private static void assertSeats(List<List<Integer>> round, List<Integer> people, int tables) {
    assertThat(round.stream().flatMap(List::stream).sorted().toList()).isEqualTo(people);
    assertThat(round)
        .hasSize(tables)
        .allMatch(table -> Math.abs(table.size() * tables - people.size()) < tables);
  }

  private static List<Integer> numbers(int first, int last) {
    return IntStream.rangeClosed(first, last).boxed().toList();
  }
}
