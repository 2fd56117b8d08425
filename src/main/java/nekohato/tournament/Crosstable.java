package nekohato.tournament;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An event of two-player games, as far as it has gone.
 *
 * @param length the rounds that are planned; 0 when that is not known
 */
public record Crosstable(String title, boolean roundRobin, int length, List<Card> cards) {
  public Crosstable {
    cards = cards.stream().sorted(Comparator.comparingInt(Card::number)).toList();
  }

  /** The rounds that have been paired. Byes that were asked for ahead of time add none. */
  public int roundsPaired() {
    int paired = 0;
    for (Card card : cards) {
      for (int round = paired; round < card.rounds().size(); round++) {
        RoundResult result = card.round(round);
        if (result.opponent() != 0 || result.kind() == RoundResult.Kind.BYE) {
          paired = round + 1;
        }
      }
    }
    return paired;
  }

  /** Each card with just the rounds that have been paired, by starting number. */
  Map<Integer, Card> cardsSoFar() {
    int rounds = roundsPaired();
    var byNumber = new LinkedHashMap<Integer, Card>();
    cards.forEach(card -> byNumber.put(card.number(), card.through(rounds)));
    return byNumber;
  }
}
