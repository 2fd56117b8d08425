package nekohato.web.host;

import static nekohato.web.host.Requests.forHost;
import static nekohato.web.host.Requests.required;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import nekohato.game.Status;
import nekohato.host.HostException;
import nekohato.store.Write;
import nekohato.table.HistoryQuery;
import nekohato.table.Summary;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** Deleting empty or old games in bulk. An event's standings need its games, so those stay. */
public record CleanupRoutes(Api api) implements Routes {
  private static final String PATH = "/api/host/cleanup";

  record Count(@Nullable Integer games) {}

  @Override
  public void register(RoutesConfig routes) {
    routes.get(PATH, forHost(api, context -> context.json(new Count(chosen(context).size()))));
    routes.post(PATH, forHost(api, this::delete));
  }

  private void delete(Context context) {
    int agreed = required(Api.body(context, Count.class).games(), "games");
    List<String> ids = chosen(context);
    if (ids.size() != agreed) {
      throw new HostException("count-changed");
    }
    context.json(new Count(api.tables().deleteAll(ids, Write.NOTHING)));
  }

  private List<String> chosen(Context context) {
    Predicate<Summary> wanted = filter(context.queryParam("before"));
    var ids = new ArrayList<String>();
    api.tables()
        .all(HistoryQuery.ALL)
        .forEachRemaining(
            game -> {
              if (game.event() == null && wanted.test(game)) {
                ids.add(game.id());
              }
            });
    return ids;
  }

  private Predicate<Summary> filter(@Nullable String before) {
    if (before == null) {
      // A board that was only scored has no move either. A damaged game lists no players.
      return game -> game.moveCount() == 0 && !isFinished(game) && !game.players().isEmpty();
    }
    if (!before.matches("[0-9]{1,15}")) {
      throw ApiException.badField("before");
    }
    long millis = Long.parseLong(before);
    // Tonight's games look old on a host whose clock was wrong.
    Set<String> inUse = Set.copyOf(api.tables().recent());
    return game -> game.startedAt() < millis && (isFinished(game) || !inUse.contains(game.id()));
  }

  private static boolean isFinished(Summary game) {
    return game.status().equals(Status.FINISHED.code());
  }
}
