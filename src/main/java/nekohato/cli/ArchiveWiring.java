package nekohato.cli;

import java.util.List;
import nekohato.web.archive.ArchiveRoutes;
import nekohato.web.archive.ImportRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** The history and its exports. */
final class ArchiveWiring implements Wiring {
  @Override
  public List<Routes> connect(Api api) {
    return List.of(new ArchiveRoutes(api), new ImportRoutes(api));
  }
}
