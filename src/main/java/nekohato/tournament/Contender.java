package nekohato.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nekohato.tournament.RoundResult.Kind;

/**
 * What pairing needs to know of a player.
 *
 * @param halfPoints twice the points
 * @param balance first moves less second moves
 * @param run how many of the latest games were on one side: above 0 for first, below for second
 * @param forfeits opponents whom they were given, but did not play
 */
record Contender(
    int number,
    int halfPoints,
    int balance,
    int run,
    Set<Integer> met,
    Set<Integer> forfeits,
    boolean hadBye,
    boolean wonUnplayed) {
  /** The opponent of whoever gets the bye. */
  static final Contender NOBODY = of(new Card(0, "", List.of()));

  static final Comparator<Contender> BEST_FIRST =
      Comparator.comparingInt(Contender::halfPoints).reversed().thenComparingInt(Contender::number);

  static Contender of(Card card) {
    var met = new HashSet<Integer>();
    var forfeits = new HashSet<Integer>();
    int balance = 0;
    int run = 0;
    boolean hadBye = false;
    boolean wonUnplayed = false;
    for (RoundResult round : card.rounds()) {
      if (round.isMeeting()) {
        int side = round.first() ? 1 : -1;
        met.add(round.opponent());
        balance += side;
        run = run * side > 0 ? run + side : side;
      } else if (round.kind().isForfeit()) {
        forfeits.add(round.opponent());
      }
      hadBye |= round.kind() == Kind.BYE;
      wonUnplayed |= round.kind() == Kind.FORFEIT_WIN || round.kind() == Kind.FULL_BYE;
    }
    return new Contender(
        card.number(), (int) (2 * card.points()), balance, run, met, forfeits, hadBye, wonUnplayed);
  }

  /** Best first, with {@link #NOBODY} last if that makes their number even. */
  static List<Contender> field(Map<Integer, Card> cards, Set<Integer> numbers) {
    var field = new ArrayList<Contender>();
    numbers.forEach(
        number -> field.add(of(cards.getOrDefault(number, new Card(number, "", List.of())))));
    field.sort(BEST_FIRST);
    if (field.size() % 2 == 1) {
      field.add(NOBODY);
    }
    return field;
  }

  boolean isNobody() {
    return number == 0;
  }

  boolean mayMeet(Contender other) {
    if (isNobody() || other.isNobody()) {
      return !hadBye && !other.hadBye && number != other.number;
    }
    return number != other.number && !met.contains(other.number);
  }
}
