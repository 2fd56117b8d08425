package nekohato.follow;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nekohato.follow.lesson.Lessons;
import nekohato.table.Table;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import nekohato.vision.camera.Camera;
import nekohato.vision.camera.CameraSettings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Readings and taps at one real table. */
class FollowedTableTest {
  @TempDir Path data;
  private LocalServer server;
  private Created created;
  private Table table;
  private FollowedTable followed;
  private Map<String, String> real;

  @BeforeEach
  void start() {
    server = new LocalServer(data);
    created = server.create("game: neko\nplayers: A, B\nroll 3 2\nroll 3 5");
    table = server.api().tables().get(created.id());
    followed = new FollowedTable(table, false);
    real = new HashMap<>(table.now().game().cells());
    see();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void oneTapSaysThatATradeWentByAndASecondTapDoesNothing() {
    real.put("2-5", "road NS");
    JsonNode camera = see();
    assertThat(camera.get("state").asText()).isEqualTo("illegal");
    assertThat(camera.at("/choices/0/moves").findValuesAsText("type"))
        .containsExactly("trade", "road");
    int question = camera.get("question").asInt();

    assertThat(followed.answer(question - 1, 0)).isFalse();
    assertThat(followed.answer(question, 0)).isTrue();
    assertThat(followed.answer(question, 0)).isFalse();

    assertThat(table.now().lastMove()).contains("2P road 2-5 NS");
    assertThat(see().get("state").asText()).isEqualTo("watching");
  }

  @Test
  void tappingTheTradeLetsTheWaitingMoveIn() {
    real.put("2-5", "road NS");
    see();
    server.play(created, "1P trade 2P");

    assertThat(followed.isOvertaken()).isTrue();
    see();
    assertThat(table.now().lastMove()).contains("2P road 2-5 NS");
  }

  @Test
  void aMoveThatATapTookBackIsNotEnteredAgainWhileItsChipStillLies() {
    real.put("2-2", "road NS");
    see();
    server.change(created, "undo", Map.of()).expect(200);

    assertThat(see().get("cells").toString()).isEqualTo("[\"2-2\"]");
    assertThat(table.now().moveCount()).isEqualTo(2);
    real.remove("2-2");
    see();
    real.put("2-2", "road NS");
    see();
    assertThat(table.now().lastMove()).contains("1P road 2-2 NS");
  }

  @Test
  void ofTwoMovesThatWereEnteredTogetherTheLastCanBeTakenBackOnTheTable() {
    real.putAll(Map.of("2-2", "road NS", "2-5", "road NS"));
    see();
    real.remove("2-5");
    see();

    assertThat(table.now().game().cells()).isEqualTo(real);
  }

  @Test
  void theLoanOutlastsARestartButNotTheCamera() {
    var camera =
        new Camera(new CameraSettings(CameraSettings.Kind.PI, "", List.of(), 640, 480, 10));
    var tables = server.api().tables();
    var lessons = new Lessons(tables.store());
    new BoardCamera(camera, tables, lessons).lend(table);

    var restarted = new BoardCamera(camera, tables, lessons);
    assertThat(restarted.isLentTo(table)).isTrue();

    camera.configure(new CameraSettings(CameraSettings.Kind.NONE, "", List.of(), 640, 480, 10));
    assertThat(restarted.isLentTo(table)).isFalse();
    assertThat(server.state(created).get("camera").isNull()).isTrue();
  }

  private JsonNode see() {
    followed.see(FollowerTest.reading(real));
    return server.state(created).get("camera");
  }
}
