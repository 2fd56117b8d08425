package nekohato.cli;

import java.util.List;
import nekohato.web.analysis.AnalysisRoutes;
import nekohato.web.archive.ProfileRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** The routes that belong to one game. */
final class GameWiring implements Wiring {
  @Override
  public List<Routes> connect(Api api) {
    return List.of(new ProfileRoutes(api), new AnalysisRoutes(api));
  }
}
