package nekohato.web.host;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nekohato.game.Description.Option;
import nekohato.record.Games;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The box and the house rules that every phone's set-up starts from. */
final class DefaultsRoutes implements Routes {
  private static final String SHELF = "host";
  private static final String NAME = "defaults";

  private final Api api;

  /**
   * @param box a box profile's name, or empty for the usual box
   * @param rules each game's record headers
   */
  record Defaults(@Nullable String box, @Nullable Map<String, Map<String, String>> rules) {}

  DefaultsRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/host/defaults", context -> context.json(stored()));
    routes.put("/api/host/defaults", this::save);
  }

  private Defaults stored() throws JsonProcessingException {
    String json = api.tables().store().get(SHELF, NAME).orElse(null);
    return json == null ? new Defaults("", Map.of()) : Json.MAPPER.readValue(json, Defaults.class);
  }

  private void save(Context context) {
    api.requireHost(context);
    Defaults given = Api.body(context, Defaults.class);
    Map<String, Map<String, String>> rules = Objects.requireNonNullElse(given.rules(), Map.of());
    if (!rules.entrySet().stream().allMatch(game -> areOptions(game.getKey(), game.getValue()))) {
      throw ApiException.badField("rules");
    }
    var defaults = new Defaults(Objects.requireNonNullElse(given.box(), ""), rules);
    api.tables().store().put(SHELF, NAME, Json.text(defaults));
    context.json(defaults);
  }

  /** A mistake here would stop every phone from starting a game. */
  private static boolean areOptions(String game, @Nullable Map<String, String> headers) {
    List<Option> options = Games.find(game).map(it -> it.description().options()).orElse(null);
    return options != null
        && headers != null
        && headers.entrySet().stream()
            .allMatch(
                header ->
                    options.stream()
                        .anyMatch(
                            it ->
                                it.name().equals(header.getKey())
                                    && allows(it, header.getValue())));
  }

  /** Empty text leaves the option as it usually is. */
  private static boolean allows(Option option, @Nullable String value) {
    if (value == null) {
      return false;
    }
    if (option.type().equals("number") && value.matches("[0-9]{1,4}")) {
      return Integer.parseInt(value) >= Objects.requireNonNullElse(option.least(), 0);
    }
    List<String> words =
        List.of(option.type().equals("set") ? value.split(" ", -1) : new String[] {value});
    return value.isEmpty() || option.values().containsAll(words);
  }
}
