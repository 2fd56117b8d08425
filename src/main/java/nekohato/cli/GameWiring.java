package nekohato.cli;

import java.util.List;
import nekohato.web.archive.ProfileRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import nekohato.web.infer.InferRoutes;
import nekohato.web.view.GameRoutes;

/** The routes about the games themselves. */
final class GameWiring implements Wiring {
  @Override
  public List<Routes> connect(Api api) {
    return List.of(new GameRoutes(), new InferRoutes(api), new ProfileRoutes(api));
  }
}
