package nekohato.tournament;

import java.util.List;

/**
 * One player's line in the standings of two-player games.
 *
 * @param rank from 1; players who are level in everything share one
 * @param rounds how the tie-breaks were worked out
 */
public record Standing(
    int rank,
    int number,
    double points,
    double buchholz,
    double buchholzCut1,
    double sonnebornBerger,
    int wins,
    List<Working> rounds) {

  /**
   * One round's part in the tie-breaks.
   *
   * @param value what it adds to Buchholz; times the round's points, to Sonneborn-Berger
   * @param cut whether Cut 1 leaves it out
   */
  public record Working(RoundResult result, double value, boolean cut) {}

  Standing ranked(int place) {
    return new Standing(
        place, number, points, buchholz, buchholzCut1, sonnebornBerger, wins, rounds);
  }
}
