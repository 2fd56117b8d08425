package nekohato.web.table;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import nekohato.game.Game;
import nekohato.table.Snapshot;
import nekohato.web.http.Json;
import nekohato.web.view.GameView;
import nekohato.work.Lane;
import nekohato.work.Reservation;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;

/** Part of a game's replay, played and sent a step at a time, so that only one is ever held. */
record ReplayPage(WorkQueue work, Snapshot state) {
  /** Over twice what 500 steps of a game on the usual board take. */
  private static final int MAX_BYTES = 8 << 20;

  /** A game and the copies of its step take about this many times the length of its JSON. */
  private static final long HEAP_FACTOR = 4;

  private static final int SHORT_SEEK_MOVES = 500;

  private record Step(@Nullable String move, ObjectNode game) {}

  void send(Context context, int from, int limit) throws IOException {
    try (Reservation memory = work.reserve(HEAP_FACTOR * step(null, state.game()).length())) {
      Iterator<Game> games =
          from <= SHORT_SEEK_MOVES
              ? state.games(from).iterator()
              : work.run(Lane.RECORD, 0, deadline -> state.games(from).iterator());
      JsonGenerator json =
          Json.MAPPER.createGenerator(context.contentType("application/json").outputStream());
      json.writeStartObject();
      json.writeNumberField("total", state.moveCount() + 1);
      json.writeArrayFieldStart("steps");
      List<String> moves = state.moves();
      int step = from;
      for (long sent = 0; step - from < limit && sent < MAX_BYTES && games.hasNext(); step++) {
        String text = step(step == 0 ? null : moves.get(step - 1), games.next());
        json.writeRawValue(text);
        sent += text.length();
      }
      json.writeEndArray();
      json.writeObjectField("next", step > state.moveCount() ? null : step);
      json.writeEndObject();
      json.flush();
    }
  }

  private String step(@Nullable String move, Game game) {
    return work.briefly(
        () -> {
          ObjectNode view = GameView.of(state.players(), game);
          TableView.CHOICES.stream().filter(view::has).forEach(view::putArray);
          return Json.text(new Step(move, view));
        });
  }
}
