package nekohato.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nekohato.tournament.RoundResult.Kind;
import nekohato.tournament.Standing.Working;

/** The standings of two-player games, with the tie-breaks of FIDE's C.07 of March 2026. */
public final class Standings {
  private static final Comparator<Standing> SWISS =
      Comparator.comparingDouble(Standing::points)
          .thenComparingDouble(Standing::buchholzCut1)
          .thenComparingDouble(Standing::buchholz)
          .thenComparingDouble(Standing::sonnebornBerger)
          .thenComparingInt(Standing::wins);
  private static final Comparator<Standing> ROUND_ROBIN =
      Comparator.comparingDouble(Standing::points)
          .thenComparingDouble(Standing::sonnebornBerger)
          .thenComparingInt(Standing::wins);

  private final Map<Integer, Card> cards;
  private final boolean roundRobin;

  private Standings(Crosstable table) {
    cards = table.cardsSoFar();
    roundRobin = table.roundRobin();
  }

  /**
   * Best first: by points, Cut 1, Buchholz, Sonneborn-Berger and wins. A round robin skips both
   * Buchholzes.
   */
  public static List<Standing> of(Crosstable table) {
    var standings = new Standings(table);
    return Ranks.of(
        standings.cards.values().stream().map(standings::line),
        table.roundRobin() ? ROUND_ROBIN : SWISS,
        Standing::ranked);
  }

  private Standing line(Card card) {
    List<Double> values = card.rounds().stream().map(round -> value(card, round)).toList();
    int cut = cut(card, values);
    var rounds = new ArrayList<Working>();
    double buchholz = 0;
    double sonnebornBerger = 0;
    int wins = 0;
    for (int i = 0; i < values.size(); i++) {
      double points = card.round(i).kind().points();
      rounds.add(new Working(card.round(i), values.get(i), i == cut));
      buchholz += values.get(i);
      sonnebornBerger += values.get(i) * points;
      wins += points == 1 ? 1 : 0;
    }
    double cut1 = buchholz - (cut < 0 ? 0 : values.get(cut));
    return new Standing(
        0,
        card.number(),
        card.points(),
        buchholz,
        cut1,
        sonnebornBerger,
        wins,
        List.copyOf(rounds));
  }

  private double value(Card card, RoundResult round) {
    if (round.kind() == Kind.PENDING) {
      return 0;
    }
    if (round.opponent() == 0) {
      return roundRobin ? 0 : Math.min(card.points(), card.rounds().size() / 2.0);
    }
    Card opponent = requireNonNull(cards.get(round.opponent()));
    if (roundRobin) {
      return opponent.points();
    }
    double adjusted = adjustedScore(opponent);
    return round.kind().isForfeit() ? Math.min(adjusted, card.points()) : adjusted;
  }

  /** Byes after a drop-out count as draws, so that leaving early costs past opponents nothing. */
  private static double adjustedScore(Card card) {
    double score = card.points();
    for (int i = card.rounds().size() - 1; i >= 0 && card.round(i).kind().isVoluntary(); i--) {
      score += card.round(i).kind() == Kind.ABSENT ? 0.5 : 0;
    }
    return score;
  }

  /** The round that Cut 1 leaves out, or -1. */
  private int cut(Card card, List<Double> values) {
    Comparator<Integer> voluntaryFirst =
        Comparator.comparing(i -> roundRobin || !card.round(i).kind().isVoluntary());
    return IntStream.range(0, values.size())
        .filter(i -> card.round(i).kind() != Kind.PENDING)
        .filter(i -> !roundRobin || card.round(i).opponent() != 0)
        .boxed()
        .min(voluntaryFirst.thenComparing(values::get))
        .orElse(-1);
  }
}
