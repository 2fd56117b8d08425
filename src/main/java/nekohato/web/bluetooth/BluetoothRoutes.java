package nekohato.web.bluetooth;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.Locale;
import java.util.function.Supplier;
import nekohato.dice.bluetooth.BluetoothSource;
import nekohato.game.Message;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;

/** Finding and choosing Bluetooth dice. Each route needs the PIN and answers with the survey. */
public final class BluetoothRoutes implements Routes {
  private static final String DIE = "/api/bluetooth/dice/{address}";

  private final Api api;
  private final Supplier<BluetoothSource> dice;

  public BluetoothRoutes(Api api, Supplier<BluetoothSource> dice) {
    this.api = api;
    this.dice = dice;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/bluetooth", forHost(context -> {}));
    routes.post("/api/bluetooth/search", forHost(context -> dice.get().search()));
    routes.put(DIE, forHost(this::choose));
    routes.delete(DIE, forHost(context -> dice.get().forget(address(context))));
    routes.post(DIE + "/blink", forHost(this::blink));
  }

  private Handler forHost(Handler action) {
    return context -> {
      api.requireHost(context);
      action.handle(context);
      context.json(dice.get().survey());
    };
  }

  private void choose(Context context) {
    if (!dice.get().choose(address(context))) {
      throw new ApiException(404, "unknown-die", Message.of("bluetooth.not-found"));
    }
  }

  private void blink(Context context) {
    if (!dice.get().blink(address(context))) {
      throw new ApiException(409, "not-connected", Message.of("bluetooth.not-connected"));
    }
  }

  private static String address(Context context) {
    return context.pathParam("address").toUpperCase(Locale.ROOT);
  }
}
