package nekohato.web.infer;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import nekohato.game.Game;
import nekohato.game.Inference;
import nekohato.game.Observation;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import nekohato.work.Lane;
import org.jspecify.annotations.Nullable;

/** Works out the moves that a table has missed. It changes nothing. */
public final class InferRoutes implements Routes {
  private static final long SEARCH_BYTES = 8 << 20;

  private final Api api;

  private record Seen(@Nullable Map<String, String> cells, @Nullable String next) {}

  private record Answer(long revision, @JsonUnwrapped InferenceView inference) {}

  public InferRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/tables/{id}/infer", this::infer);
  }

  private void infer(Context context) {
    Table table = api.table(context);
    // A search is work, so it is for those at the table; any of their tokens will do.
    api.role(context, table);
    Seen body = Api.body(context, Seen.class);
    Map<String, String> cells = body.cells();
    if (cells == null || cells.containsValue(null)) {
      throw ApiException.badField("cells");
    }
    var seen = new Observation(cells, body.next());
    Snapshot now = table.now();
    Game game = now.game();
    Inference inference = api.work().run(Lane.TABLE, SEARCH_BYTES, deadline -> game.infer(seen));
    context.json(new Answer(now.revision(), InferenceView.of(inference, game)));
  }
}
