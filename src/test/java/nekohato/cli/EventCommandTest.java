package nekohato.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import nekohato.testing.Shared;
import nekohato.tournament.SimulatedEvent;
import nekohato.tournament.Trf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arbiter-exercise-2026",
        "online-13",
        "online-9",
        "open-2005",
        "tec-round-robin",
        "tec-swiss-nine-rounds",
        "tec-swiss",
        "uzchess-cup-2025",
        "world-rapid-women-2024"
      })
  void givesEveryPublishedTieBreak(String name) {
    assertThat(run("standings " + Shared.path("standings/" + name + ".trf"))).isZero();

    assertThat(out.toString().lines().map(line -> line.substring(0, line.lastIndexOf('\t'))))
        .containsExactlyElementsOf(Shared.lines("standings/" + name + ".tsv"));
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void pairsTheNextRoundUntilNoneIsLeft() throws IOException {
    var event = new SimulatedEvent(3, 3, false, 0);
    Path file = Files.writeString(folder.resolve("event.trf"), Trf.write(event.crosstable()));
    assertThat(run("pair --rounds 3 " + file)).isZero();
    assertThat(out.toString().lines()).containsExactly("1\t2", "3\t0");

    event.playAll(SimulatedEvent::pairEverybody);
    Files.writeString(file, Trf.write(event.crosstable()));
    assertThat(run("pair " + file)).isEqualTo(1);
    assertThat(err.toString()).contains("without a rematch");
  }

  @Test
  void printsATableALine() {
    assertThat(run("pods --players 5 --tables 2 --rounds 1")).isZero();

    assertThat(out.toString().lines()).containsExactly("1\t1\t1 3 5", "1\t2\t2 4");
  }

  @ParameterizedTest
  @CsvSource({
    "pods --players 5 --tables 3 --rounds 1, --tables must be from 1 to 2",
    "standings no-such.trf, Cannot read no-such.trf",
    "pair pom.xml, no TRF file"
  })
  void badInputIsExplained(String arguments, String said) {
    assertThat(run(arguments)).isEqualTo(2);
    assertThat(err.toString()).contains(said);
  }

  private int run(String arguments) {
    String[] words = ("event " + arguments).split(" ", 0);
    return Main.commandLine(words)
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(words);
  }
}
