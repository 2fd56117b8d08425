package nekohato.vision.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static nekohato.dice.camera.scene.DiceScene.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import nekohato.vision.dice.DiceReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
  private static final BufferedImage DIE = new DiceScene(120, 90).die(60, 45, 40, 5).draw();

  /** The stored picture is 60 by 40, with a mark at 15, 5. */
  @ParameterizedTest
  @CsvSource({
    "1, 60, 15, 5", "2, 60, 45, 5", "3, 60, 45, 35", "4, 60, 15, 35", "5, 40, 5, 15",
    "6, 40, 35, 15", "7, 40, 35, 45", "8, 40, 5, 45", "0, 60, 15, 5", "9, 60, 15, 5"
  })
  void exifSaysWhichWayIsUp(int orientation, int width, int x, int y) {
    var stored = new BufferedImage(60, 40, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = stored.createGraphics();
    graphics.fillRect(12, 2, 6, 6);

    BufferedImage upright = Pictures.decode(oriented(encode(stored, "jpeg"), orientation));

    assertThat(upright.getWidth()).isEqualTo(width);
    assertThat(new Color(upright.getRGB(x, y)).getGreen()).isGreaterThan(200);
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_INT_ARGB,
        BufferedImage.TYPE_BYTE_GRAY,
        BufferedImage.TYPE_USHORT_GRAY,
        BufferedImage.TYPE_BYTE_INDEXED
      })
  void everyKindOfPngIsRead(int type) {
    var picture = new BufferedImage(DIE.getWidth(), DIE.getHeight(), type);
    picture.createGraphics().drawImage(DIE, 0, 0, null);

    assertThat(new DiceReader().read(Pictures.decode(encode(picture, "png"))).faces())
        .containsExactly(5);
  }

  @Test
  void aLargePictureIsSubsampled() {
    BufferedImage picture =
        Pictures.decode(encode(new BufferedImage(4032, 100, BufferedImage.TYPE_INT_RGB), "jpeg"));

    assertThat(picture.getWidth()).isEqualTo(2016);
    assertThat(picture.getHeight()).isEqualTo(50);
  }

  @Test
  void aPictureWithMoreBytesToAPixelIsSubsampledFurther() {
    byte[] png = encode(new BufferedImage(2048, 1600, BufferedImage.TYPE_4BYTE_ABGR), "png");

    assertThat(Pictures.decode(png).getWidth()).isEqualTo(1024);
  }

  @Test
  void theLimitOnBytesIsExact() {
    byte[] jpeg = encode(DIE, "jpeg");

    assertThat(Pictures.decode(Arrays.copyOf(jpeg, Pictures.MAX_BYTES)).getWidth()).isEqualTo(120);
    assertRefused(Arrays.copyOf(jpeg, Pictures.MAX_BYTES + 1), "too-many-bytes", "20");
  }

  @ParameterizedTest
  @CsvSource({"8001, 8000", "60000000, 1", "2000000000, 2000000000"})
  void tooManyPixelsAreRefusedByTheHeaderAlone(int width, int height) {
    byte[] png = encode(DIE, "png");
    ByteBuffer.wrap(png).putInt(16, width).putInt(20, height);

    assertRefused(png, "too-many-pixels", "64");
  }

  @Test
  void otherFormatsAreRefusedAndHeicByName() {
    assertRefused("\0\0\0\30ftypheic\0\0\0\0mif1heic".getBytes(ISO_8859_1), "heic", "HEIC");
    assertRefused(encode(DIE, "gif"), "other-format", "JPEG");
    assertRefused(new byte[0], "other-format", "JPEG");
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png"})
  void aFileCutShortIsDamaged(String format) {
    byte[] file = encode(DIE, format);

    for (int length : new int[] {5, 30, file.length / 2, file.length - 60}) {
      assertThat(refusal(Arrays.copyOf(file, length)).key()).isEqualTo("picture.damaged");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png"})
  void corruptionGivesAPictureOrARefusalAndNothingElse(String format) {
    byte[] sound = format.equals("png") ? encode(DIE, format) : oriented(encode(DIE, format), 6);
    var random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 150; round++) {
      byte[] file = sound.clone();
      random.ints(3, 0, 700).forEach(at -> file[at] = (byte) random.nextInt());
      try {
        assertThat(Pictures.decode(file).getWidth()).isBetween(1, 2048);
      } catch (UnreadableException expected) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  private static byte[] oriented(byte[] jpeg, int orientation) {
    byte[] exif =
        HexFormat.of()
            .parseHex(
                "ffe10022457869660000" // an APP1 segment named Exif
                    + "4d4d002a000000080001" // big-endian, with one entry
                    + "011200030000000100%02x000000000000".formatted(orientation));
    return ByteBuffer.allocate(jpeg.length + exif.length)
        .put(jpeg, 0, 2)
        .put(exif)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }

  private static void assertRefused(byte[] file, String reason, String inEveryLanguage) {
    Message problem = refusal(file);

    assertThat(problem.key()).isEqualTo("picture." + reason);
    assertThat(Language.values())
        .allSatisfy(language -> assertThat(language.say(problem)).contains(inEveryLanguage));
  }

  private static Message refusal(byte[] file) {
    return catchThrowableOfType(UnreadableException.class, () -> Pictures.decode(file)).problem();
  }
}
