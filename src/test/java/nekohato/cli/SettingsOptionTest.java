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
  void aNamedFileHasToExist() {
    var option = CommandLine.populateCommand(new SettingsOption(), "--settings", data + "/mine");
    option.writeTemplate(data);

    assertThatThrownBy(() -> option.load(data)).hasMessageContaining("no such settings file");
  }

  private static List<Record> sections(Settings settings) {
    return List.of(ServerSettings.of(settings), DeviceSettings.of(settings));
  }
}
