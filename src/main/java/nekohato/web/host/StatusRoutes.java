package nekohato.web.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nekohato.web.host.Requests.forHost;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import nekohato.game.Message;
import nekohato.host.Finding;
import nekohato.host.Kiosk;
import nekohato.host.Machine;
import nekohato.host.SupportFile;
import nekohato.host.VoltageAlarm;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** How the host is: its figures, the doctor's findings and the support file. */
public final class StatusRoutes implements Routes {
  private final Api api;
  private final Path data;
  private final Kiosk kiosk;
  private final VoltageAlarm voltage;
  private final Supplier<List<Finding>> findings;
  private final Supplier<String> support;
  private final String run = UUID.randomUUID().toString();

  /** {@code run} is new after each start and each restore. */
  record Status(
      String version,
      String run,
      long freeBytes,
      @Nullable Integer temperature,
      String voltage,
      boolean setUp,
      boolean controlled,
      boolean kiosk,
      @Nullable Message kioskProblem) {}

  record Line(String level, Message topic, Message text) {}

  record Report(List<Line> findings) {}

  public StatusRoutes(
      Api api,
      Path data,
      Kiosk kiosk,
      VoltageAlarm voltage,
      Supplier<List<Finding>> findings,
      Supplier<String> support) {
    this.api = api;
    this.data = data;
    this.kiosk = kiosk;
    this.voltage = voltage;
    this.findings = findings;
    this.support = support;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/host/status", forHost(api, context -> context.json(status())));
    routes.get("/api/host/findings", forHost(api, context -> context.json(report())));
    routes.get("/api/host/support", forHost(api, this::support));
  }

  private Status status() {
    Machine machine = kiosk.machine();
    return new Status(
        SupportFile.version(),
        run,
        data.toFile().getUsableSpace(),
        machine.temperature().orElse(null),
        voltage.poll().code(),
        kiosk.choices().flag("setUp"),
        machine.isControlled(),
        kiosk.isOn(),
        kiosk.obstacle().orElse(null));
  }

  private Report report() {
    return new Report(
        findings.get().stream()
            .map(it -> new Line(it.level().code(), it.title(), it.text()))
            .toList());
  }

  private void support(Context context) {
    byte[] text = support.get().getBytes(UTF_8);
    Api.download(context, "nekohato-support.txt", "text/plain; charset=utf-8", text);
  }
}
