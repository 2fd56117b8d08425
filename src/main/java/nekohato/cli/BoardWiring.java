package nekohato.cli;

import java.util.List;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** The board reader: lessons, photos and following by camera. */
final class BoardWiring implements Wiring {
  @Override
  public List<Routes> connect(Api api) {
    return List.of();
  }
}
