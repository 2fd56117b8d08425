package nekohato.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import nekohato.testing.Shared;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class BoardFollowCommandTest {
  @Test
  void theDrawnGameIsFollowedFrameByFrameAndAMissingFrameKeepsItsLine() {
    var arguments = new ArrayList<>(List.of(path("lesson.json"), path("start.txt")));
    var expected = new ArrayList<String>();
    for (List<String> row : Shared.rows("board-drawn/frames.tsv")) {
      arguments.add(path(row.get(0)));
      String outcome = row.get(1).equals("illegal") ? "illegal\t%s\tnot-connected" : "%s";
      expected.add(path(row.get(0)) + "\t" + outcome.formatted(row.get(2)));
    }
    arguments.add("absent.jpg");
    expected.add("absent.jpg\t?");
    var out = new StringWriter();
    var err = new StringWriter();

    int status =
        new CommandLine(new BoardFollowCommand())
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments.toArray(String[]::new));

    assertThat(out.toString().lines()).containsExactlyElementsOf(expected);
    assertThat(err.toString()).contains("absent.jpg");
    assertThat(status).isEqualTo(2);
  }

  private static String path(String name) {
    return Shared.path("board-drawn/" + name).toString();
  }
}
