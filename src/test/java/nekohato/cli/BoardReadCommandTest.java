package nekohato.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import nekohato.vision.board.scene.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class BoardReadCommandTest {
  private static final Style STYLE = new Style(4);

  @TempDir Path folder;

  @Test
  void printsALineForEachPhotoEvenAnUnreadableOne() throws IOException {
    String lesson = DrawnLesson.doves(STYLE).write(folder).toString();
    String cards = photo("cards", Map.of(new Cell(3, 4), "b", new Cell(4, 3), "B"));
    String bare = photo("bare", Map.of());
    var out = new StringWriter();
    var err = new StringWriter();

    int status =
        new CommandLine(new BoardReadCommand())
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute("--loose", lesson, cards, "absent.jpg", bare);

    assertThat(out.toString().replace('"', '\'').lines())
        .containsExactly(
            "{'file':'" + cards + "','found':true,'cells':{'1-2':'b','2-1':'B'}}",
            "{'file':'absent.jpg','found':false,'error':'absent.jpg: There is no such file.'}",
            "{'file':'" + bare + "','found':false}");
    assertThat(err.toString()).contains("absent.jpg");
    assertThat(status).isEqualTo(2);
  }

  @Test
  void namesTheFileThatALessonLacks() throws IOException {
    Path lesson =
        Files.writeString(
            folder.resolve("lesson.json"),
            """
            {"rows": 1, "columns": 1,
             "photos": [{"file": "gone.jpg", "corners": [[0, 0], [50, 0], [50, 50], [0, 50]]}]}
            """);

    assertThatThrownBy(() -> BoardReadFiles.reader(lesson.toString()))
        .hasMessage(folder.resolve("gone.jpg") + ": There is no such file.");
  }

  private String photo(String name, Map<Cell, String> cards) throws IOException {
    byte[] jpeg = DrawnLesson.jpeg(Scene.doves(STYLE, cards).draw());
    return Files.write(folder.resolve(name + "-photo.jpg"), jpeg).toString();
  }
}
