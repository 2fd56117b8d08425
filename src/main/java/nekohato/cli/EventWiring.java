package nekohato.cli;

import java.util.List;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** People and events. */
final class EventWiring implements Wiring {
  @Override
  public List<Routes> connect(Api api) {
    return List.of();
  }
}
