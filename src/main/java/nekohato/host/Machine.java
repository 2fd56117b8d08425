package nekohato.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The computer, as its files describe it.
 *
 * @param root of the file system
 * @param bus the D-Bus address through which the service may control it; empty when it may not
 */
public record Machine(Path root, String bus) {
  /** Only the package's unit sets this, so a checkout never controls its computer. */
  private static final String BUS_VARIABLE = "NEKOHATO_HOST_BUS";

  /** SMBIOS chassis types: portable, laptop, notebook, sub notebook, tablet and the hybrids. */
  private static final Set<String> LAPTOPS = Set.of("8", "9", "10", "14", "30", "31", "32");

  public static Machine of(Map<String, String> environment) {
    return new Machine(Path.of("/"), environment.getOrDefault(BUS_VARIABLE, ""));
  }

  /** Whether the page may set the computer's network, clock, power and screen. */
  public boolean isControlled() {
    return !bus.isEmpty() && !LAPTOPS.contains(read("sys/class/dmi/id/chassis_type"));
  }

  public boolean has(String path) {
    return Files.exists(root.resolve(path));
  }

  /** The file's text without the space around it; empty when it cannot be read. */
  public String read(String path) {
    try {
      return Files.readString(root.resolve(path)).trim();
    } catch (IOException absent) {
      return "";
    }
  }

  /** The paths of a folder's files, in the form that {@link #read} takes. */
  public List<String> list(String folder) {
    try (Stream<Path> files = Files.list(root.resolve(folder))) {
      return files.map(file -> folder + "/" + file.getFileName()).sorted().toList();
    } catch (IOException | UncheckedIOException absent) {
      return List.of();
    }
  }

  /** The processor's, in °C. */
  public Optional<Integer> temperature() {
    return Optional.of(read("sys/class/thermal/thermal_zone0/temp"))
        .filter(text -> text.matches("-?[0-9]{1,6}"))
        .map(text -> Math.round(Integer.parseInt(text) / 1000f));
  }
}
