package nekohato.web.camera;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import nekohato.dice.camera.Area;
import nekohato.dice.camera.TraySource;
import nekohato.game.Message;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;

/** The tray's preview and area. A camera sees the room, so all of it needs the host's PIN. */
public final class TrayRoutes implements Routes {
  private final Api api;
  private final TraySource tray;

  public TrayRoutes(Api api, TraySource tray) {
    this.api = api;
    this.tray = tray;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/camera", this::view);
    routes.get("/api/camera/frame", this::frame);
    routes.put("/api/camera/area", this::mark);
  }

  private void view(Context context) {
    api.requireHost(context);
    context.json(tray.view());
  }

  private void frame(Context context) {
    api.requireHost(context);
    byte[] jpeg =
        tray.frame()
            .orElseThrow(
                () -> new ApiException(404, "no-picture", Message.of("camera.no-picture")));
    context.contentType("image/jpeg").result(jpeg);
  }

  private void mark(Context context) {
    api.requireHost(context);
    Area area = Api.body(context, Area.class);
    if (!area.fits()) {
      throw new ApiException(400, "unreadable", Message.of("camera.bad-area"));
    }
    tray.mark(area);
    context.json(tray.view());
  }
}
