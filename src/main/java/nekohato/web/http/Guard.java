package nekohato.web.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What every request passes first on a network shared with strangers. */
public final class Guard implements Routes {
  /** Names that no public DNS server can point at us, so they are safe from DNS rebinding. */
  private static final Pattern LOCAL_NAME =
      Pattern.compile(
          "[0-9.]+|\\[[0-9a-f:.]+(%.+)?]|[^.]+|.+\\.(local|localhost|lan|home\\.arpa|internal)");

  private static final Pattern PORT = Pattern.compile("\\.?(:[0-9]*)?$");

  private final List<String> extraHosts;
  private final RateLimit requests = new RateLimit(10_000, Duration.ofMillis(1), System::nanoTime);

  public Guard(List<String> extraHosts) {
    this.extraHosts = extraHosts.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.before(this::check);
    routes.wsBeforeUpgrade(this::check);
  }

  private void check(Context context) {
    context
        .header("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
    String host = context.header("Host");
    if (host != null && !answersTo(host)) {
      throw ApiException.of(403, "unknown-host");
    }
    String origin = context.header("Origin");
    if (origin != null
        && !origin.equalsIgnoreCase("http://" + host)
        && !origin.equalsIgnoreCase("https://" + host)) {
      throw ApiException.of(403, "foreign-origin");
    }
    // The page's files come from memory, and a hall loads them all at once.
    if (context.path().startsWith("/api/") && !requests.take(context.ip())) {
      throw ApiException.of(429, "too-many-requests");
    }
  }

  private boolean answersTo(String host) {
    String name = PORT.matcher(host.toLowerCase(Locale.ROOT)).replaceFirst("");
    return LOCAL_NAME.matcher(name).matches() || extraHosts.contains(name);
  }
}
