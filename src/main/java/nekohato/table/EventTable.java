package nekohato.table;

import nekohato.table.log.LogEntry.StoredEvent;
import org.jspecify.annotations.Nullable;

/**
 * A table's place in an event. There a take-back needs consent, a result is final, and no help is
 * given.
 *
 * @param id the event's
 */
public record EventTable(String id, int round, int number) {
  StoredEvent stored() {
    return new StoredEvent(id, round, number);
  }

  static @Nullable EventTable of(@Nullable StoredEvent stored) {
    return stored == null ? null : new EventTable(stored.id(), stored.round(), stored.number());
  }
}
