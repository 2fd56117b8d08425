package nekohato.web.http;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.io.AbstractEndPoint;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Keeps threads free of clients that trickle a body or stop reading an answer. Only so many may
 * wait for the network at once. One more ends the longest wait of the address that has the most.
 */
public final class SlowClients extends Handler.Wrapper {
  static final int MOST_WAITING = 40;

  /** The attribute of a request whose body was given up on. */
  static final String GIVEN_UP = SlowClients.class.getName();

  /** The requests on a thread that have had to wait, in the order of their latest waits. */
  private final Set<Exchange> slow = new LinkedHashSet<>();

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    var exchange = new Exchange(request);
    try {
      return super.handle(exchange, new Answer(exchange, response), callback);
    } finally {
      exchange.onThread = false;
      if (exchange.hasWaited) {
        synchronized (slow) {
          slow.remove(exchange);
        }
      }
    }
  }

  private void beginWait(Exchange exchange) {
    exchange.hasWaited = true;
    Optional<Exchange> surplus;
    synchronized (slow) {
      slow.remove(exchange);
      if (exchange.onThread) {
        slow.add(exchange);
      }
      surplus = slow.size() > MOST_WAITING ? surplus() : Optional.empty();
      surplus.ifPresent(slow::remove);
    }
    surplus.ifPresent(Exchange::giveUp);
  }

  private Optional<Exchange> surplus() {
    List<Exchange> waiting = slow.stream().filter(it -> it.reading || it.isWriting()).toList();
    Map<String, Integer> counts = new HashMap<>();
    waiting.forEach(it -> counts.merge(it.address, 1, Integer::sum));
    return waiting.size() <= MOST_WAITING
        ? Optional.empty()
        : Optional.of(
            Collections.max(waiting, comparing(it -> counts.getOrDefault(it.address, 0))));
  }

  private final class Exchange extends Request.Wrapper {
    private final EndPoint socket;
    private final String address;
    private volatile boolean onThread = true;
    private volatile boolean hasWaited;
    private volatile boolean reading;

    Exchange(Request request) {
      super(request);
      socket = request.getConnectionMetaData().getConnection().getEndPoint();
      address = String.valueOf(Request.getRemoteAddr(request));
    }

    @Override
    public Content.@Nullable Chunk read() {
      reading = false;
      return super.read();
    }

    @Override
    public void demand(Runnable ready) {
      reading = true;
      super.demand(ready);
      beginWait(this);
    }

    boolean isWriting() {
      return socket instanceof AbstractEndPoint open && open.getWriteFlusher().isPending();
    }

    /** A sender can still be told why. One that does not read cannot. */
    void giveUp() {
      if (reading) {
        setAttribute(GIVEN_UP, true);
        fail(new IOException("Too many slow clients"));
      } else {
        socket.close(new EofException("Too many slow clients"));
      }
    }
  }

  private final class Answer extends Response.Wrapper {
    private final Exchange exchange;

    Answer(Exchange exchange, Response response) {
      super(exchange, response);
      this.exchange = exchange;
    }

    @Override
    public void write(boolean last, ByteBuffer bytes, Callback callback) {
      super.write(last, bytes, callback);
      if (exchange.onThread && exchange.isWriting()) {
        beginWait(exchange);
      }
    }
  }
}
