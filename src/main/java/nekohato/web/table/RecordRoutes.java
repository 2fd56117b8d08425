package nekohato.web.table;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.Function;
import nekohato.game.Message;
import nekohato.record.GameRecord;
import nekohato.table.Creation;
import nekohato.table.NewTable;
import nekohato.table.Table;
import nekohato.table.TableOptions;
import nekohato.text.Language;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;
import nekohato.web.http.Query;
import nekohato.web.http.Routes;
import nekohato.web.table.TokenRoutes.Issued;
import nekohato.web.view.GameView;
import nekohato.work.Reservation;
import org.jspecify.annotations.Nullable;

/** The routes that take a record: checking one, and making a table of one. */
public final class RecordRoutes implements Routes {
  /** A retry is answered with the table's tokens, so its key must be hard to guess. */
  private static final int SHORTEST_KEY = 16;

  private static final int LONGEST_KEY = 200;

  private final Api api;

  public RecordRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/check", this::check);
    routes.post("/api/tables", this::create);
  }

  private void check(Context context) {
    Language language = Api.language(context);
    byte[] game =
        withRecord(
            context,
            record ->
                api.json(() -> GameView.checked(record.players(), record.replay(), language)));
    context.contentType("application/json").result(game);
  }

  private void create(Context context) {
    TableOptions options = options(context);
    var how =
        new Creation(
            key(context),
            api.shareOf(context),
            Query.flag(context, "ifNew"),
            rematchOf(context),
            true);
    Creation.Result made =
        withRecord(context, record -> api.tables().create(NewTable.of(record).with(options), how));
    context
        .status(made.fresh() ? 201 : 200)
        .header("Location", "/api/tables/" + made.table().id())
        .json(Issued.first(made.table().now()));
  }

  /** The upload may be slow to come, so only then does it wait for its turn. */
  private <T> T withRecord(Context context, Function<GameRecord, T> use) {
    try (Reservation memory = api.work().reserve(0)) {
      return api.withRecord(Api.bytes(context, GameRecord.MAX_BYTES, memory), use);
    }
  }

  private static TableOptions options(Context context) {
    String json = context.queryParam("options");
    return json == null
        ? TableOptions.DEFAULT
        : TableOptions.DEFAULT.with(ChangeBody.options(Json.parameter("options", json)));
  }

  private static @Nullable String key(Context context) {
    String key = context.header("Idempotency-Key");
    if (key != null && (key.length() < SHORTEST_KEY || key.length() > LONGEST_KEY)) {
      throw new ApiException(
          400, "unreadable", Message.of("web.bad-key", SHORTEST_KEY, LONGEST_KEY));
    }
    return key;
  }

  private @Nullable Table rematchOf(Context context) {
    String id = context.queryParam("rematchOf");
    if (id == null) {
      return null;
    }
    Table old = api.tables().get(id);
    api.role(context, old);
    if (old.now().event().isPresent()) {
      throw ApiException.badField("rematchOf");
    }
    return old;
  }
}
