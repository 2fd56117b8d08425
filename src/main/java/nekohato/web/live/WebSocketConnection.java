package nekohato.web.live;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.common.WebSocketSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;

/** A WebSocket. The page uses these, since browsers allow a site only six HTTP connections. */
final class WebSocketConnection implements Connection {
  private static final int MAX_UNANSWERED_PINGS = 3;

  private final Session session;
  private final AtomicInteger unanswered = new AtomicInteger();

  WebSocketConnection(Session session) {
    this.session = session;
  }

  @Override
  public void send(FeedMessage frame, Consumer<Boolean> done) {
    ((WebSocketSession) session)
        .getCoreSession()
        .sendFrame(
            new Frame(OpCode.TEXT, frame.json()),
            org.eclipse.jetty.util.Callback.from(
                () -> done.accept(true), failure -> done.accept(false)),
            false);
  }

  @Override
  public void beat(Consumer<Boolean> done) {
    if (unanswered.incrementAndGet() > MAX_UNANSWERED_PINGS) {
      done.accept(false);
    } else {
      session.sendPing(ByteBuffer.allocate(0), callback(done));
    }
  }

  void ponged() {
    unanswered.set(0);
  }

  /** A page cannot see protocol pings, so it tests the connection with text. */
  void heard(String text) {
    if (text.equals("ping")) {
      session.sendText("pong", Callback.NOOP);
    }
  }

  @Override
  public void close() {
    session.disconnect();
  }

  private static Callback callback(Consumer<Boolean> done) {
    return Callback.from(() -> done.accept(true), failure -> done.accept(false));
  }
}
