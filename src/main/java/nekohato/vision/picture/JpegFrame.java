package nekohato.vision.picture;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A JPEG's frame header: its size, and how its components are sampled. */
record JpegFrame(int width, int height, boolean progressive, List<Component> components) {
  static final int START_OF_SCAN = 0xDA;
  private static final int END_OF_IMAGE = 0xD9;
  private static final int BASELINE = 0xC0;
  private static final int PROGRESSIVE = 0xC2;

  /** {@code across} and {@code down} count its blocks in one coding unit. */
  record Component(int id, int across, int down, int quantizer) {}

  /** A marker and what follows it. */
  record Segment(int marker, ByteBuffer body) {
    boolean isFrame() {
      return marker >= BASELINE && marker <= PROGRESSIVE;
    }
  }

  /** Moves past the next segment, and past any coded data before it; empty at the end. */
  static Optional<Segment> next(ByteBuffer file) {
    while (file.remaining() >= 4) {
      if (file.get() != -1) {
        continue;
      }
      int marker = Byte.toUnsignedInt(file.get(file.position()));
      if (marker == END_OF_IMAGE) {
        break;
      }
      if (marker >= BASELINE && marker != 0xFF && (marker < 0xD0 || marker > END_OF_IMAGE)) {
        file.get();
        int length = file.getChar() - 2;
        ByteBuffer body = file.slice(file.position(), length);
        file.position(file.position() + length);
        return Optional.of(new Segment(marker, body));
      }
    }
    return Optional.empty();
  }

  static JpegFrame of(Segment segment) {
    ByteBuffer body = segment.body().position(1);
    int height = body.getChar();
    int width = body.getChar();
    var components = new ArrayList<Component>();
    for (int left = body.get(); left > 0; left--) {
      int id = body.get();
      int sampling = body.get();
      components.add(new Component(id, sampling >> 4 & 15, sampling & 15, body.get()));
    }
    return new JpegFrame(width, height, segment.marker() == PROGRESSIVE, components);
  }

  /**
   * What the native decoder takes outside the heap. It keeps every coefficient of a picture that
   * comes in several scans, and only a few rows of any other.
   */
  static long nativeBytes(byte[] jpeg) {
    ByteBuffer file = ByteBuffer.wrap(jpeg);
    JpegFrame frame = null;
    for (var next = next(file); next.isPresent(); next = next(file)) {
      Segment segment = next.get();
      if (segment.isFrame()) {
        frame = of(segment);
      } else if (segment.marker() == START_OF_SCAN && frame != null) {
        boolean oneScan = !frame.progressive && segment.body().get(0) == frame.components.size();
        return oneScan ? 0 : frame.blocks() * 64 * Short.BYTES;
      }
    }
    return 0;
  }

  int unitWidth() {
    return components.stream().mapToInt(Component::across).max().orElseThrow();
  }

  int unitHeight() {
    return components.stream().mapToInt(Component::down).max().orElseThrow();
  }

  int unitsAcross() {
    return divideUp(width, 8 * unitWidth());
  }

  int unitsDown() {
    return divideUp(height, 8 * unitHeight());
  }

  long blocks() {
    long inUnit = components.stream().mapToInt(it -> it.across * it.down).sum();
    return inUnit * unitsAcross() * unitsDown();
  }

  static int divideUp(int number, int by) {
    return (number + by - 1) / by;
  }
}
