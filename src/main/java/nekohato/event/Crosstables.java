package nekohato.event;

import static nekohato.event.EventException.Reason.TWO_PLAYERS_ONLY;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nekohato.people.Roster;
import nekohato.tournament.Card;
import nekohato.tournament.Crosstable;
import nekohato.tournament.RoundResult;
import nekohato.tournament.RoundResult.Kind;
import nekohato.tournament.Trf;

/** An event of two-player games as the cards that pairing, tie-breaks and TRF work on. */
public final class Crosstables {
  private Crosstables() {}

  /** With everybody who was entered, since other programs want starting numbers with no gap. */
  public static String trf(EventState event, Roster roster) {
    if (!event.settings().inPairs()) {
      throw new EventException(TWO_PLAYERS_ONLY);
    }
    List<Integer> all = event.players().stream().map(Player::number).toList();
    return Trf.write(of(event, all, event.length(), player -> player.in(roster).name()));
  }

  static Crosstable of(
      EventState event, List<Integer> players, int length, Function<Player, String> name) {
    List<Map<Integer, RoundResult>> rounds =
        event.rounds().stream().map(round -> results(event, round)).toList();
    List<Card> cards = new ArrayList<>();
    for (int number : players) {
      List<RoundResult> own =
          rounds.stream().map(round -> round.getOrDefault(number, RoundResult.ABSENT)).toList();
      cards.add(new Card(number, name.apply(event.player(number)), own));
    }
    return new Crosstable(event.settings().title(), event.settings().inRoundRobin(), length, cards);
  }

  private static Map<Integer, RoundResult> results(EventState event, Round round) {
    Map<Integer, RoundResult> results = new HashMap<>();
    if (!event.settings().inRoundRobin()) {
      event.players().stream()
          .filter(player -> player.roundsOff().getOrDefault(round.number(), false))
          .forEach(player -> results.put(player.number(), RoundResult.unpaired(Kind.HALF_BYE)));
      round.byes().forEach(player -> results.put(player, RoundResult.unpaired(Kind.BYE)));
    }
    for (Match match : round.matches()) {
      for (int seat = 0; seat < 2; seat++) {
        var result = new RoundResult(match.players().get(1 - seat), seat == 0, kind(match, seat));
        results.put(match.players().get(seat), result);
      }
    }
    return results;
  }

  private static Kind kind(Match match, int seat) {
    Result result = match.result();
    if (result == null) {
      return Kind.PENDING;
    }
    if (!result.forfeits().isEmpty()) {
      boolean absent = result.forfeits().contains(match.players().get(seat));
      return absent ? Kind.FORFEIT_LOSS : Kind.FORFEIT_WIN;
    }
    int lead = result.places().get(1 - seat) - result.places().get(seat);
    return lead > 0 ? Kind.WIN : lead < 0 ? Kind.LOSS : Kind.DRAW;
  }
}
