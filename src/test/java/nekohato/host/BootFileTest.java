package nekohato.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import nekohato.host.wifi.Hotspot;
import nekohato.store.HostPin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BootFileTest {
  private static final Path TEMPLATE = Path.of("src/main/resources/nekohato.txt");

  @TempDir Path data;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "UTF-8     | \uFEFFpin = 012345\\r\\nhotspot-password = it's#1 = ok\\r\\n",
        "UTF-16LE  | \uFEFF# 設定\\r\\nPIN=012345\\r\\nHotspot password: it's#1 = ok",
        "Shift_JIS | # 設定\\r\\npin = 012 345\\r\\nhotspot_password = \"it's#1 = ok\"",
        "UTF-8     | ｐｉｎ\u3000＝\u3000０１２３４５\\rhotspot-password = “it’s#1 = ok”\u00a0\\r",
        "UTF-8     | {\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\\n{\\fonttbl\\f0\\fswiss\\fcharset0"
            + " Helvetica;}\\n{\\*\\expandedcolortbl;;}\\n\\pard\\f0\\fs24 \\cf0 pin = 012345\\\\n"
            + "hotspot-password = it\\'92s#1 = ok}",
      })
  void readsWhatNotepadAndTextEditSave(String encoding, String text) throws IOException {
    String lines = text.replaceAll("\\\\r(?!tf)", "\r").replace("\\n", "\n");

    BootFile.Outcome outcome = BootFile.apply(lines.getBytes(Charset.forName(encoding)), data);

    assertThat(outcome.problems()).isEmpty();
    assertThat(HostPin.of(data)).isEqualTo("012345");
    assertThat(Hotspot.of(new HostFile(data)).password()).isEqualTo("it's#1 = ok");
    assertThat(outcome.text()).isEqualTo(Files.readString(TEMPLATE));
  }

  @Test
  void theTemplateAndAFileOfZerosChangeNothing() throws IOException {
    assertThat(BootFile.apply(Files.readAllBytes(TEMPLATE), data).problems()).isEmpty();
    assertThat(BootFile.apply(new byte[512], data).problems()).isEmpty();

    assertThat(data).isEmptyDirectory();
  }

  @Test
  void aCommentNeverBecomesPartOfAPassword() {
    byte[] unclear = "hotspot-password = open sesame # ours".getBytes(UTF_8);
    assertThat(BootFile.apply(unclear, data).applied()).isEmpty();

    BootFile.apply("hotspot-password = 'we are #1'".getBytes(UTF_8), data);
    assertThat(Hotspot.of(new HostFile(data)).password()).isEqualTo("we are #1");
  }

  @Test
  void aBadLineStaysWithItsReasonAndTheOthersAreApplied() {
    String pin = HostPin.of(data);

    BootFile.Outcome outcome =
        BootFile.apply("pin = 4321\nhotspot-password = open sesame\n".getBytes(UTF_8), data);

    assertThat(HostPin.of(data)).isEqualTo(pin);
    assertThat(outcome.applied()).containsExactly("hotspot-password");
    assertThat(outcome.problems()).containsExactly("Line 1: A PIN has 6 to 16 digits.");
    assertThat(outcome.text())
        .contains("NOT APPLIED: A PIN", "pin = 4321")
        .doesNotContain("sesame");
    assertThat(BootFile.wasRefused(new HostFile(data))).isTrue();

    BootFile.apply(outcome.text().replace("4321", "654321").getBytes(UTF_8), data);
    assertThat(HostPin.of(data)).isEqualTo("654321");
    assertThat(BootFile.wasRefused(new HostFile(data))).isFalse();
  }
}
