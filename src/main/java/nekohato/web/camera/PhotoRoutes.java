package nekohato.web.camera;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import nekohato.dice.camera.Sighting;
import nekohato.vision.dice.DiceReader;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/** Reads a photo of the dice, and keeps nothing. The roll is the player's own move. */
public final class PhotoRoutes implements Routes {
  private final Api api;
  private final Uploads uploads;

  public PhotoRoutes(Api api) {
    this.api = api;
    this.uploads = new Uploads(api.work());
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/tables/{id}/photo", this::answer);
  }

  private void answer(Context context) {
    api.role(context, api.table(context));
    context.json(uploads.photo(context, it -> Sighting.of(it, new DiceReader().read(it))));
  }
}
