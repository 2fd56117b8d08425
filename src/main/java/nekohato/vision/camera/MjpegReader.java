package nekohato.vision.camera;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;

/**
 * Cuts a stream into JPEG files. It follows their segments, since one may hold a thumbnail with an
 * end marker of its own. Whatever lies between frames, and a frame that is cut short, is skipped.
 */
final class MjpegReader {
  private static final int MARK = 0xFF;
  private static final int START = 0xD8;
  private static final int END = 0xD9;

  private final InputStream in;
  private final int mostBytes;

  // Buffered here, since the JDK's buffered streams take a lock for every byte.
  private final byte[] chunk = new byte[8192];
  private int chunkAt;
  private int chunkEnd;
  private byte[] frame = new byte[256];
  private int size;
  private boolean inFrame;

  MjpegReader(InputStream in, int mostBytes) {
    this.in = in;
    this.mostBytes = mostBytes;
  }

  /** Returns as soon as a frame's last byte has come; empty at the end of the stream. */
  Optional<byte[]> next() throws IOException {
    try {
      while (true) {
        int marker = copyUpToMarker();
        if (marker == START) {
          size = 0;
          inFrame = true;
        }
        copy(MARK);
        copy(marker);
        if (inFrame && marker == END) {
          inFrame = false;
          return Optional.of(Arrays.copyOf(frame, size));
        }
        if (inFrame && hasLength(marker)) {
          copySegment();
        }
      }
    } catch (EOFException end) {
      return Optional.empty();
    }
  }

  private int copyUpToMarker() throws IOException {
    int value = read();
    for (; value != MARK; value = read()) {
      copy(value);
    }
    while (value == MARK) {
      value = read();
    }
    return value;
  }

  /** All but a stuffed zero, the restart markers, and the start and the end. */
  private static boolean hasLength(int marker) {
    return marker >= 0xC0 && (marker < 0xD0 || marker > END);
  }

  private void copySegment() throws IOException {
    int high = copy(read());
    int low = copy(read());
    for (int left = (high << 8 | low) - 2; left > 0; left--) {
      copy(read());
    }
  }

  private int copy(int value) {
    inFrame &= size < mostBytes;
    if (inFrame) {
      if (size == frame.length) {
        frame = Arrays.copyOf(frame, 2 * size);
      }
      frame[size++] = (byte) value;
    }
    return value;
  }

  private int read() throws IOException {
    while (chunkAt >= chunkEnd) {
      chunkAt = 0;
      chunkEnd = in.read(chunk);
      if (chunkEnd < 0) {
        throw new EOFException();
      }
    }
    return Byte.toUnsignedInt(chunk[chunkAt++]);
  }
}
