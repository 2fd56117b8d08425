package nekohato.web.dice;

import static nekohato.web.dice.Checks.fromDispatcher;
import static nekohato.web.dice.Checks.required;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.BiFunction;
import nekohato.table.Table;
import nekohato.table.devices.DiceDispatcher;
import nekohato.table.devices.DiceRequests;
import nekohato.table.devices.TableDice;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** What a table's players may do with its dice. None of it is a change to the game. */
public final class TableDiceRoutes implements Routes {
  private static final String PATH = "/api/tables/{id}/dice";

  private final Api api;
  private final DiceDispatcher dispatcher;

  record Choice(@Nullable String source, @Nullable Boolean swapped, @Nullable String before) {
    String id() {
      return required(source, "source");
    }
  }

  public TableDiceRoutes(Api api, DiceDispatcher dispatcher) {
    this.api = api;
    this.dispatcher = dispatcher;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post(PATH + "/claim", context -> choose(context, (dice, it) -> dice.claim(it.id())));
    routes.post(PATH + "/take", this::take);
    routes.post(PATH + "/release", this::release);
    routes.post(PATH + "/order", context -> choose(context, TableDiceRoutes::order));
    routes.post(
        PATH + "/takeback",
        context -> context.json(fromDispatcher(requests(context)::takeBackFace)));
  }

  private void take(Context context) {
    api.requireHost(context);
    String source = Api.body(context, Choice.class).id();
    context.json(fromDispatcher(() -> dispatcher.at(api.table(context)).take(source)));
  }

  private void release(Context context) {
    api.requireReferee(context, api.table(context));
    choose(context, (dice, it) -> dice.release(it.id()));
  }

  private static TableDice order(DiceRequests dice, Choice choice) {
    String before = choice.before();
    if (choice.id().equals(before) || (before != null && choice.swapped() != null)) {
      throw ApiException.badField("before");
    }
    if (choice.swapped() != null) {
      return dice.swap(choice.id(), choice.swapped());
    }
    return before == null ? dice.unpair(choice.id()) : dice.pair(choice.id(), before);
  }

  private void choose(Context context, BiFunction<DiceRequests, Choice, TableDice> request) {
    DiceRequests dice = requests(context);
    Choice choice = Api.body(context, Choice.class);
    context.json(fromDispatcher(() -> request.apply(dice, choice)));
  }

  private DiceRequests requests(Context context) {
    Table table = api.table(context);
    api.role(context, table);
    return dispatcher.at(table);
  }
}
