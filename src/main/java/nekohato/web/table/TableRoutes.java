package nekohato.web.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import nekohato.game.Game;
import nekohato.game.Status;
import nekohato.record.GameRecord;
import nekohato.record.Replay;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;
import nekohato.web.http.LongRecords;
import nekohato.web.http.Routes;
import nekohato.web.view.GameView;

/** Making, finding, reading and deleting tables. */
public final class TableRoutes implements Routes {
  private static final int MAX_PAGE = 500;
  private static final int LONG_RECORD_BYTES = 32 * 1024;
  private static final int LONG_RECORD_MOVES = 100;

  private final Api api;
  private final LongRecords longRecords = new LongRecords();

  public TableRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/check", context -> withRecord(context, this::check));
    routes.post("/api/tables", context -> withRecord(context, this::create));
    routes.get("/api/tables", this::search);
    routes.get("/api/tables/{id}", context -> context.json(TableView.of(api.table(context))));
    routes.delete("/api/tables/{id}", this::delete);
    routes.get("/api/tables/{id}/record", this::record);
    routes.get("/api/tables/{id}/replay", this::replay);
  }

  private void withRecord(Context context, BiConsumer<Context, GameRecord> use) {
    Supplier<byte[]> body = () -> Api.bytes(context, GameRecord.MAX_BYTES);
    long length = context.req().getContentLengthLong();
    if (length >= 0 && length < LONG_RECORD_BYTES) {
      use.accept(context, GameRecord.read(body.get()));
    } else {
      longRecords.inTurn(body, text -> use.accept(context, GameRecord.read(text)));
    }
  }

  private void check(Context context, GameRecord record) {
    Replay replay = record.replay();
    ObjectNode report = GameView.report(record.players(), replay, Api.language(context));
    context.json(
        GameView.of(record.players(), replay.game()).set("refused", report.get("refused")));
  }

  private void create(Context context, GameRecord record) {
    Table table = api.tables().create(record);
    context
        .status(201)
        .header("Location", "/api/tables/" + table.id())
        .json(TokenRoutes.Issued.at(table.now()));
  }

  private void search(Context context) {
    String status = Objects.requireNonNullElse(context.queryParam("status"), "");
    if (!status.isEmpty()
        && Arrays.stream(Status.values()).noneMatch(s -> s.code().equals(status))) {
      throw ApiException.badField("status");
    }
    context.json(
        Map.of(
            "tables",
            api.tables()
                .search(
                    Objects.requireNonNullElse(context.queryParam("q"), ""),
                    status.isEmpty() ? null : status,
                    Api.number(context, "offset", 0, Integer.MAX_VALUE),
                    Api.number(context, "limit", 50, MAX_PAGE))));
  }

  private void delete(Context context) {
    api.requireHost(context);
    api.tables().delete(context.pathParam("id"));
    context.status(204);
  }

  private void record(Context context) {
    context
        .contentType("text/plain; charset=utf-8")
        .result(api.table(context).record().write().getBytes(UTF_8));
  }

  private void replay(Context context) {
    Snapshot state = api.table(context).now();
    if (state.moves().size() < LONG_RECORD_MOVES) {
      replay(context, state);
    } else {
      longRecords.inTurn(() -> state, taken -> replay(context, taken));
    }
  }

  private static void replay(Context context, Snapshot state) {
    int from = Api.number(context, "from", 0, Integer.MAX_VALUE);
    int limit = Api.number(context, "limit", MAX_PAGE, MAX_PAGE);
    List<String> moves = state.moves();
    List<Game> games = state.games();
    ObjectNode page = Json.MAPPER.createObjectNode().put("total", games.size());
    ArrayNode steps = page.putArray("steps");
    for (int step = from; step < Math.min(games.size(), from + limit); step++) {
      ObjectNode game = GameView.of(state.players(), games.get(step));
      game.putArray("legal");
      steps
          .addObject()
          .put("move", step == 0 ? null : moves.get(step - 1))
          .putRawValue("game", Json.written(game));
    }
    context.json(page);
  }
}
