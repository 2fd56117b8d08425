package nekohato.host;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import nekohato.settings.Settings;
import nekohato.settings.SettingsException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The settings of dice and camera that were chosen on the page, laid over those of the file. */
public final class DeviceChoices {
  public static final List<String> SECTIONS = List.of("serial", "gpio", "bluetooth", "camera");

  /** The page can name a device, but never a program, a socket or any other file. */
  private static final Map<String, String> ALLOWED =
      Map.of(
          "kind", "none|pi|usb",
          "command", "(?!)",
          "device", "/dev/(video[0-9]+|v4l/by-id/\\w[^/]*)",
          "bus", "(?!)",
          "ports", "/dev/((tty|cu\\.|rfcomm|serial)[\\w.-]+|serial/by-id/\\w[^/]*)|COM[0-9]+");

  private final Settings file;
  private final HostFile choices;
  private final Consumer<Settings> reader;

  /**
   * One section of the settings.
   *
   * @param values those in force, but for the camera's command, which may hold a password
   * @param fromPage the keys whose value was chosen on the page
   * @param fromFile the keys that the file sets, whether or not the page overrides them
   */
  public record Choice(Map<String, Object> values, Set<String> fromPage, Set<String> fromFile) {}

  /** The reader reads every section, and throws for a mistake, as here for one in the file. */
  public DeviceChoices(Settings file, HostFile choices, Consumer<Settings> reader) {
    this.file = file;
    this.choices = choices;
    this.reader = reader;
    reader.accept(file);
  }

  /** A choice that an edit of the file has made impossible is passed over. */
  public Settings inForce() {
    Settings settings = file;
    for (String section : SECTIONS) {
      try {
        settings = checked(settings, section, choices.chosen(section));
      } catch (HostException e) {
        LoggerFactory.getLogger(DeviceChoices.class)
            .warn(
                "The page's choice for [{}] is passed over: {}", section, e.problem().arguments());
      }
    }
    return settings;
  }

  public Map<String, Choice> all() {
    Settings settings = inForce();
    Map<String, Map<String, Object>> values = settings.valuesReadBy(reader);
    Map<String, Choice> all = new LinkedHashMap<>();
    for (String section : SECTIONS) {
      var shown = new LinkedHashMap<>(values.getOrDefault(section, Map.of()));
      shown.remove("command");
      all.put(section, new Choice(shown, settings.overridden(section), file.keys(section)));
    }
    return all;
  }

  /** Replaces the section's choices. A value that the file gives anyway is left to the file. */
  public void choose(String section, Map<String, @Nullable Object> values) {
    Map<String, Object> usual = file.valuesReadBy(reader).getOrDefault(section, Map.of());
    Map<String, Object> changed = new LinkedHashMap<>();
    values.forEach(
        (key, value) -> {
          if (value != null && (key.equals("command") || !value.equals(usual.get(key)))) {
            changed.put(key, value);
          }
        });
    checked(file, section, changed);
    choices.choose(section, changed);
  }

  private Settings checked(Settings under, String section, Map<String, Object> chosen) {
    Object filesPorts = under.valuesReadBy(reader).getOrDefault(section, Map.of()).get("ports");
    chosen.forEach(
        (key, value) -> {
          for (Object item : value instanceof List<?> list ? list : List.of(value)) {
            boolean inFile =
                key.equals("ports") && filesPorts instanceof List<?> ports && ports.contains(item);
            if (!inFile && !String.valueOf(item).matches(ALLOWED.getOrDefault(key, "(?s).*"))) {
              throw new HostException("file-only", key);
            }
          }
        });
    Settings settings = under.with(section, chosen);
    try {
      reader.accept(settings);
    } catch (SettingsException e) {
      throw new HostException("bad-choice", e.problem());
    }
    return settings;
  }
}
