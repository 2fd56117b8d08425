package nekohato.web.view;

import io.javalin.config.RoutesConfig;
import java.util.List;
import nekohato.game.Description;
import nekohato.game.Rules;
import nekohato.record.Games;
import nekohato.web.http.Routes;

/** Lists the games, so that a set-up form holds no rules. */
public final class GameRoutes implements Routes {
  private record GameList(List<Description> games) {}

  @Override
  public void register(RoutesConfig routes) {
    routes.get(
        "/api/games",
        context ->
            context.json(new GameList(Games.all().stream().map(Rules::description).toList())));
  }
}
