package nekohato.tournament;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import nekohato.tournament.RoundResult.Kind;

/** An event between equal players, with 30% draws, which keeps count of how well it was paired. */
public final class SimulatedEvent {
  private final List<List<RoundResult>> cards = new ArrayList<>();
  private final boolean roundRobin;
  private final int length;
  private final SplittableRandom random;
  private boolean firstWins;
  private double gaps;
  private int pairs;
  private int worstImbalance;

  public SimulatedEvent(int players, int length, boolean roundRobin, long seed) {
    this.roundRobin = roundRobin;
    this.length = length;
    random = new SplittableRandom(seed);
    IntStream.range(0, players).forEach(player -> enter());
  }

  public static Optional<Pairing> pairEverybody(Crosstable table) {
    return Pairing.next(table, Attendance.of(table.cards().stream().map(Card::number).toList()));
  }

  SimulatedEvent wonByTheFirst() {
    firstWins = true;
    return this;
  }

  public void enter() {
    cards.add(new ArrayList<>());
  }

  public Crosstable crosstable() {
    return new Crosstable(
        "Simulated",
        roundRobin,
        length,
        IntStream.range(0, cards.size())
            .mapToObj(i -> new Card(i + 1, "Player " + (i + 1), cards.get(i)))
            .toList());
  }

  /** Whether every round could be paired. */
  public boolean playAll(Function<Crosstable, Optional<Pairing>> engine) {
    for (int round = crosstable().roundsPaired(); round < length; round++) {
      Optional<Pairing> next = engine.apply(crosstable());
      if (next.isEmpty()) {
        return false;
      }
      play(next.get());
    }
    return true;
  }

  /** Fails on a rematch, a second bye, or somebody at two tables. */
  public void play(Pairing pairing) {
    int round = crosstable().roundsPaired();
    if (round > 0) {
      gaps += gapsOf(pairing);
      pairs += pairing.tables().size();
    }
    for (Pairing.Pair pair : pairing.tables()) {
      double luck = firstWins ? 0.5 : random.nextDouble();
      Kind first = luck < 0.3 ? Kind.DRAW : luck < 0.65 ? Kind.WIN : Kind.LOSS;
      Kind second = first == Kind.DRAW ? first : first == Kind.WIN ? Kind.LOSS : Kind.WIN;
      add(pair.first(), round, new RoundResult(pair.second(), true, first));
      add(pair.second(), round, new RoundResult(pair.first(), false, second));
    }
    pairing
        .unpaired()
        .forEach(
            number ->
                add(number, round, RoundResult.unpaired(roundRobin ? Kind.ABSENT : Kind.BYE)));
  }

  /** The sum of the differences in points within each pair. */
  public double gapsOf(Pairing pairing) {
    return pairing.tables().stream()
        .mapToDouble(pair -> Math.abs(points(pair.first()) - points(pair.second())))
        .sum();
  }

  /** From round 2. */
  public double meanGap() {
    return gaps / pairs;
  }

  public int worstImbalance() {
    return worstImbalance;
  }

  private double points(int number) {
    return cards.get(number - 1).stream().mapToDouble(round -> round.kind().points()).sum();
  }

  private void add(int number, int round, RoundResult result) {
    List<RoundResult> card = cards.get(number - 1);
    while (card.size() < round) {
      card.add(RoundResult.ABSENT);
    }
    card.add(result);
    var met = new HashSet<Integer>();
    if (card.size() != round + 1
        || !card.stream()
            .filter(it -> it.kind() != Kind.ABSENT)
            .allMatch(it -> met.add(it.opponent()))) {
      throw new AssertionError("Player " + number + " was paired wrongly: " + card);
    }
    int balance =
        card.stream().filter(RoundResult::isMeeting).mapToInt(it -> it.first() ? 1 : -1).sum();
    worstImbalance = Math.max(worstImbalance, Math.abs(balance));
  }
}
