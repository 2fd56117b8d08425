package nekohato.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A D-Bus daemon of the test's own, on a socket in its folder. */
public final class PrivateBus implements AutoCloseable {
  private final String address;
  private final Process daemon;

  public PrivateBus(Path folder) throws IOException {
    address = "unix:path=" + folder.resolve("bus");
    Path config =
        Files.writeString(
            folder.resolve("bus.conf"),
            """
            <busconfig>
              <listen>%s</listen>
              <policy context="default">
                <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
              </policy>
            </busconfig>
            """
                .formatted(address));
    daemon =
        new ProcessBuilder("dbus-daemon", "--nofork", "--print-address", "--config-file=" + config)
            .redirectError(Redirect.DISCARD)
            .start();
    daemon.inputReader(UTF_8).readLine();
  }

  public String address() {
    return address;
  }

  /** Calls a method whose arguments are all texts, and returns what it answers. */
  public String call(String daemonName, String path, String method, String... arguments) {
    var command = new ArrayList<>(List.of("dbus-send", "--bus=" + address, "--dest=" + daemonName));
    command.addAll(List.of("--print-reply=literal", "--reply-timeout=60000", path, method));
    List.of(arguments).forEach(argument -> command.add("string:" + argument));
    try (var reply =
        new ProcessBuilder(command).redirectErrorStream(true).start().getInputStream()) {
      return new String(reply.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    daemon.destroyForcibly().onExit().join();
  }
}
