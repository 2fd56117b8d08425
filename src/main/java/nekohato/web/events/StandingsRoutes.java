package nekohato.web.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nekohato.web.events.EventAccess.EVENT;

import io.javalin.config.RoutesConfig;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nekohato.event.Crosstables;
import nekohato.event.EventState;
import nekohato.event.Match;
import nekohato.event.Player;
import nekohato.event.Result;
import nekohato.event.Round;
import nekohato.event.Scoreboard;
import nekohato.people.Person;
import nekohato.people.Roster;
import nekohato.web.http.Api;
import nekohato.web.http.Csv;
import nekohato.web.http.Routes;

/** The standings with their working, and the exports. */
final class StandingsRoutes implements Routes {
  private static final String CSV = "text/csv; charset=utf-8";

  /** Without it, Excel garbles Japanese and Korean names. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final EventAccess access;
  private final Roster roster;

  private record StandingsView(List<String> tieBreaks, List<Scoreboard.Line> standings) {}

  StandingsRoutes(EventAccess access, Roster roster) {
    this.access = access;
    this.roster = roster;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get(
        EVENT + "/standings",
        context -> {
          Scoreboard board = Scoreboard.of(access.event(context).now());
          context.json(new StandingsView(board.tieBreaks(), board.lines()));
        });
    export(routes, "standings.csv", CSV, this::standings);
    export(routes, "results.csv", CSV, this::results);
    export(routes, "report.trf", "text/plain; charset=utf-8", it -> Crosstables.trf(it, roster));
  }

  private void export(
      RoutesConfig routes, String name, String type, Function<EventState, String> text) {
    routes.get(
        EVENT + "/" + name,
        context -> {
          EventState event = access.event(context).now();
          String title = event.settings().title().isBlank() ? event.id() : event.settings().title();
          Api.download(context, title + "-" + name, type, text.apply(event).getBytes(UTF_8));
        });
  }

  private String standings(EventState event) {
    Scoreboard board = Scoreboard.of(event);
    String tieBreaks =
        String.join(",", board.tieBreaks()).replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    var csv =
        new StringBuilder(BYTE_ORDER_MARK + row("rank,number,name,note,points", tieBreaks, "left"));
    for (Scoreboard.Line line : board.lines()) {
      Player player = event.player(line.player());
      csv.append(
          row(
              line.rank(),
              who(player),
              decimal(line.points()),
              line.tieBreaks().stream()
                  .map(StandingsRoutes::decimal)
                  .collect(Collectors.joining(",")),
              player.present() ? 0 : 1));
    }
    return csv.toString();
  }

  private String results(EventState event) {
    var csv =
        new StringBuilder(
            BYTE_ORDER_MARK + row("round,table,seat,number,name,note,place,score,remark"));
    for (Round round : event.rounds()) {
      for (Match match : round.matches()) {
        Result result = match.result();
        for (int seat = 0; seat < match.players().size(); seat++) {
          Player player = event.player(match.players().get(seat));
          csv.append(
              row(
                  round.number(),
                  match.number(),
                  seat + 1,
                  who(player),
                  result == null ? "" : result.places().get(seat),
                  result == null || result.scores().isEmpty() ? "" : result.scores().get(seat),
                  result != null && result.forfeits().contains(player.number()) ? "forfeit" : ""));
        }
      }
      String remark = event.settings().inRoundRobin() ? "rest" : "bye";
      round
          .byes()
          .forEach(
              it -> csv.append(row(round.number(), "", "", who(event.player(it)), "", "", remark)));
    }
    return csv.toString();
  }

  private String who(Player player) {
    Person person = player.in(roster);
    return player.number() + "," + Csv.text(person.name()) + "," + Csv.text(person.note());
  }

  private static String row(Object... cells) {
    return Stream.of(cells).map(Object::toString).collect(Collectors.joining(",", "", "\r\n"));
  }

  private static String decimal(double value) {
    return BigDecimal.valueOf(value)
        .setScale(4, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
