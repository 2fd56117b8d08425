package nekohato.vision.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.testing.Fuzz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class MjpegReaderTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final int MOST_BYTES = 24;
  private static final String FRAME = "ffd8ffda000211ff0022ffd033ffd9";
  private static final String WITH_THUMBNAIL = "ffd8ffe10006ffd8ffd9ffda000244ffd9";

  @ParameterizedTest
  @CsvSource({
    "back to back,           F F,                       F F",
    "with a thumbnail,       T F,                       T F",
    "with headers between,   2d2d0d0a F 0d0aff F ffd9,  F F",
    "joined in mid-frame,    22ffd033ffd9 F,            F",
    "one cut short,          ffd8ffda000211 F,          F",
    "the last cut short,     F ffd8ffe1ffff11,          F",
    "an impossible length,   ffd8ffe10000 F,            F",
    "one too large,          ffd8 BIG ffd9 F,           F",
  })
  void findsTheWholeFrames(String story, String stream, String frames) throws IOException {
    byte[] bytes = HEX.parseHex(spelt(stream).replace(" ", ""));

    assertThat(frames(bytes, MOST_BYTES))
        .as(story)
        .map(HEX::formatHex)
        .containsExactly(spelt(frames).split(" "));
  }

  @Test
  void givesARealFrameWithoutWaitingForTheNext() throws IOException {
    byte[] jpeg = new DiceScene(160, 120).die(80, 60, 40, 5).jpeg();
    var silence =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("Waited for the next frame");
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return read();
          }
        };
    var stream = new SequenceInputStream(new ByteArrayInputStream(jpeg), silence);

    assertThat(new MjpegReader(stream, jpeg.length).next()).contains(jpeg);
  }

  @Test
  void survivesFuzzing(@TempDir Path scratch) {
    Fuzz.of(MjpegReaderTest.class)
        .from(HEX.parseHex(FRAME), HEX.parseHex(WITH_THUMBNAIL + FRAME))
        .longest(96)
        .run(1_000, scratch);
  }

  /** Every frame is whole and bounded, and reads the same on its own. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    for (byte[] frame : frames(input, MOST_BYTES)) {
      assertThat(HEX.formatHex(frame)).startsWith("ffd8").endsWith("ffd9");
      assertThat(frame).hasSizeLessThanOrEqualTo(MOST_BYTES);
      assertThat(frames(frame, MOST_BYTES)).containsExactly(frame);
    }
  }

  private static String spelt(String shorthand) {
    return shorthand
        .replace("F", FRAME)
        .replace("T", WITH_THUMBNAIL)
        .replace("BIG", "11".repeat(MOST_BYTES));
  }

  private static List<byte[]> frames(byte[] stream, int mostBytes) throws IOException {
    var reader = new MjpegReader(new ByteArrayInputStream(stream), mostBytes);
    List<byte[]> frames = new ArrayList<>();
    for (var frame = reader.next(); frame.isPresent(); frame = reader.next()) {
      frames.add(frame.get());
    }
    return frames;
  }
}
