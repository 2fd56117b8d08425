package nekohato.web.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.jetty.ee10.servlet.ServletContextResponse;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Server-sent events, written through Jetty because Javalin's own block on a stalled reader. */
final class EventStreamConnection implements Connection {
  private static final byte[] COMMENT = ":\n\n".getBytes(UTF_8);

  /** For a page, which cannot see comments, and so could not tell silence from a lost link. */
  private static final byte[] PING = "event: ping\ndata:\n\n".getBytes(UTF_8);

  private final byte[] beat;
  private final Response response;
  private final EndPoint socket;
  private final CompletableFuture<Void> closed = new CompletableFuture<>();

  EventStreamConnection(Context context) {
    beat = "true".equals(context.queryParam("ping")) ? PING : COMMENT;
    context.contentType("text/event-stream; charset=utf-8");
    response = ServletContextResponse.getServletContextResponse(context.res()).getWrapped();
    socket = response.getRequest().getConnectionMetaData().getConnection().getEndPoint();
  }

  /** A reader of events sends nothing more, so a readable socket is one that it has closed. */
  void onHangUp(Runnable action) {
    socket.tryFillInterested(Callback.from(action, failure -> action.run()));
  }

  CompletableFuture<Void> closed() {
    return closed;
  }

  @Override
  public void send(FeedMessage frame, Consumer<Boolean> done) {
    write(frame.event(), done);
  }

  @Override
  public void beat(Consumer<Boolean> done) {
    write(ByteBuffer.wrap(beat), done);
  }

  @Override
  public void close() {
    socket.close();
    closed.complete(null);
  }

  private void write(ByteBuffer bytes, Consumer<Boolean> done) {
    response.write(
        false, bytes, Callback.from(() -> done.accept(true), failure -> done.accept(false)));
  }
}
