package nekohato.web.host;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Objects;
import nekohato.store.HostPinSessions;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Signing in with the host's PIN, and out again. */
final class SessionRoutes implements Routes {
  private static final String HEADER = "X-Host-Pin";

  private final Api api;

  record Session(String token, long seconds) {
    static Session open(Api api) {
      return new Session(api.pinGate().sessions().open(), HostPinSessions.LIFETIME.toSeconds());
    }
  }

  SessionRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/host/pin", this::check);
    routes.post("/api/host/session", this::signIn);
    routes.delete("/api/host/session", this::signOut);
  }

  private void check(Context context) {
    api.requireHost(context);
    context.status(204);
  }

  private void signIn(Context context) {
    api.pinGate().checkPin(context.ip(), context.header(HEADER));
    context.status(201).json(Session.open(api));
  }

  private void signOut(Context context) {
    api.pinGate().sessions().end(Objects.requireNonNullElse(context.header(HEADER), ""));
    context.status(204);
  }
}
