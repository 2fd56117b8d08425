package nekohato.web.table;

import io.javalin.http.Context;
import java.time.Duration;
import nekohato.table.Notes;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.http.Api;
import org.jspecify.annotations.Nullable;

/** Writes tables' states as JSON. A change's broadcast and its answer share one writing. */
public final class StateWriter {
  /** A state shows its clocks as they stand, so it keeps only for a moment. */
  private static final long FRESH_NANOS = Duration.ofMillis(5).toNanos();

  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
  private record Written(Snapshot state, Notes notes, long nanos, byte[] json) {}

  private final Api api;
  private volatile @Nullable Written latest;

  public StateWriter(Api api) {
    this.api = api;
  }

  byte[] json(Table table, Snapshot state) {
    Written known = latest;
    Notes notes = table.notes();
    long now = System.nanoTime();
    if (known != null
        && known.state().equals(state)
        && known.notes().equals(notes)
        && now - known.nanos() < FRESH_NANOS) {
      return known.json();
    }
    byte[] json = api.json(() -> TableView.of(state, notes));
    latest = new Written(state, notes, now, json);
    return json;
  }

  void answer(Context context, Table table, Snapshot state) {
    context.contentType("application/json").result(json(table, state));
  }
}
