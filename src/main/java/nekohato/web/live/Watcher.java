package nekohato.web.live;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One phone on one feed. Every frame is the whole state, so while a write is under way only the
 * latest waits, and a phone that stalls is dropped and loses nothing by connecting again.
 */
final class Watcher {
  private static final int MAX_SKIPPED = 32;

  private final Connection connection;
  private final Consumer<Watcher> onDrop;
  private final Consumer<FeedMessage> onOffer;
  private final AtomicBoolean dropped = new AtomicBoolean();
  private @Nullable FeedMessage sending;
  private @Nullable FeedMessage waiting;
  private int skipped;
  private boolean writing;
  private boolean stuckSinceBeat;

  Watcher(Connection connection, Consumer<FeedMessage> onOffer, Consumer<Watcher> onDrop) {
    this.connection = connection;
    this.onOffer = onOffer;
    this.onDrop = onDrop;
  }

  void offer(FeedMessage frame) {
    boolean idle;
    boolean behind;
    synchronized (this) {
      idle = !writing;
      writing = true;
      behind = waiting != null && ++skipped > MAX_SKIPPED;
      waiting = idle ? null : frame;
      sending = idle ? frame : sending;
    }
    if (behind) {
      drop();
    } else if (idle) {
      connection.send(frame, this::written);
    }
    onOffer.accept(frame);
  }

  /** The messages that it keeps in memory because its phone has not taken them yet. */
  synchronized List<FeedMessage> held() {
    return Stream.of(sending, waiting).filter(Objects::nonNull).toList();
  }

  /** Called at an interval. A write that spans a whole interval means a stalled phone. */
  void beat() {
    boolean idle;
    boolean stalled;
    synchronized (this) {
      idle = !writing;
      stalled = stuckSinceBeat;
      writing = true;
      stuckSinceBeat = true;
    }
    if (stalled) {
      drop();
    } else if (idle) {
      connection.beat(this::written);
    }
  }

  void drop() {
    if (dropped.compareAndSet(false, true)) {
      onDrop.accept(this);
      connection.close();
    }
  }

  boolean isDropped() {
    return dropped.get();
  }

  private void written(boolean succeeded) {
    if (!succeeded) {
      drop();
      return;
    }
    FeedMessage next;
    synchronized (this) {
      stuckSinceBeat = false;
      skipped = 0;
      next = waiting;
      sending = next;
      waiting = null;
      writing = next != null;
    }
    if (next != null) {
      connection.send(next, this::written);
    }
  }
}
