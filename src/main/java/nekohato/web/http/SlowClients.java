package nekohato.web.http;

import static java.util.Comparator.comparing;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.io.AbstractEndPoint;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Keeps threads free of clients that trickle a body or stop reading an answer. Only so many
 * requests may wait for the network. One more cuts off the oldest of the address that has the most.
 */
public final class SlowClients extends Handler.Wrapper {
  static final int MOST_WAITING = 24;

  /** The requests that have had to wait and still hold a thread, oldest first. */
  private final Set<Exchange> waiting = new LinkedHashSet<>();

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    var exchange = new Exchange(request);
    try {
      return super.handle(exchange, new Answer(exchange, response), callback);
    } finally {
      exchange.onThread = false;
      if (exchange.counted) {
        synchronized (waiting) {
          waiting.remove(exchange);
        }
      }
    }
  }

  private void count(Exchange exchange) {
    if (exchange.counted || !exchange.onThread) {
      return;
    }
    Exchange surplus = null;
    synchronized (waiting) {
      exchange.counted = true;
      if (exchange.onThread && waiting.add(exchange) && waiting.size() > MOST_WAITING) {
        Map<String, Integer> counts = new HashMap<>();
        waiting.forEach(other -> counts.merge(other.address(), 1, Integer::sum));
        surplus =
            Collections.max(waiting, comparing(other -> counts.getOrDefault(other.address(), 0)));
        waiting.remove(surplus);
      }
    }
    if (surplus != null) {
      surplus.socket().close(new TimeoutException("Too many slow clients"));
    }
  }

  private final class Exchange extends Request.Wrapper {
    private volatile boolean onThread = true;
    private volatile boolean counted;

    Exchange(Request request) {
      super(request);
    }

    @Override
    public void demand(Runnable ready) {
      super.demand(ready);
      count(this);
    }

    String address() {
      return String.valueOf(Request.getRemoteAddr(this));
    }

    EndPoint socket() {
      return getConnectionMetaData().getConnection().getEndPoint();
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
      if (exchange.onThread
          && exchange.socket() instanceof AbstractEndPoint socket
          && socket.getWriteFlusher().isPending()) {
        count(exchange);
      }
    }
  }
}
