package nekohato.host;

import static nekohato.dice.RecordingListener.soon;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nekohato.testing.Client;

/** A made-up file system, and python-dbusmock's system daemons on a private bus. */
public final class FakePi implements AutoCloseable {
  public static final String HOME = "ねこの家";
  public static final String HOME_PASSWORD = "cats and doves";

  private final Path root;
  private final Path log;
  private final PrivateBus bus;
  private final Process daemons;

  public FakePi(Path folder) throws IOException {
    root = folder.resolve("root");
    log = folder.resolve("calls");
    write("sys/class/thermal/thermal_zone0/temp", "48700\n");
    write("sys/class/hwmon/hwmon1/name", "rpi_volt\n");
    write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n");
    write("usr/bin/chromium", "");
    Files.createDirectories(root.resolve("run/nekohato"));
    bus = new PrivateBus(folder);
    String script = "src/test/resources/host/daemons.py";
    var python = new ProcessBuilder("/usr/bin/python3", "-BuX", "utf8", script, bus.address());
    daemons = python.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    soon().until(() -> Files.readString(log), it -> it.contains("ready\n") || !daemons.isAlive());
    if (!daemons.isAlive()) {
      bus.close();
      throw new AssertionError(Files.readString(log));
    }
    Files.writeString(log, "");
  }

  public Machine machine() {
    return new Machine(root, bus.address());
  }

  public void write(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The calls so far whose method matches, such as {@code Reboot False}. */
  public List<String> calls(String methods) {
    try {
      return Files.readAllLines(log).stream()
          .map(line -> line.substring(line.indexOf(' ') + 1))
          .filter(call -> call.matches("(" + methods + ")( .*)?"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** NetworkManager's, each value after its D-Bus type. */
  public JsonNode profiles() {
    return Client.parse(tell("Profiles"));
  }

  /** One of the script's controls. */
  public String tell(String control) {
    return bus.call("test.Host", "/test", "test.Host." + control);
  }

  @Override
  public void close() {
    daemons.destroyForcibly().onExit().join();
    bus.close();
  }
}
