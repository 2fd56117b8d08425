package nekohato.web.table;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nekohato.table.Activity;
import nekohato.table.EventTable;
import nekohato.table.Notes;
import nekohato.table.Snapshot;
import nekohato.table.Snapshot.ReadOnly;
import nekohato.table.Table;
import nekohato.table.TableOptions;
import nekohato.table.Timers;
import nekohato.web.view.GameView;
import org.jspecify.annotations.Nullable;

/** A table's state as JSON: its game's fields, and the table's own. It never holds a token. */
record TableView(
    @JsonIgnore ObjectNode gameView,
    String id,
    long revision,
    int moveCount,
    @Nullable String lastMove,
    @Nullable String redo,
    JsonNode redoParts,
    @Nullable String takeBack,
    @Nullable String takeBackAsked,
    boolean inferred,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<ActivityView> events,
    TableOptions options,
    Timers clocks,
    @Nullable EventTable event,
    @Nullable ReadOnly readOnly,
    @JsonUnwrapped Notes notes) {

  /** The fields that list what may be played, which only a phone at the table needs. */
  static final List<String> CHOICES = List.of("legal", "choices", "declarations");

  record ActivityView(@JsonUnwrapped Activity activity, JsonNode parts) {}

  static TableView of(Table table) {
    return of(table, table.now());
  }

  static TableView of(Table table, Snapshot state) {
    List<ActivityView> events =
        state.events().stream()
            .map(event -> new ActivityView(event, GameView.move(state.game(), event.move())))
            .toList();
    return of(table, state, events);
  }

  /** Without the choices and the activity. */
  static TableView forHall(Table table) {
    TableView view = of(table, table.now(), null);
    view.gameView.remove(CHOICES);
    return view;
  }

  @JsonAnyGetter
  Map<String, JsonNode> gameFields() {
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    gameView.forEachEntry(fields::put);
    return fields;
  }

  private static TableView of(Table table, Snapshot state, @Nullable List<ActivityView> events) {
    String redo = state.nextRedo().orElse(null);
    return new TableView(
        GameView.of(state.players(), state.game(), state.drawn()),
        state.id(),
        state.revision(),
        state.moveCount(),
        state.lastMove().orElse(null),
        redo,
        GameView.move(state.game(), redo),
        state.enteredBy().orElse(null),
        state.takeBackAsked().orElse(null),
        state.hasInferredMoves(),
        events,
        state.options(),
        state.timers(),
        state.event().orElse(null),
        state.readOnly().orElse(null),
        table.notes());
  }
}
