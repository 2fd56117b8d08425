package nekohato.dice.serial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nekohato.dice.serial.LineReader.MAX_BYTES;

import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Cuts bytes into lines of text, in fixed memory. Overlong lines and binary noise are dropped. */
final class LineSplitter {
  private final byte[] pending = new byte[MAX_BYTES];
  private final Consumer<String> lines;
  private final IntConsumer noiseBytes;
  private int length;
  private boolean overlong;

  LineSplitter(Consumer<String> lines, IntConsumer noiseBytes) {
    this.lines = lines;
    this.noiseBytes = noiseBytes;
  }

  void accept(byte[] bytes, int count) {
    for (int at = 0; at < count; at++) {
      byte next = bytes[at];
      if (next == '\n' || next == '\r') {
        endLine();
      } else if (length < MAX_BYTES) {
        pending[length++] = next;
      } else {
        overflow();
      }
    }
  }

  /** Nothing has come for a moment. Noise has no line end, and must not spoil the next line. */
  void pause() {
    if (length > 0 && Garbage.isBinary(new String(pending, 0, wholeCharacters(), UTF_8))) {
      endLine();
    }
  }

  /** The line that has not ended yet. */
  String unfinished() {
    return overlong ? "" : text();
  }

  void endLine() {
    String line = text();
    if (Garbage.isBinary(line)) {
      noiseBytes.accept(length);
    } else if (!overlong && !line.isBlank()) {
      lines.accept(line);
    }
    length = 0;
    overlong = false;
  }

  private void overflow() {
    if (Garbage.isBinary(text())) {
      noiseBytes.accept(length);
    }
    // The last byte stays, so that a pause can still tell noise from a long line.
    pending[0] = pending[length - 1];
    length = 1;
    overlong = true;
  }

  /** The pending length, less a character of which only the beginning has come. */
  private int wholeCharacters() {
    int start = length - 1;
    while (start > 0 && length - start < 3 && (pending[start] & 0xC0) == 0x80) {
      start--;
    }
    int lead = pending[start] & 0xFF;
    int needed = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    return length - start < needed ? start : length;
  }

  private String text() {
    return new String(pending, 0, length, UTF_8);
  }
}
