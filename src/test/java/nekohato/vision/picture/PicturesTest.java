package nekohato.vision.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static nekohato.dice.camera.scene.DiceScene.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.testing.Shared;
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
  @CsvSource({"8193, 8192", "60000000, 1", "2000000000, 2000000000"})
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

  @ParameterizedTest
  @ValueSource(
      strings = {"icc-empty.jpg", "no-end-marker.jpg", "sensor-64mp.jpg", "upside-down-exif.png"})
  void filesAsPhonesWriteThemAreRead(String name) throws IOException {
    var reading =
        new DiceReader().read(Pictures.decode(Files.readAllBytes(Shared.path("faults/" + name))));

    assertThat(reading.faces()).containsExactly(5, 2);
    assertThat(reading.sure()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"false, 5", "true, 5", "false, 10", "true, 10"})
  void aThumbnailHasTheMeanOfEachBlock(boolean progressive, int type) throws IOException {
    var picture = new BufferedImage(DIE.getWidth() - 3, DIE.getHeight(), type);
    picture.createGraphics().drawImage(DIE, 0, 0, null);
    byte[] jpeg = progressive ? progressive(picture) : encode(picture, "jpeg");

    BufferedImage thumbnail = Pictures.thumbnail(jpeg);

    assertThat(thumbnail.getWidth()).isEqualTo(15);
    BufferedImage whole = Pictures.decode(jpeg);
    for (int y = 0; y < 11; y++) {
      for (int x = 0; x < 14; x++) {
        assertThat(luma(thumbnail.getSubimage(x, y, 1, 1)))
            .isCloseTo(luma(whole.getSubimage(8 * x, 8 * y, 8, 8)), within(3.0));
      }
    }
    assertThatThrownBy(() -> Pictures.thumbnail(Arrays.copyOf(jpeg, 250)))
        .isInstanceOf(UnreadableException.class);
  }

  @Test
  void aProgressivePhotoIsReadWholeAndAHugeOneAtAnEighth() throws IOException {
    assertThat(new DiceReader().read(Pictures.decode(progressive(DIE))).faces()).containsExactly(5);
    assertThat(JpegFrame.nativeBytes(greyProgressive(4032, 3024))).isBetween(20L << 20, 24L << 20);

    Picture huge = Pictures.read(greyProgressive(9000, 7000));

    assertThat(huge.step()).isEqualTo(8);
    assertThat(huge.pixels().getWidth()).isEqualTo(1125);
    assertThat(huge.pixels().getRGB(1124, 874)).isEqualTo(Color.GRAY.getRGB());
  }

  private static double luma(BufferedImage part) {
    int[] samples =
        part.getRaster().getPixels(0, 0, part.getWidth(), part.getHeight(), (int[]) null);
    double sum = 0;
    for (int at = 0; at < samples.length; at += 3) {
      sum += 0.299 * samples[at] + 0.587 * samples[at + 1] + 0.114 * samples[at + 2];
    }
    return sum / (samples.length / 3.0);
  }

  /** Only the first scan, in which each block's mean is one zero bit. */
  private static byte[] greyProgressive(int width, int height) {
    byte[] header =
        HexFormat.of()
            .parseHex(
                "ffd8ffdb004300"
                    + "01".repeat(64)
                    + "ffc2000b08%04x%04x01011100".formatted(height, width)
                    + "ffc400140001"
                    + "00".repeat(16)
                    + "ffda0008010100000000");
    return Arrays.copyOf(header, header.length + width * height / 64 / 8 + 1);
  }

  private static byte[] progressive(BufferedImage picture) throws IOException {
    var writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    var param = writer.getDefaultWriteParam();
    param.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
    var file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(picture, null, null), param);
    }
    return file.toByteArray();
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
