package nekohato.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nekohato.record.Fixtures;
import nekohato.testing.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @Test
  void drawsTheBoardAndScoreOfNeko() {
    assertThat(check(Fixtures.path("neko-rulings"))).isZero();
    assertThat(out.toString())
        .isEqualToNormalizingNewlines(
            """
                 1    2    3    4    5    6
             1   S  ─────  3P   .    .    S
             2   │    .    .    .    .    .
             3   2P   .    .    .    .    .
             4   .    .    .    .    .    .
             5   .    .    .    .    .    .
             6   S    .    .    1P ─(─)─  S

            S is a sweet, and a road in brackets has a cat on it.
            Cat on 6-5: white

            Score   Sweets     Cats  Red  Yellow  Hand  Player
                0    0 (0)    0 (0)    0       0  left  1P さくら
               30   20 (1)   10 (1)    1       1     3  2P Ben, Jr. #2
               30   20 (1)   10 (1)    0       0     0  3P 민준

            Deck: 0. Finished. 2P Ben, Jr. #2 wins on red-framed cats.
            """);
  }

  @Test
  void drawsTheDovesAndTheirWalls() {
    assertThat(check(Fixtures.path("doves-enclosed"))).isZero();
    assertThat(out.toString())
        .startsWith(" ───────\n  m . .\n  . b .\n  T B A\n  . h M\n ───────\n")
        .contains("red holds Y H", "Finished. green wins: the red boss is enclosed.");
  }

  @Test
  void pointsAtTheRefusedLineAndPrintsNoControlCharacter() throws IOException {
    String record = "game: neko\nplayers: \"\\u001b[2J\", b\nroll 3 3\nroll 4 4\n\n1P road 3-3 N";

    assertThat(check(file("refused", record))).isEqualTo(1);
    assertThat(out.toString())
        .contains("Line 6: 1P road 3-3 N\n        ^ refused (occupied)\nA road needs an empty cell")
        .doesNotContain("\u001b");
  }

  @Test
  void jsonEscapesWhatATerminalCouldActOnAndKeepsTheName() throws IOException {
    String name = "a\u202Eb\u2066\u200F\u009B\u007F\u2028\uDB40\uDC41さ";
    String record = "game: neko\nplayers: b, \"" + name + "\"";

    check("--json", file("names", record), folder + "/gone\u007F");

    List<String> lines = out.toString().lines().toList();
    assertThat(lines).hasSize(2).noneMatch(line -> line.matches("(?s).*[\\p{C}\\p{Zl}].*"));
    assertThat(lines.get(0)).contains("さ");
    assertThat(Client.parse(lines.get(0)).at("/players/1/name").asText()).isEqualTo(name);
  }

  @Test
  void givesOneReportALineInOrderAndTheWorstStatus() throws IOException {
    Path refused = file("refused", "game: doves\n+AE1\n+AW1");
    Path unreadable = file("unreadable", "game: doves\nhello");

    int status = check("--json", refused, folder.resolve("gone"), unreadable, folder, refused);

    List<String> lines = out.toString().lines().toList();
    assertThat(status).isEqualTo(2);
    assertThat(lines.stream().map(line -> Client.parse(line).has("error")))
        .containsExactly(false, true, true, true, false);
    assertThat(lines.get(0))
        .contains("\"refused\":{\"line\":3,\"move\":\"+AW1\",\"reason\":\"not-your-turn\"");
    assertThat(lines.get(2)).startsWith("{\"error\":\"Line 2: ");
  }

  @Test
  void namesTheFileThatCannotBeRead() throws IOException {
    Path file = file("typo", "game: dovse");

    assertThat(check(file)).isEqualTo(2);
    assertThat(err.toString()).startsWith("nekohato: " + file + ": Line 1: There is no game");
    assertThat(out.toString()).isEmpty();
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private int check(Object... arguments) {
    String[] words =
        Stream.concat(Stream.of("check"), Stream.of(arguments).map(Object::toString))
            .toArray(String[]::new);
    return Main.commandLine(words)
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(words);
  }
}
