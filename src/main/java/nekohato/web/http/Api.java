package nekohato.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import nekohato.record.GameRecord;
import nekohato.table.EventTable;
import nekohato.table.Role;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.table.TableException;
import nekohato.table.Tables;
import nekohato.text.Language;
import nekohato.web.live.Streams;
import nekohato.work.Lane;
import nekohato.work.Reservation;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;

/** What every feature's routes need: the tables, who is asking, and bounded input. */
public final class Api {
  private static final int MAX_JSON_BYTES = 64 * 1024;
  private static final int SHORT_RECORD_BYTES = 8 * 1024;
  private static final long RECORD_HEAP_FACTOR = 24;
  private static final String PIN = "X-Host-Pin";
  private static final String BEARER = "Bearer ";

  private final Tables tables;
  private final PinGate pin;
  private final Streams streams = new Streams();
  private final List<BiPredicate<Context, EventTable>> eventReferees = new CopyOnWriteArrayList<>();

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

  /** Adds a judge of whether a request is from a referee of the event that a table is in. */
  public void addReferees(BiPredicate<Context, EventTable> isReferee) {
    eventReferees.add(isReferee);
  }

  public Role role(Context context, Table table) {
    return roleIfAny(context, table).orElseThrow(() -> ApiException.of(401, "unauthorized"));
  }

  /**
   * The role of the request's token. Without one of this table's, an event's referees are referee
   * at its tables, and the host at all others.
   */
  public Optional<Role> roleIfAny(Context context, Table table) {
    Snapshot state = table.now();
    return state
        .roleOf(bearer(context))
        .or(() -> isReferee(context, state) ? Optional.of(Role.REFEREE) : Optional.empty());
  }

  /** The address whose share a new table counts against. The host has no limit, and gives null. */
  public @Nullable String shareOf(Context context) {
    try {
      if (showsPin(context)) {
        return null;
      }
    } catch (ApiException notTheHost) {
      // Anybody may make a table.
    }
    // One IPv6 machine can take any address of its network.
    String[] groups = context.ip().split(":", 5);
    return groups.length < 5 ? context.ip() : String.join(":", List.of(groups).subList(0, 4));
  }

  /** JSON whose making may take much memory for a moment, as that of a game does. */
  public byte[] json(Supplier<?> view) {
    return work().briefly(() -> Json.bytes(view.get()));
  }

  /** Answers with {@link #json}. */
  public void answer(Context context, Supplier<?> view) {
    context.contentType("application/json").result(json(view));
  }

  /** Reads a record and uses it: at once if it is short, and otherwise in turn. */
  public <T> T withRecord(byte[] text, Function<GameRecord, T> use) {
    return text.length < SHORT_RECORD_BYTES
        ? use.apply(GameRecord.read(text))
        : work()
            .run(
                Lane.RECORD,
                RECORD_HEAP_FACTOR * text.length,
                deadline -> use.apply(GameRecord.read(text)));
  }

  public void requireReferee(Context context, Table table) {
    if (!role(context, table).isReferee()) {
      throw new TableException(TableException.Reason.REFEREE_ONLY);
    }
  }

  public void requireHost(Context context) {
    pin.check(context.ip(), context.header(PIN));
  }

  private boolean isReferee(Context context, Snapshot state) {
    return state
        .event()
        .map(place -> eventReferees.stream().anyMatch(judge -> judge.test(context, place)))
        .orElseGet(() -> showsPin(context));
  }

  /** A wrong PIN is refused, and not passed over. */
  private boolean showsPin(Context context) {
    if (context.header(PIN) == null) {
      return false;
    }
    requireHost(context);
    return true;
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
    return Bodies.read(context, limit, length -> {});
  }

  /** A long body. Memory is held as its bytes arrive, so that declaring a length takes none. */
  public static byte[] bytes(Context context, int limit, Reservation memory) {
    return Bodies.read(context, limit, length -> memory.add(2L * length));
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
