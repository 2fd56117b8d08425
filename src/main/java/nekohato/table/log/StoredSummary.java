package nekohato.table.log;

import java.util.List;
import nekohato.table.log.LogEntry.StoredEvent;
import org.jspecify.annotations.Nullable;

/**
 * What the history shows of a table, stored so that listing replays nothing.
 *
 * @param outdated set by a migration on a summary that must be made again from the log
 */
public record StoredSummary(
    String id,
    String game,
    String status,
    List<Player> players,
    int moveCount,
    long startedAt,
    long durationMillis,
    boolean practice,
    @Nullable StoredEvent event,
    boolean outdated) {
  public StoredSummary {
    players = List.copyOf(players);
  }

  public List<String> names() {
    return players.stream().map(Player::name).toList();
  }

  public record Player(
      String seat,
      String name,
      @Nullable Integer score,
      boolean winner,
      boolean left,
      @Nullable Integer rank) {}
}
