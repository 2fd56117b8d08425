package nekohato.web.live;

import java.util.function.Consumer;

/** One phone's connection. No call blocks; each write ends by saying whether it succeeded. */
interface Connection {
  void send(FeedMessage frame, Consumer<Boolean> done);

  /** Something that the phone ignores, which keeps the connection from idling out. */
  void beat(Consumer<Boolean> done);

  void close();
}
