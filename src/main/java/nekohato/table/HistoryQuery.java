package nekohato.table;

import java.util.List;
import nekohato.game.Status;
import org.jspecify.annotations.Nullable;

/**
 * Which games to list. A null part lets all through.
 *
 * @param text part of a name, or a table's whole id
 * @param person a person's id
 * @param event an event's id
 */
public record HistoryQuery(
    String text,
    @Nullable String status,
    @Nullable String game,
    @Nullable String person,
    @Nullable String event,
    @Nullable List<String> ids) {
  public static final HistoryQuery ALL = new HistoryQuery("", null, null, null, null, null);
  public static final HistoryQuery FINISHED = ALL.withStatus(Status.FINISHED.code());

  public HistoryQuery withStatus(@Nullable String wanted) {
    return new HistoryQuery(text, wanted, game, person, event, ids);
  }
}
