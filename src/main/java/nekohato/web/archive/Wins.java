package nekohato.web.archive;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nekohato.table.PersonLookup.Person;
import nekohato.table.Summary;
import org.jspecify.annotations.Nullable;

/** How often each named player has played and won, most wins first. A shared win counts. */
record Wins(List<Player> players) {
  static final int MOST_PLAYERS = 1_000;

  /** The id is the person's, or null for a name that is not on the roster. */
  record Player(@Nullable String id, String name, int plays, int wins, Map<String, Tally> games) {}

  record Tally(int plays, int wins) {
    Tally plus(Tally other) {
      return new Tally(plays + other.plays, wins + other.wins);
    }
  }

  private record Who(@Nullable String id, String name) {
    static Who of(Summary.Player player) {
      Person person = player.person();
      return person == null ? new Who(null, player.name()) : new Who(person.id(), person.name());
    }
  }

  /** Far beyond any real history, and a bound on the memory that made-up names can take. */
  private static final int MOST_COUNTED = 20_000;

  static Wins of(Iterator<Summary> games) {
    Map<Who, Map<String, Tally>> tallies = new HashMap<>();
    while (games.hasNext()) {
      Summary game = games.next();
      results(game)
          .forEach(
              (who, won) -> {
                if (tallies.size() < MOST_COUNTED || tallies.containsKey(who)) {
                  tallies
                      .computeIfAbsent(who, first -> new TreeMap<>())
                      .merge(game.game(), new Tally(1, won ? 1 : 0), Tally::plus);
                }
              });
    }
    return new Wins(
        tallies.entrySet().stream()
            .map(entry -> player(entry.getKey(), entry.getValue()))
            .sorted(
                Comparator.comparingInt(Player::wins)
                    .reversed()
                    .thenComparingInt(Player::plays)
                    .thenComparing(Player::name))
            .limit(MOST_PLAYERS)
            .toList());
  }

  /** Whether each won. Somebody who played two seats has played one game. */
  private static Map<Who, Boolean> results(Summary game) {
    Map<Who, Boolean> won = new HashMap<>();
    game.players().stream()
        .filter(player -> !player.name().isBlank())
        .forEach(player -> won.merge(Who.of(player), player.winner(), Boolean::logicalOr));
    return won;
  }

  private static Player player(Who who, Map<String, Tally> games) {
    Tally all = games.values().stream().reduce(new Tally(0, 0), Tally::plus);
    return new Player(who.id(), who.name(), all.plays(), all.wins(), games);
  }
}
