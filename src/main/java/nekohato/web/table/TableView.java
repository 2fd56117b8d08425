package nekohato.web.table;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import nekohato.game.Game;
import nekohato.game.UnreadableException;
import nekohato.table.Activity;
import nekohato.table.EventTable;
import nekohato.table.Notes;
import nekohato.table.Snapshot;
import nekohato.table.Snapshot.ReadOnly;
import nekohato.table.Table;
import nekohato.table.TableOptions;
import nekohato.table.Timers;
import nekohato.web.http.Json;
import nekohato.web.view.GameView;
import org.jspecify.annotations.Nullable;

/** A table's state as JSON: its game's fields, and the table's own. It never holds a token. */
record TableView(
    @JsonUnwrapped GameView.Fields game,
    String id,
    long revision,
    int moveCount,
    @Nullable String lastMove,
    @Nullable String redo,
    @Nullable Record redoParts,
    @Nullable String takeBack,
    @Nullable String takeBackAsked,
    boolean inferred,
    List<ActivityView> events,
    TableOptions options,
    Timers clocks,
    @Nullable EventTable event,
    @Nullable ReadOnly readOnly,
    @JsonUnwrapped Notes notes) {

  /** The fields that list what may be played, which only a phone at the table needs. */
  static final List<String> CHOICES = List.of("legal", "choices", "declarations");

  record ActivityView(@JsonUnwrapped Activity activity, @Nullable Record parts) {}

  static TableView of(Snapshot state, Notes notes) {
    Game game = state.game();
    String redo = state.nextRedo().orElse(null);
    return new TableView(
        GameView.fields(state.players(), game, state.drawn()),
        state.id(),
        state.revision(),
        state.moveCount(),
        state.lastMove().orElse(null),
        redo,
        parts(game, redo),
        state.enteredBy().orElse(null),
        state.takeBackAsked().orElse(null),
        state.hasInferredMoves(),
        state.events().stream().map(it -> new ActivityView(it, parts(game, it.move()))).toList(),
        state.options(),
        state.timers(),
        state.event().orElse(null),
        state.readOnly().orElse(null),
        notes);
  }

  /** Without the choices and the activity. */
  static ObjectNode forHall(Table table) {
    ObjectNode view = Json.MAPPER.valueToTree(of(table.now(), table.notes()));
    return view.remove(CHOICES).without("events");
  }

  private static @Nullable Record parts(Game game, @Nullable String move) {
    try {
      return move == null ? null : game.view().parts(move);
    } catch (UnreadableException inReadOnlyTable) {
      return null;
    }
  }
}
