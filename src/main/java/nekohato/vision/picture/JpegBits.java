package nekohato.vision.picture;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The Huffman-coded data of one JPEG scan. Damaged data throws a runtime exception. */
final class JpegBits {
  private static final int LONGEST_CODE = 16;
  private static final int QUICK_BITS = 9;

  private final byte[] file;
  private int position;
  private long buffer;
  private int buffered;

  /** Zeros that were buffered in place of data, because a marker or the file's end came. */
  private int padding;

  /** One Huffman table. */
  static final class Table {
    /** By the next bits: the code's length times 256 plus its symbol, or 0 for a longer code. */
    private final int[] quick = new int[1 << QUICK_BITS];

    private final int[] limit = new int[LONGEST_CODE + 1];
    private final int[] offset = new int[LONGEST_CODE + 1];
    private final int[] symbols = new int[256];

    Table(ByteBuffer body) {
      byte[] counts = new byte[LONGEST_CODE];
      body.get(counts);
      int code = 0;
      int index = 0;
      for (int length = 1; length <= LONGEST_CODE; length++, code <<= 1) {
        offset[length] = index - code;
        for (int left = Byte.toUnsignedInt(counts[length - 1]); left > 0; left--, code++) {
          symbols[index] = Byte.toUnsignedInt(body.get());
          int spare = QUICK_BITS - length;
          if (spare >= 0) {
            Arrays.fill(quick, code << spare, (code + 1) << spare, length << 8 | symbols[index]);
          }
          index++;
        }
        limit[length] = code;
      }
    }
  }

  JpegBits(byte[] file, int position) {
    this.file = file;
    this.position = position;
  }

  int position() {
    return position;
  }

  int take(int count) {
    fill();
    buffered -= count;
    return (int) (buffer >>> buffered) & ((1 << count) - 1);
  }

  /** The difference between one block's mean and the last's. */
  int difference(Table table) {
    int size = symbol(table) & 15;
    int bits = take(size);
    return size == 0 || bits >> (size - 1) == 1 ? bits : bits - (1 << size) + 1;
  }

  /** Passes over the 63 coefficients that hold a block's detail. */
  void skipDetail(Table table) {
    for (int at = 1; at < 64; ) {
      int symbol = symbol(table);
      if (symbol == 0) {
        return;
      }
      buffered -= symbol & 15;
      at += (symbol >> 4) + 1;
    }
  }

  /** Moves past a restart marker. */
  void restart() {
    requireWhole();
    while (file[position] != -1 || (file[position + 1] & 0xF8) != 0xD0) {
      position++;
    }
    position += 2;
    buffered = 0;
    padding = 0;
  }

  void requireWhole() {
    if (buffered < padding) {
      throw new IllegalArgumentException("The scan is cut short");
    }
  }

  private int symbol(Table table) {
    fill();
    int next = (int) (buffer >>> (buffered - LONGEST_CODE)) & 0xFFFF;
    int quick = table.quick[next >> (LONGEST_CODE - QUICK_BITS)];
    if (quick != 0) {
      buffered -= quick >> 8;
      return quick & 0xFF;
    }
    int length = QUICK_BITS + 1;
    while (next >> (LONGEST_CODE - length) >= table.limit[length]) {
      length++;
    }
    buffered -= length;
    return table.symbols[table.offset[length] + (next >> (LONGEST_CODE - length))];
  }

  /** Buffers enough for a code and the bits that follow it. */
  private void fill() {
    while (buffered < 2 * LONGEST_CODE) {
      int next = 0;
      if (position < file.length && file[position] != -1) {
        next = file[position++] & 0xFF;
      } else if (position + 1 < file.length && file[position + 1] == 0) {
        next = 0xFF;
        position += 2;
      } else {
        requireWhole();
        padding += 8;
      }
      buffer = buffer << 8 | next;
      buffered += 8;
    }
  }
}
