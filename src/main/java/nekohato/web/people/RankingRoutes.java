package nekohato.web.people;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nekohato.game.Status;
import nekohato.people.Person;
import nekohato.people.Ranking;
import nekohato.people.Ranking.Finish;
import nekohato.people.Roster;
import nekohato.table.HistoryQuery;
import nekohato.table.Summary;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Query;
import nekohato.web.http.Routes;
import nekohato.web.people.PersonView.Named;
import nekohato.work.Lane;
import org.jspecify.annotations.Nullable;

/** The ranking by game and period, and head-to-head. */
public final class RankingRoutes implements Routes {
  private final Api api;
  private final Roster roster;
  private final Function<Summary, Optional<List<Integer>>> reportedPlaces;

  private record Row(int rank, Named person, int games, int wins, int draws, double placePoints) {}

  private record Opponent(Named person, int ahead, int level, int behind) {}

  private record HeadToHead(PersonView person, List<Opponent> opponents) {}

  /**
   * The function gives the places that an event has for a table, which count in place of the
   * game's; none at all for a game that was not played.
   */
  public RankingRoutes(
      Api api, Roster roster, Function<Summary, Optional<List<Integer>>> reportedPlaces) {
    this.api = api;
    this.roster = roster;
    this.reportedPlaces = reportedPlaces;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/ranking", this::ranking);
    routes.get("/api/people/{person}/head-to-head", this::headToHead);
  }

  private void ranking(Context context) {
    List<Row> rows =
        api.work().run(Lane.EXPORT, 0, deadline -> Ranking.of(games(context, null))).stream()
            .map(
                it ->
                    new Row(
                        it.rank(),
                        Named.of(it.person()),
                        it.games(),
                        it.wins(),
                        it.draws(),
                        it.placePoints()))
            .toList();
    context.json(Map.of("ranking", rows));
  }

  private void headToHead(Context context) {
    Person person = roster.find(context.pathParam("person")).orElseThrow(PersonView::unknown);
    List<Opponent> opponents =
        api
            .work()
            .run(Lane.EXPORT, 0, end -> Ranking.headToHead(person, games(context, person.id())))
            .stream()
            .map(it -> new Opponent(Named.of(it.person()), it.ahead(), it.level(), it.behind()))
            .toList();
    context.json(new HeadToHead(PersonView.of(person, roster.merged()), opponents));
  }

  private Stream<List<Finish>> games(Context context, @Nullable String person) {
    long from = time(context, "from", 0);
    long to = time(context, "to", Long.MAX_VALUE);
    var query = new HistoryQuery("", null, Query.history(context).game(), person, null, null);
    Iterator<Summary> all = api.tables().all(query);
    return Stream.iterate(all, Iterator::hasNext, UnaryOperator.identity())
        .map(Iterator::next)
        .filter(game -> !game.practice() && game.startedAt() >= from && game.startedAt() < to)
        .map(this::finishes);
  }

  private List<Finish> finishes(Summary game) {
    List<Integer> places = reportedPlaces.apply(game).orElseGet(() -> places(game));
    List<Finish> finishes = new ArrayList<>();
    for (int place : places) {
      var seated = game.players().get(finishes.size()).person();
      finishes.add(
          new Finish(seated == null ? null : roster.find(seated.id()).orElse(null), place));
    }
    return finishes;
  }

  /** Games of release 1.0.0 have no ranks, but winners and scores. */
  private static List<Integer> places(Summary game) {
    if (!game.status().equals(Status.FINISHED.code())) {
      return List.of();
    }
    Comparator<Summary.Player> order =
        Comparator.comparing((Summary.Player it) -> !it.winner())
            .thenComparing(Summary.Player::left)
            .thenComparing(it -> requireNonNullElse(it.rank(), 0))
            .thenComparing(it -> -requireNonNullElse(it.score(), 0));
    return game.players().stream()
        .map(
            own ->
                1 + (int) game.players().stream().filter(it -> order.compare(it, own) < 0).count())
        .toList();
  }

  private static long time(Context context, String name, long otherwise) {
    String text = requireNonNullElse(context.queryParam(name), "");
    if (!text.matches("[0-9]{0,15}")) {
      throw ApiException.badField(name);
    }
    return text.isEmpty() ? otherwise : Long.parseLong(text);
  }
}
