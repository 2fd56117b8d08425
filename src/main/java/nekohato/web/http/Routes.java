package nekohato.web.http;

import io.javalin.config.RoutesConfig;

/** One feature's part of the HTTP API. */
public interface Routes {
  void register(RoutesConfig routes);
}
