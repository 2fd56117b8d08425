package nekohato.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.function.Supplier;
import nekohato.game.Message;
import nekohato.table.Role;
import nekohato.table.Table;
import nekohato.table.TableException;
import nekohato.table.Tables;
import nekohato.text.Language;
import nekohato.web.live.Streams;
import nekohato.work.WorkQueue;

/** What every feature's routes need: the tables, who is asking, and bounded input. */
public final class Api {
  private static final int MAX_JSON_BYTES = 64 * 1024;
  private static final String BEARER = "Bearer ";

  private final Tables tables;
  private final PinGate pin;
  private final Streams streams = new Streams();

  public Api(Tables tables, Supplier<String> hostPin) {
    this.tables = tables;
    this.pin = new PinGate(hostPin, System::nanoTime);
  }

  public Tables tables() {
    return tables;
  }

  public WorkQueue work() {
    return tables.work();
  }

  public PinGate pinGate() {
    return pin;
  }

  public Streams streams() {
    return streams;
  }

  /** The table that the path's {@code id} names. */
  public Table table(Context context) {
    return tables.get(context.pathParam("id"));
  }

  public Role role(Context context, Table table) {
    return table
        .now()
        .roleOf(bearer(context))
        .orElseThrow(() -> ApiException.of(401, "unauthorized"));
  }

  public void requireReferee(Context context, Table table) {
    if (!role(context, table).isReferee()) {
      throw new TableException(TableException.Reason.REFEREE_ONLY);
    }
  }

  public void requireHost(Context context) {
    pin.check(context.ip(), context.header("X-Host-Pin"));
  }

  /** The request's token; empty text when it has none. */
  public static String bearer(Context context) {
    String header = context.header("Authorization");
    return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        ? header.substring(BEARER.length()).strip()
        : "";
  }

  public static Language language(Context context) {
    return Language.accepted(context.header("Accept-Language"));
  }

  /** The JSON body. Fields that it lacks are null, whatever their type says. */
  public static <T> T body(Context context, Class<T> type) {
    return Json.read(bytes(context, MAX_JSON_BYTES), type);
  }

  public static byte[] bytes(Context context, int limit) {
    if (context.req().getContentLengthLong() > limit) {
      throw ApiException.of(413, "too-large", limit);
    }
    try {
      byte[] body = context.req().getInputStream().readNBytes(limit + 1);
      if (body.length > limit) {
        throw ApiException.of(413, "too-large", limit);
      }
      return body;
    } catch (IOException cutShort) {
      throw new ApiException(400, "unreadable", Message.of("web.bad-request"));
    }
  }

  /** A whole number from the query, between 0 and {@code most}. */
  public static int number(Context context, String name, int otherwise, int most) {
    String text = context.queryParam(name);
    if (text == null || text.isEmpty()) {
      return otherwise;
    }
    if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) > most) {
      throw ApiException.badField(name);
    }
    return Integer.parseInt(text);
  }

  /** Marks the answer as a file to save, whose name may be any text. The caller writes it. */
  public static void download(Context context, String fileName, String type) {
    String name = fileName.replaceAll("[\\p{C}/\\\\:*?\"<>|]", "_");
    String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20");
    String plain = name.replaceAll("[^A-Za-z0-9._-]", "_");
    context
        .contentType(type)
        .header(
            "Content-Disposition",
            "attachment; filename=\"" + plain + "\"; filename*=UTF-8''" + encoded);
  }

  public static void download(Context context, String fileName, String type, byte[] content) {
    download(context, fileName, type);
    context.result(content);
  }
}
