package nekohato.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;

/** The page's files from the jar, compressed once. Their tags come from their content. */
final class PageRoutes implements Routes {
  private static final Pattern FILE = Pattern.compile("(?:/[\\w-]+)+(?:\\.[\\w-]+)*\\.([a-z]+)");
  private static final Pattern IMPORT_MAP =
      Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);
  private static final String PREACT = "/META-INF/resources/webjars/preact/10.26.9";
  private static final Map<String, String> VENDOR =
      Map.of(
          "/vendor/preact.js", PREACT + "/dist/preact.module.js",
          "/vendor/hooks.js", PREACT + "/hooks/dist/hooks.module.js");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "json", "application/json",
          "webmanifest", "application/manifest+json",
          "svg", "image/svg+xml",
          "png", "image/png");

  private final Map<String, Asset> assets = new ConcurrentHashMap<>();

  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
  private record Asset(byte[] plain, byte[] zipped, String tag, String policy) {}

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/", context -> serve(context, "/index.html"));
    routes.get("/*", context -> serve(context, context.path()));
  }

  private void serve(Context context, String path) throws IOException, NoSuchAlgorithmException {
    Matcher file = FILE.matcher(path);
    String type = path.length() < 200 && file.matches() ? TYPES.get(file.group(1)) : null;
    if (type == null) {
      throw ApiException.of(404, "not-found");
    }
    Asset asset = asset(path);
    // Only a document's policy has any effect, and on every file it would weigh on the first load.
    if (path.endsWith(".html")) {
      context.header("Content-Security-Policy", asset.policy());
    }
    context
        .contentType(type)
        .header("Cache-Control", "no-cache")
        .header("Vary", "Accept-Encoding")
        .header("ETag", asset.tag());
    if (asset.tag().equals(context.header("If-None-Match"))) {
      context.status(304);
    } else if (String.valueOf(context.header("Accept-Encoding")).contains("gzip")) {
      context.header("Content-Encoding", "gzip").result(asset.zipped());
    } else {
      context.result(asset.plain());
    }
  }

  private Asset asset(String path) throws IOException, NoSuchAlgorithmException {
    Asset asset = assets.get(path);
    if (asset == null) {
      URL source = PageRoutes.class.getResource(VENDOR.getOrDefault(path, "/web" + path));
      if (source == null) {
        throw ApiException.of(404, "not-found");
      }
      asset = read(source);
      // Loose files are being worked on, so they are read anew each time.
      if (source.getProtocol().equals("jar")) {
        assets.put(path, asset);
      }
    }
    return asset;
  }

  private static Asset read(URL source) throws IOException, NoSuchAlgorithmException {
    byte[] plain;
    try (InputStream in = source.openStream()) {
      plain = in.readAllBytes();
    }
    var zipped = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(zipped)) {
      out.write(plain);
    }
    String tag = "W/\"" + digest(plain).substring(0, 16) + "\"";
    return new Asset(plain, zipped.toByteArray(), tag, policy(new String(plain, UTF_8)));
  }

  /** Only our own files may load. An import map has to be inline, so it is allowed by its hash. */
  private static String policy(String content) throws NoSuchAlgorithmException {
    Matcher map = IMPORT_MAP.matcher(content);
    String inline = map.find() ? " 'sha256-" + digest(map.group(1).getBytes(UTF_8)) + "'" : "";
    return "default-src 'none'; script-src 'self'"
        + inline
        + "; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'"
        + "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  }

  private static String digest(byte[] content) throws NoSuchAlgorithmException {
    return Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(content));
  }
}
