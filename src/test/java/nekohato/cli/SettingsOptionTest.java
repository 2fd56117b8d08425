package nekohato.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nekohato.dice.DeviceSettings;
import nekohato.settings.ServerSettings;
import nekohato.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class SettingsOptionTest {
  @TempDir Path data;

  @Test
  void theTemplateShowsEachSettingWithItsTrueDefault() {
    String uncommented = Settings.template().replaceAll("(?m)^# ([a-z-]+ = )", "$1");

    assertThat(uncommented).contains("\nport = 8080");
    assertThat(sections(Settings.parse(uncommented))).isEqualTo(sections(Settings.defaults()));
  }

  @Test
  void aFirstStartWritesTheTemplateAndALaterOneKeepsTheEdits() throws IOException {
    var option = new SettingsOption();
    option.writeTemplate(data);
    Path file = data.resolve("settings.toml");
    Files.writeString(file, Files.readString(file).replace("# port = 8080", "port = 81"));

    option.writeTemplate(data);

    assertThat(ServerSettings.of(option.load(data)).port()).isEqualTo(81);
  }

  @Test
  void aFileOfZerosIsSetAsideAndItsWholeLinesStillHold() throws IOException {
    var option = new SettingsOption();
    Path file = Files.write(data.resolve("settings.toml"), new byte[2048]);
    assertThat(option.setAside(data, option.load(data)).key()).isEqualTo("host.settings-set-aside");
    assertThat(file).hasContent(Settings.template());

    Files.writeString(file, "[server]\nbind = '127.0.0.1'\nport = 8" + "\0".repeat(99));
    assertThat(option.load(data).isDamaged()).isTrue();
    option.setAside(data, option.load(data));

    assertThat(option.load(data).isDamaged()).isFalse();
    assertThat(ServerSettings.of(option.load(data)))
        .isEqualTo(new ServerSettings(8080, "127.0.0.1", List.of()));
    assertThat(data.resolve("settings.toml.damaged")).content().contains("port = 8\0");
  }

  @Test
  void aNamedFileOfZerosIsPassedOver() throws IOException {
    Path file = Files.write(data.resolve("mine"), new byte[3]);
    var option = CommandLine.populateCommand(new SettingsOption(), "--settings", file.toString());

    assertThat(option.setAside(data, option.load(data)).key())
        .isEqualTo("host.settings-passed-over");
    assertThat(file).hasSize(3);
  }

  @Test
  void aNamedFileHasToExist() {
    var option = CommandLine.populateCommand(new SettingsOption(), "--settings", data + "/mine");
    option.writeTemplate(data);

    assertThatThrownBy(() -> option.load(data)).hasMessageContaining("no such settings file");
  }

  private static List<Record> sections(Settings settings) {
    return List.of(ServerSettings.of(settings), DeviceSettings.of(settings));
  }
}
