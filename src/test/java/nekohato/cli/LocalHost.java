package nekohato.cli;

import static nekohato.dice.RecordingListener.soon;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import nekohato.host.Machine;
import nekohato.settings.Settings;
import nekohato.store.HostPin;
import nekohato.testing.Client;

/** The whole service inside the test's own JVM, on a machine that the test makes up. */
final class LocalHost extends Client implements AutoCloseable {
  private final Path data;
  private final Service service;

  /** The settings continue the serial section. */
  LocalHost(Path data, Machine machine, String settings) {
    this.data = data;
    Settings read = Settings.parse("[serial]\nsearch = false\n" + settings);
    service =
        new Service(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            new Service.Options(data, read, List.of(), machine));
  }

  @Override
  public String url() {
    return service.server().localOrigin();
  }

  String pin() {
    return HostPin.of(data);
  }

  Reply ask(String method, String path, Object body) {
    return send(method, "/api/host/" + path, body, "X-Host-Pin", pin());
  }

  JsonNode read(String path) {
    return ask("GET", path, "").expect(200).json();
  }

  /** Returns once the service has opened again. */
  void restore(String backup) {
    String run = read("status").get("run").asText();
    ask("POST", "backups/" + backup + "/restore", "").expect(204);
    soon().ignoreExceptions().until(() -> !read("status").get("run").asText().equals(run));
  }

  List<String> routes() {
    return service.server().routes();
  }

  @Override
  public void close() {
    service.close();
  }
}
