package nekohato.web.host;

import static nekohato.web.host.Requests.forHost;
import static nekohato.web.host.Requests.required;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.TimeZone;
import nekohato.host.HostException;
import nekohato.host.Kiosk;
import nekohato.host.Power;
import nekohato.host.SystemClock;
import nekohato.store.HostPin;
import nekohato.text.Language;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The host's PIN, clock, screen and power. */
public record ControlRoutes(Api api, Path data, Kiosk kiosk, SystemClock clock, Power power)
    implements Routes {
  private static final Instant EARLIEST = Instant.parse("2025-01-01T00:00:00Z");
  private static final Instant LATEST = Instant.parse("2100-01-01T00:00:00Z");

  record NewPin(@Nullable String pin) {}

  record NewTime(@Nullable Long epochMillis, @Nullable String zone) {}

  record Time(long epochMillis, String zone, boolean networkTime) {}

  record Preferences(@Nullable String language, @Nullable Boolean setUp, @Nullable Boolean kiosk) {}

  @Override
  public void register(RoutesConfig routes) {
    routes.put("/api/host/pin", forHost(api, this::setPin));
    routes.put("/api/host/preferences", forHost(api, this::setPreferences));
    routes.get("/api/host/clock", forHost(api, context -> context.json(time())));
    routes.put("/api/host/clock", forHost(api, this::setTime));
    routes.post("/api/host/restart", accepting(power::restart));
    routes.post("/api/host/shutdown", accepting(power::shutDown));
  }

  private Handler accepting(Runnable action) {
    return forHost(
        api,
        context -> {
          action.run();
          context.status(204);
        });
  }

  private void setPin(Context context) {
    String pin = required(Api.body(context, NewPin.class).pin(), "pin");
    if (!HostPin.isValid(pin)) {
      throw new HostException("bad-pin");
    }
    HostPin.set(data, pin);
    api.pinGate().sessions().endAll();
    context.json(SessionRoutes.Session.open(api));
  }

  private void setPreferences(Context context) {
    Preferences given = Api.body(context, Preferences.class);
    String language = given.language();
    if (language != null
        && Arrays.stream(Language.values()).noneMatch(it -> it.code().equals(language))) {
      throw ApiException.badField("language");
    }
    if (given.kiosk() != null) {
      kiosk.turn(given.kiosk());
    }
    if (language != null) {
      kiosk.choices().update(all -> all.put("language", language));
    }
    if (given.setUp() != null) {
      kiosk.choices().update(all -> all.put("setUp", given.setUp()));
    }
    kiosk.publish(context.req().getLocalPort());
    context.status(204);
  }

  private Time time() {
    SystemClock.State state = clock.state();
    return new Time(System.currentTimeMillis(), state.zone(), state.networkTime());
  }

  private void setTime(Context context) {
    NewTime given = Api.body(context, NewTime.class);
    Instant time = Instant.ofEpochMilli(required(given.epochMillis(), "epochMillis"));
    String zone = given.zone();
    if (time.isBefore(EARLIEST) || time.isAfter(LATEST)) {
      throw ApiException.badField("epochMillis");
    }
    if (zone != null && !ZoneId.getAvailableZoneIds().contains(zone)) {
      throw ApiException.badField("zone");
    }
    clock.setTime(time);
    api.pinGate().sessions().save();
    if (zone != null) {
      // Java reads the system's zone only once.
      TimeZone.setDefault(TimeZone.getTimeZone(clock.setZone(ZoneId.of(zone))));
    }
    context.json(time());
  }
}
