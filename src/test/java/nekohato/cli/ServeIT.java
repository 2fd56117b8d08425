package nekohato.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import nekohato.store.HostPin;
import nekohato.testing.Client.Created;
import nekohato.testing.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeIT {
  @TempDir Path data;

  @Test
  void theDemoPlaysAWholeGameAndShowsARefusal() throws Exception {
    assertThat(run(0, "demo", "--bind", "127.0.0.1", "--pace", "0"))
        .contains("Watch at http://127.0.0.1:", "1P road 4-3 NS   refused: ", "the cat on 3-3")
        .containsOnlyOnce(", wins");
  }

  @Test
  void aPortInUseIsOnePlainSentence() throws Exception {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String port = String.valueOf(taken.getLocalPort());

      assertThat(run(2, "serve", "--bind", "127.0.0.1", "--port", port, "--data", data.toString()))
          .startsWith("nekohato: Cannot listen on 127.0.0.1, port " + port)
          .hasLineCount(1);
    }
  }

  @Test
  void aTerminalGetsTheCodeAndThePin() throws Exception {
    String command =
        String.join("' '", Service.command("address", "--bind=127.0.0.1", "--data=" + data));
    Process terminal =
        new ProcessBuilder("script", "-qec", "'" + command + "'", "/dev/null").start();
    String shown = new String(terminal.getInputStream().readAllBytes(), UTF_8);

    assertThat(shown).contains("PIN: " + HostPin.of(data));
    assertThat(scan(shown)).isEqualTo("http://127.0.0.1:8080");
  }

  @Test
  void itStartsWithSettingsOfZerosAndNoTokenOrPinReachesTheLog() throws Exception {
    Files.write(data.resolve("settings.toml"), new byte[2048]);
    try (Service service = Service.start(data)) {
      Created table = service.create("game: doves");
      service.play(table, "+AE1");
      service.change(table, "moves", Map.of("move", "nonsense")).expect(400);
      service.get("/api/tables/" + table.playerToken() + "/%00", "X-Host-Pin", service.pin());
      assertThat(service.get("/api/host").text()).contains("settings.toml.damaged");
      service.close();

      assertThat(service.output())
          .contains("Open " + service.url())
          .doesNotContain(table.refereeToken(), table.playerToken(), service.pin());
    }
  }

  /** Each character is two modules, one above the other. */
  private static String scan(String shown) throws Exception {
    List<String> rows =
        shown
            .lines()
            .filter(it -> it.contains("[30;"))
            .map(it -> it.replaceAll("\\e.*?m", ""))
            .toList();
    var modules = new BitMatrix(rows.get(0).length(), 2 * rows.size());
    for (int y = 0; y < modules.getHeight(); y++) {
      for (int x = 0; x < modules.getWidth(); x++) {
        if ((y % 2 == 0 ? "▀█" : "▄█").indexOf(rows.get(y / 2).charAt(x)) >= 0) {
          modules.set(x, y);
        }
      }
    }
    var picture = new int[modules.getWidth() * modules.getHeight() * 16];
    int width = modules.getWidth() * 4;
    Arrays.setAll(picture, i -> modules.get(i % width / 4, i / width / 4) ? 0 : 0xFFFFFF);
    var light = new RGBLuminanceSource(width, picture.length / width, picture);
    return new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(light))).getText();
  }

  private static String run(int status, String... arguments) throws Exception {
    Process process =
        new ProcessBuilder(Service.command(arguments)).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(status);
    return output;
  }
}
