package nekohato.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import nekohato.record.GameRecord;
import nekohato.text.Language;
import org.junit.jupiter.api.Test;

/** Every try that a finger can make is explained in words that a player knows. */
class WordingTest {
  /** Road ends, Doves cells and compass words. Neko's cells and seats are printed on the game. */
  private static final Pattern NOTATION =
      Pattern.compile("\\b[NESW]{1,4}\\b|[NESW]\\d|north|south|east\\b|west|[北南東西]|[북남동서]쪽|[{}]");

  private static final Pattern LATIN_WORD = Pattern.compile("[A-Za-z]{2}");

  @Test
  void neko() {
    Game game =
        start(
            """
            game: neko
            players: a, b
            box-roads: N, NS, NE, NES, NESW 0
            box-cats: black, white, calico red 1
            position: sweet 1-1; base 1P 2-2; base 2P 5-5; road 2-3 EW; road 2-4 EW; road 3-2 EW; \
            road 5-4 NE; cat 2-3 calico red
            """);
    List<String> tries = new ArrayList<>(List.of("2P trade 1P", "1P trade 1P", "1P discard god"));
    for (int cell = 0; cell < 36; cell++) {
      for (String what :
          "road @ N,road @ EW,road @ NESW,cat @ black,cat @ calico red,can @ white,wizard @ NE"
              .split(",", -1)) {
        tries.add("1P " + what.replace("@", (cell / 6 + 1) + "-" + (cell % 6 + 1)));
      }
    }

    assertThat(explained(game, tries))
        .contains(
            "not-connected", "not-a-road", "no-cat", "wrong-kind", "not-a-rotation", "not-in-box");
  }

  @Test
  void doves() {
    Game game = start("game: doves\nposition: .B..;Ta..;.H.y;b.mM");
    List<String> tries = new ArrayList<>();
    for (String dove : "BAYMTHa".split("", 0)) {
      tries.add("-" + dove);
      for (String row : List.of("N1", "", "S1", "S2", "S3")) {
        for (String column : List.of("W1", "", "E1", "E2")) {
          tries.addAll(List.of("+" + dove + row + column, dove + row + column));
        }
      }
    }

    assertThat(explained(game, tries))
        .contains("not-touching-own", "beside-boss", "wrong-step", "returns-off", "not-your-turn");
  }

  private static Game start(String record) {
    return GameRecord.read(record).start();
  }

  /** The codes of the refusals that were checked. */
  private static Set<String> explained(Game game, List<String> tries) {
    Set<String> codes = new HashSet<>();
    for (String move : tries) {
      if (game.play(move) instanceof Verdict.Refused refused) {
        Message message = refused.refusal().message();
        codes.add(refused.refusal().code());
        for (Language language : Language.values()) {
          assertThat(language.say(message)).as(move).doesNotContainPattern(NOTATION);
        }
        assertThat(Language.JAPANESE.say(message) + Language.KOREAN.say(message))
            .as(move)
            .doesNotContainPattern(LATIN_WORD);
      }
    }
    return codes;
  }
}
