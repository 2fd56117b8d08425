package nekohato.tournament;

import java.util.List;
import java.util.stream.IntStream;

/** One player's rounds, in order. A round that the card lacks counts as an absence. */
public record Card(int number, String name, List<RoundResult> rounds) {
  public Card {
    rounds = List.copyOf(rounds);
  }

  /** Counted from 0. */
  RoundResult round(int index) {
    return index < rounds.size() ? rounds.get(index) : RoundResult.ABSENT;
  }

  /** The same card with exactly so many rounds. */
  Card through(int count) {
    return new Card(number, name, IntStream.range(0, count).mapToObj(this::round).toList());
  }

  double points() {
    return rounds.stream().mapToDouble(round -> round.kind().points()).sum();
  }
}
