package nekohato.dice.bluetooth;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What we say to a Pixels die. None of it changes what the die has stored. */
final class PixelRequest {
  private static final int ALL_FACES = -1;

  /** Before February 2024 this byte said whether to loop for ever, and since then how often. */
  private static final byte ONCE = 0;

  private PixelRequest() {}

  static byte[] identity() {
    return new byte[] {0x01};
  }

  static byte[] battery() {
    return new byte[] {0x21};
  }

  /** Two flashes in a second, with no fading, once. */
  static byte[] blink(int rgb) {
    return ByteBuffer.allocate(14)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put((byte) 0x1D)
        .put((byte) 2)
        .putShort((short) 1000)
        .putInt(rgb)
        .putInt(ALL_FACES)
        .put((byte) 0)
        .put(ONCE)
        .array();
  }
}
