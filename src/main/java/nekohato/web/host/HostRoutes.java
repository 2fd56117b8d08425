package nekohato.web.host;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import nekohato.web.http.Addresses;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The service itself: whether it is up, where it is, and how a phone gets there. */
public final class HostRoutes implements Routes {
  private final Api api;
  private final InetAddress bound;

  record Host(List<String> origins, @Nullable String localOrigin, List<String> notices) {}

  record Link(@Nullable String text) {}

  public HostRoutes(Api api, InetAddress bound) {
    this.api = api;
    this.bound = bound;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get(
        "/api/health",
        context -> context.contentType("application/json").result("{\"status\":\"ready\"}"));
    routes.get("/api/host", this::host);
    new SessionRoutes(api).register(routes);
    new DefaultsRoutes(api).register(routes);
    routes.post("/api/qr", context -> context.json(Map.of("rows", QrCode.rows(link(context)))));
  }

  private void host(Context context) {
    List<String> notices =
        api.tables().store().notices().stream().map(Api.language(context)::say).toList();
    int port = context.req().getLocalPort();
    context.json(new Host(Addresses.origins(bound, port), Addresses.byName(bound, port), notices));
  }

  private static String link(Context context) {
    String text = Api.body(context, Link.class).text();
    if (text == null || text.isEmpty()) {
      throw ApiException.badField("text");
    }
    return text;
  }
}
