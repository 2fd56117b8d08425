package nekohato.event;

import static nekohato.event.EventException.Reason.NO_MORE_ROUNDS;
import static nekohato.event.EventException.Reason.NO_PAIRING;
import static nekohato.event.EventException.Reason.TOO_FEW_BOXES;
import static nekohato.event.EventException.Reason.TOO_FEW_PLAYERS;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import nekohato.tournament.Attendance;
import nekohato.tournament.Crosstable;
import nekohato.tournament.Pairing;
import nekohato.tournament.Seating;

/** How long an event is, and who meets whom next. Pure. */
final class Schedule {
  private static final int USUAL_ROUNDS = 3;

  /** With boxes to spare, no table is larger than this. */
  private static final int USUAL_TABLE = 5;

  /** Spare boxes are not used to make tables smaller than this. */
  private static final int SMALL_TABLE = 3;

  private Schedule() {}

  /** A round that has no tables yet: starting numbers in seat order, from table 1 on. */
  record Plan(List<List<Integer>> tables, List<Integer> byes) {}

  static int length(EventState event) {
    EventSettings settings = event.settings();
    int played = event.rounds().size();
    if (event.ended()) {
      return played;
    }
    if (settings.inRoundRobin()) {
      return played + roundsOwed(event);
    }
    // The first round's field decides, so that a late entry does not move the end.
    int field =
        played == 0 ? event.present().size() : (int) event.rounds().get(0).players().count();
    int toOneWinner = 32 - Integer.numberOfLeadingZeros(Math.max(field, 1) - 1);
    int swiss = Math.min(Math.max(USUAL_ROUNDS, toOneWinner), Math.max(1, field - 1 + field % 2));
    int usual = settings.inPairs() ? swiss : USUAL_ROUNDS;
    return Math.max(played, settings.rounds() > 0 ? settings.rounds() : usual);
  }

  static Plan next(EventState event, EventRequest request) {
    int round = event.rounds().size() + 1;
    Set<Integer> present = Set.copyOf(event.present());
    Set<Integer> playing =
        present.stream()
            .filter(number -> !event.player(number).roundsOff().containsKey(round))
            .collect(Collectors.toSet());
    int fewest = event.settings().description().fewestSeats();
    if (playing.size() < fewest) {
      throw new EventException(TOO_FEW_PLAYERS, fewest);
    }
    if (event.ended() || round > event.length()) {
      throw new EventException(NO_MORE_ROUNDS);
    }
    var attendance =
        new Attendance(playing, present, event.apart().stream().map(Set::copyOf).toList());
    return event.settings().inPairs()
        ? paired(event, attendance)
        : seated(event, attendance, request);
  }

  private static Plan paired(EventState event, Attendance attendance) {
    // A round robin of twice its cycle would be taken for a double one.
    int length = event.settings().inRoundRobin() ? 0 : event.length();
    Crosstable table = Crosstables.of(event, event.ranked(), length, Player::name);
    Pairing pairing =
        Pairing.next(table, attendance).orElseThrow(() -> new EventException(NO_PAIRING));
    return new Plan(
        pairing.tables().stream().map(pair -> List.of(pair.first(), pair.second())).toList(),
        pairing.unpaired());
  }

  private static Plan seated(EventState event, Attendance attendance, EventRequest request) {
    EventSettings settings = event.settings();
    int people = attendance.now().size();
    int most = settings.description().mostSeats();
    int needed = (people + most - 1) / most;
    int tables =
        settings.boxes() == 0
            ? Math.max(needed, (people + USUAL_TABLE - 1) / USUAL_TABLE)
            : Math.min(settings.boxes(), Math.max(needed, people / SMALL_TABLE));
    if (tables < needed) {
      request.warn(TOO_FEW_BOXES, people, needed);
    }
    List<List<List<Integer>>> past =
        event.rounds().stream()
            .map(round -> round.matches().stream().map(Match::players).toList())
            .toList();
    if (settings.lastRoundByStanding() && !past.isEmpty() && past.size() + 1 == event.length()) {
      List<Integer> bestFirst =
          Scoreboard.of(event).lines().stream()
              .map(Scoreboard.Line::player)
              .filter(attendance.now()::contains)
              .toList();
      return new Plan(Seating.byStanding(past, bestFirst, tables), List.of());
    }
    return new Plan(Seating.next(past, attendance, tables, event.length()), List.of());
  }

  /** The fewest rounds in which those present can play the games that they still owe. */
  private static int roundsOwed(EventState event) {
    Set<Integer> present = Set.copyOf(event.present());
    int field = present.size();
    if (field < 2) {
      return 0;
    }
    Map<Integer, Integer> owed = new HashMap<>();
    present.forEach(player -> owed.put(player, field - 1));
    event
        .matches()
        .map(match -> Set.copyOf(match.players()))
        .filter(present::containsAll)
        .distinct()
        .forEach(pair -> pair.forEach(player -> owed.merge(player, -1, Integer::sum)));
    int games = owed.values().stream().mapToInt(Integer::intValue).sum() / 2;
    int perRound = field / 2;
    return Math.max(Collections.max(owed.values()), (games + perRound - 1) / perRound);
  }
}
