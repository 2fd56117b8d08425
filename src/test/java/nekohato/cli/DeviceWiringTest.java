package nekohato.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import nekohato.dice.DeviceSettings;
import nekohato.dice.DiceSource;
import nekohato.dice.MemoryShelf;
import nekohato.dice.RecordingListener;
import nekohato.dice.bluetooth.BluetoothSource;
import nekohato.dice.camera.TraySource;
import nekohato.dice.gpio.GpioSource;
import nekohato.settings.Settings;
import nekohato.vision.camera.Camera;
import org.junit.jupiter.api.Test;

public class DeviceWiringTest {
  @Test
  void withNoHardwareItsLibrariesAreNeverLoaded() throws Exception {
    Set<String> loaded = ConcurrentHashMap.newKeySet();
    try (var fresh =
        new URLClassLoader(classPath(), ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            loaded.add(name);
            return super.findClass(name);
          }
        }) {
      fresh.loadClass(getClass().getName()).getMethod("startAndStop").invoke(null);
    }

    assertThat(loaded)
        .contains("nekohato.dice.gpio.GpioSource", "nekohato.dice.camera.TraySource")
        .noneMatch(
            name -> name.matches("(com.pi4j|org.freedesktop|boofcv|com.drew).*|.*DiceReader"));
  }

  public static void startAndStop() {
    var heard = new RecordingListener();
    var wiring = DeviceSettings.of(Settings.defaults());
    for (DiceSource source :
        List.of(
            new GpioSource(wiring.gpio()),
            new BluetoothSource(wiring.bluetooth(), new MemoryShelf()),
            new TraySource(new Camera(wiring.camera()), new MemoryShelf()))) {
      source.start(heard);
      source.close();
    }
    assertThat(heard.changes()).isEmpty();
  }

  private static URL[] classPath() throws IOException {
    List<URL> entries = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      entries.add(Path.of(entry).toUri().toURL());
    }
    return entries.toArray(URL[]::new);
  }
}
