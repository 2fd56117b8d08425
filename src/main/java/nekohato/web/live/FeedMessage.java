package nekohato.web.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One message of a feed, encoded once however many phones get it. */
final class FeedMessage {
  private static final byte[] DATA = "data: ".getBytes(UTF_8);

  private final byte[] json;
  private volatile @Nullable ByteBuffer event;

  FeedMessage(byte[] json) {
    this.json = json;
  }

  /** At most what it holds of the heap. */
  int heapBytes() {
    return 2 * json.length;
  }

  /** Shared, so that a stalled phone holds no copy of its own. */
  ByteBuffer json() {
    return ByteBuffer.wrap(json);
  }

  /** As a server-sent event. JSON has no raw line breaks, so it fits on one data line. */
  ByteBuffer event() {
    ByteBuffer known = event;
    if (known == null) {
      known = ByteBuffer.allocate(DATA.length + json.length + 2);
      known.put(DATA).put(json).put((byte) '\n').put((byte) '\n').flip();
      event = known;
    }
    return known.duplicate();
  }
}
