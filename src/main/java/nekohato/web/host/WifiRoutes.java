package nekohato.web.host;

import static nekohato.web.host.Requests.forHost;
import static nekohato.web.host.Requests.required;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import nekohato.host.wifi.Hotspot;
import nekohato.host.wifi.Wifi;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The host's Wi-Fi. Each change is answered with the state, before the network changes. */
public record WifiRoutes(Api api, Wifi wifi) implements Routes {
  private static final String PATH = "/api/host/wifi";

  record Body(
      @Nullable Boolean managed,
      @Nullable String name,
      @Nullable String password,
      @Nullable Boolean always,
      @Nullable String country) {
    String passwordOrNone() {
      return Objects.requireNonNullElse(password, "");
    }
  }

  record Countries(Set<String> countries) {}

  @Override
  public void register(RoutesConfig routes) {
    var countries = new Countries(Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2));
    routes.get(PATH, answering(context -> {}));
    routes.put(PATH, change(body -> wifi.manage(required(body.managed, "managed"))));
    routes.post(PATH + "/scan", answering(context -> wifi.scan()));
    routes.post(
        PATH + "/join",
        change(body -> wifi.join(required(body.name, "name"), body.passwordOrNone())));
    routes.put(PATH + "/hotspot", change(this::setHotspot));
    routes.get(PATH + "/country", context -> context.json(countries));
    routes.put(
        PATH + "/country", change(body -> wifi.setCountry(required(body.country, "country"))));
  }

  private void setHotspot(Body body) {
    var hotspot = new Hotspot(required(body.name, "name"), required(body.password, "password"));
    Hotspot.checkPassword(hotspot.password());
    wifi.setHotspot(hotspot, required(body.always, "always"));
  }

  private Handler change(Consumer<Body> change) {
    return answering(context -> change.accept(Api.body(context, Body.class)));
  }

  private Handler answering(Consumer<Context> action) {
    return forHost(
        api,
        context -> {
          action.accept(context);
          context.json(wifi.state());
        });
  }
}
