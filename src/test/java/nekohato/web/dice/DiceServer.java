package nekohato.web.dice;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nekohato.dice.Device;
import nekohato.dice.DiceListener;
import nekohato.dice.MemoryShelf;
import nekohato.dice.PostedDice;
import nekohato.dice.serial.SerialMemory;
import nekohato.table.devices.DiceDispatcher;
import nekohato.testing.Client;
import nekohato.testing.LocalServer;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** The dice routes in this JVM, with one serial source, and a clock that stands still. */
final class DiceServer extends Client implements AutoCloseable {
  static final String SERIAL = "serial:uno";
  static final String[] HOST = {"X-Host-Pin", LocalServer.PIN};

  private final LocalServer server;
  private DiceDispatcher dispatcher;
  private DiceListener listener;

  DiceServer(Path data) {
    server = new LocalServer(data, this::routes);
  }

  @Override
  public String url() {
    return server.url();
  }

  DiceListener dice() {
    return listener;
  }

  Reply ask(Created table, String token, String action, Map<String, ?> body) {
    return post(table.path() + "/dice/" + action, body, bearer(token));
  }

  @Override
  public void close() {
    dispatcher.close();
    server.close();
  }

  private List<Routes> routes(Api api) {
    dispatcher = new DiceDispatcher(api.tables(), () -> 0);
    var posted = new PostedDice(new MemoryShelf());
    listener = dispatcher.listenerFor(posted);
    posted.start(listener);
    listener.changed(new Device(SERIAL, "serial", "Uno", Device.State.READY, null, null));
    return List.of(
        new DiceRoutes(api, dispatcher, new SerialMemory(new MemoryShelf())),
        new TableDiceRoutes(api, dispatcher),
        new PostedDiceRoutes(api, dispatcher, posted));
  }
}
