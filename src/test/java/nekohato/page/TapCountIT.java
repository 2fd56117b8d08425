package nekohato.page;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.testing.Phone;
import nekohato.testing.Tapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TapCountIT {
  /** Raise it to tap in more of the cases than CI has time for. */
  private static final int MORE_GAMES = Integer.getInteger("nekohato.tapGames", 0);

  @Test
  void aMoveTakesAboutTwoTaps(@TempDir Path data) {
    List<NekoCase> games =
        Stream.concat(Stream.of(shortestWithEveryMove()), NekoCase.all().stream().limit(MORE_GAMES))
            .toList();
    List<String> moves = games.stream().flatMap(game -> game.actions().stream()).toList();

    try (var server = new LocalServer(data);
        Phone phone = Phone.at(server.url())) {
      for (NekoCase game : games) {
        Created table = server.create(game.setUp());
        phone.join(table.id(), table.playerToken());
        new Tapper(phone).play(game.actions());
        game.assertResultOn(phone);
      }

      double mean = (double) phone.taps() / moves.size();
      System.out.printf("%.2f taps a move: %d moves, %d games%n", mean, moves.size(), games.size());
      assertThat(mean).isLessThanOrEqualTo(2.3);
    }
  }

  private static NekoCase shortestWithEveryMove() {
    var types = Set.of("road", "cat", "can", "god", "wizard", "trade", "discard");
    return NekoCase.all().stream()
        .filter(
            game ->
                game.actions().stream()
                    .map(move -> move.split(" ", -1)[1])
                    .collect(toSet())
                    .equals(types))
        .min(Comparator.comparing(game -> game.actions().size()))
        .orElseThrow();
  }
}
