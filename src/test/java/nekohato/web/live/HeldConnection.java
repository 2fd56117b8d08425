package nekohato.web.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A connection whose writes finish only when the test says so. */
public final class HeldConnection implements Connection {
  final List<String> written = new ArrayList<>();
  Consumer<Boolean> pending;
  boolean closed;

  @Override
  public void send(FeedMessage frame, Consumer<Boolean> done) {
    written.add(UTF_8.decode(frame.json()).toString());
    pending = done;
  }

  @Override
  public void beat(Consumer<Boolean> done) {
    written.add("beat");
    pending = done;
  }

  @Override
  public void close() {
    closed = true;
  }
}
