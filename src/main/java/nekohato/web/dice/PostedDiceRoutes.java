package nekohato.web.dice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static nekohato.web.dice.Checks.problem;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nekohato.dice.PostedDice;
import nekohato.dice.serial.LineReader;
import nekohato.table.devices.DiceDispatcher;
import nekohato.table.devices.SourceView;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;

/** The input for Wi-Fi dice and scripts, and its token. */
public final class PostedDiceRoutes implements Routes {
  private final Api api;
  private final DiceDispatcher dispatcher;
  private final PostedDice dice;

  public PostedDiceRoutes(Api api, DiceDispatcher dispatcher, PostedDice dice) {
    this.api = api;
    this.dispatcher = dispatcher;
    this.dice = dice;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/dice/throws", this::post);
    routes.get("/api/dice/token", context -> token(context, dice::token));
    routes.post("/api/dice/token", context -> token(context, dice::renewToken));
  }

  private void post(Context context) {
    if (!dice.accepts(Api.bearer(context))) {
      throw problem(401, "wrong-dice-token");
    }
    String line = new String(Api.bytes(context, LineReader.MAX_BYTES), UTF_8).strip();
    List<Integer> faces = LineReader.faces(line);
    if (faces.isEmpty()) {
      throw problem(400, "no-roll");
    }
    String name = text(context, "name");
    String id = dice.post(name.isEmpty() ? "HTTP" : name, text(context, "key"), line, faces);
    context.json(
        dispatcher.sources().stream()
            .filter(source -> source.id().equals(id))
            .findFirst()
            .map(SourceView::last)
            .orElse(new SourceView.Throw(faces, null)));
  }

  private void token(Context context, Supplier<String> token) {
    api.requireHost(context);
    context.json(Map.of("token", token.get()));
  }

  private static String text(Context context, String parameter) {
    String text = requireNonNullElse(context.queryParam(parameter), "").strip();
    if (!text.matches("\\P{Cc}{0,40}")) {
      throw ApiException.badField(parameter);
    }
    return text;
  }
}
