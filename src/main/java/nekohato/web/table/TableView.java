package nekohato.web.table;

import com.fasterxml.jackson.databind.node.ObjectNode;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.view.GameView;

/** A table's state as JSON. It never holds a token. */
final class TableView {
  private TableView() {}

  static ObjectNode of(Table table) {
    return of(table, table.now());
  }

  static ObjectNode of(Table table, Snapshot state) {
    return GameView.of(state.players(), state.game())
        .put("id", state.id())
        .put("revision", state.revision())
        .put("moveCount", state.moves().size())
        .put("lastMove", state.lastMove().orElse(null))
        .put("redo", state.nextRedo().orElse(null))
        .put("takeBack", state.enteredBy().orElse(null))
        .putPOJO("events", state.events())
        .putPOJO("options", state.options())
        .putPOJO("clocks", state.timers())
        .putPOJO("dice", table.dice());
  }
}
