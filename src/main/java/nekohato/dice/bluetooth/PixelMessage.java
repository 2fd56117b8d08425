package nekohato.dice.bluetooth;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** What a Pixels die says. Byte 0 is the type, and numbers are little-endian. */
sealed interface PixelMessage {
  /** Empty for a message that is cut short, out of range, or of no interest. */
  static Optional<PixelMessage> read(byte[] bytes) {
    if (bytes.length < 3) {
      return Optional.empty();
    }
    int first = Byte.toUnsignedInt(bytes[1]);
    return switch (bytes[0]) {
      case 0x02 -> Identity.read(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
      case 0x03 -> Optional.of(new Movement(Posture.of(first), Byte.toUnsignedInt(bytes[2])));
      case 0x22 -> first > 100 ? Optional.empty() : Optional.of(new Battery(first, bytes[2] == 1));
      default -> Optional.empty();
    };
  }

  /** What a die is doing. */
  enum Posture {
    UNKNOWN,
    /** After a roll; before November 2024, also after being set down. */
    LANDED,
    HANDLED,
    ROLLING,
    CROOKED,
    RESTING;

    static Posture of(int code) {
      return code < values().length ? values()[code] : UNKNOWN;
    }
  }

  /** A change of posture, and the index of the face that is up. */
  record Movement(Posture posture, int index) implements PixelMessage {}

  /** The charge, and whether the die itself calls it low. */
  record Battery(int percent, boolean low) implements PixelMessage {}

  /**
   * The answer to {@link PixelRequest#identity}.
   *
   * @param type such as "d20"
   * @param built when its firmware was
   */
  record Identity(String type, Instant built) implements PixelMessage {
    private static final List<String> TYPES =
        List.of("?", "d4", "d6", "d8", "d10", "d00", "d12", "d20", "pipped d6", "Fudge");
    private static final Map<Integer, String> TYPE_BY_LEDS =
        Map.of(4, "d4", 6, "d6", 8, "d8", 10, "d10", 12, "d12", 20, "d20", 21, "pipped d6");
    private static final Instant TYPE_ADDED = Instant.parse("2023-09-06T00:00:00Z");
    private static final int UNCHUNKED_LENGTH = 22;
    private static final Instant FACES_PUT_IN_ORDER = Instant.parse("2024-01-02T00:00:00Z");

    /** A Fudge die has six sides too, but no numbers. */
    boolean isD6() {
      return type.endsWith("d6");
    }

    OptionalInt face(int index) {
      if (!isD6() || index > 5) {
        return OptionalInt.empty();
      }
      boolean mirrored =
          type.equals("d6") && built.isBefore(FACES_PUT_IN_ORDER) && index >= 1 && index <= 4;
      return OptionalInt.of(mirrored ? 6 - index : index + 1);
    }

    /** Newer firmware sends chunks, each of which begins with its own size. */
    private static Optional<PixelMessage> read(ByteBuffer bytes) {
      if (bytes.limit() == UNCHUNKED_LENGTH) {
        return Optional.of(unchunked(bytes));
      }
      int dieChunk = 1 + Byte.toUnsignedInt(bytes.get(1));
      return dieChunk < 8 || dieChunk + 6 >= bytes.limit()
          ? Optional.empty()
          : Optional.of(of(bytes.get(dieChunk + 6), bytes.getInt(4)));
    }

    /** Until September 2023 the type's byte was padding, and the maker goes by the LEDs. */
    private static Identity unchunked(ByteBuffer bytes) {
      Identity told = of(bytes.get(3), bytes.getInt(14));
      return bytes.get(3) == 0 || told.built.isBefore(TYPE_ADDED)
          ? new Identity(TYPE_BY_LEDS.getOrDefault((int) bytes.get(1), "?"), told.built)
          : told;
    }

    private static Identity of(byte type, int builtSeconds) {
      return new Identity(
          TYPES.get(type < 0 || type >= TYPES.size() ? 0 : type),
          Instant.ofEpochSecond(Integer.toUnsignedLong(builtSeconds)));
    }
  }
}
