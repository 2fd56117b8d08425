package nekohato.doves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import nekohato.game.Refusal;
import nekohato.game.Verdict;

/** Games for tests: drawn as text, or played at random. */
public final class Drawn {
  private static final DovesRules RULES = new DovesRules();

  private Drawn() {}

  /** Rows of letters and dots, spaced or not, and headers such as {@code "turn: green"}. */
  public static DovesGame game(String drawing, String... headers) {
    Map<String, String> given = new HashMap<>();
    given.put("position", drawing.strip().replace(" ", "").replace("\n", ";"));
    for (String header : headers) {
      String[] parts = header.split(": ", 2);
      given.put(parts[0], parts[1]);
    }
    return RULES.start(0, given);
  }

  /** From a row of a case file: position, turn and returns. */
  public static DovesGame game(List<String> row) {
    return game(row.get(0), "turn: " + row.get(1), "returns: " + row.get(2));
  }

  /** The game before the moves, and after each. */
  public static List<DovesGame> moments(DovesGame start, String moves) {
    List<DovesGame> games = new ArrayList<>(List.of(start));
    for (String move : RULES.split(moves).toList()) {
      Verdict verdict = games.get(games.size() - 1).play(move);
      assertThat(verdict).as(move).isInstanceOf(Verdict.Accepted.class);
      games.add((DovesGame) ((Verdict.Accepted) verdict).game());
    }
    return games;
  }

  public static DovesGame after(DovesGame start, String moves) {
    List<DovesGame> games = moments(start, moves);
    return games.get(games.size() - 1);
  }

  static Refusal refusal(DovesGame game, String move) {
    Verdict verdict = game.play(move);
    assertThat(verdict).as(move).isInstanceOf(Verdict.Refused.class);
    return ((Verdict.Refused) verdict).refusal();
  }

  /** The unfinished moments of a game of random actions, under random options. */
  public static List<DovesGame> randomGame(long seed) {
    var random = new Random(seed);
    DovesGame game =
        game(
            "b;B",
            "returns: " + (random.nextBoolean() ? "on" : "off"),
            "both: " + List.of(HouseRules.Both.values()).get(random.nextInt(3)).code());
    List<DovesGame> games = new ArrayList<>();
    while (game.toMove().isPresent() && games.size() < 60) {
      games.add(game);
      List<Action> actions = game.legalActions();
      game = game.after(actions.get(random.nextInt(actions.size())));
    }
    return games;
  }
}
