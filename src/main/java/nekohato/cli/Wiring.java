package nekohato.cli;

import java.util.List;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Puts one area of the service together. */
interface Wiring extends AutoCloseable {
  /** Makes the area's parts and returns their routes. It touches no hardware. */
  List<Routes> connect(Api api);

  /** Called once every area is connected. It returns at once. */
  default void start() {}

  @Override
  default void close() {}
}
